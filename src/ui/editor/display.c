#include "ui/editor/display.h"

#include "ui/editor/value.h"

static bool build(Display *display, const Document *draft) {
    Fault *fault = &display->fault;
    *fault = (Fault){.index = -1};
    if (!value_check_document(draft, fault)) {
        return false;
    }
    Document *document = document_copy(draft);
    Sim *sim = document ? sim_create(document, &fault->error) : NULL;
    if (!sim) {
        document_destroy(document);
        return error_set(&fault->error, DRAFT_NO_MEMORY);
    }
    display_free(display);
    display->document = document;
    display->sim = sim;
    return true;
}

void display_build(Display *display, const Draft *draft, double (*clock)(void)) {
    double start = clock();
    display->changes = draft->changes;
    display->is_faulty = !build(display, draft->document);
    display->built_at = clock();
    display->cost = display->built_at - start;
}

void display_free(Display *display) {
    sim_destroy(display->sim);
    document_destroy(display->document);
    display->sim = NULL;
    display->document = NULL;
}
