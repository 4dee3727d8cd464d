#include "ui/editor/display.h"

#include "sim/lesson/lesson.h"
#include "ui/editor/value.h"

// Takes over `document`, which is NULL if memory ran out.
static bool show(Display *display, Document *document, Fault *fault) {
    *fault = (Fault){.index = -1};
    if (document && !(value_check_document(document, fault) && lesson_settle(document, fault))) {
        document_destroy(document);
        return false;
    }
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

// A level or a lesson is unfinished for most of the time that it takes to build, and must be seen
// meanwhile.
static bool show_without_goal(Display *display, const Draft *draft) {
    bool is_level = document_is_level(draft->document);
    Document *document =
        is_level || draft->document->head.has_lesson ? document_copy(draft->document) : NULL;
    if (!document) {
        return false;
    }
    Fault unused;
    if (is_level) {
        value_take_away(draft_goal(draft), document->content);
    }
    document->head.has_lesson = false;
    return show(display, document, &unused);
}

void display_build(Display *display, const Draft *draft, double (*clock)(void)) {
    double start = clock();
    display->changes = draft->changes;
    display->is_faulty = !show(display, document_copy(draft->document), &display->fault);
    display->is_outdated = display->is_faulty && !show_without_goal(display, draft);
    display->built_at = clock();
    display->cost = display->built_at - start;
}

void display_free(Display *display) {
    sim_destroy(display->sim);
    document_destroy(display->document);
    display->sim = NULL;
    display->document = NULL;
}
