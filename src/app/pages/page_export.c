// Asks for the name of a file that is being exported.
#include "app/pages/page.h"

#include "system/system.h"

#include <stdio.h>

static const char *const nouns[] = {[EXPORTED_SCENE] = "scene",
                                    [EXPORTED_REPLAY] = "replay",
                                    [EXPORTED_PLOTS] = "plots",
                                    [EXPORTED_RESULTS] = "results",
                                    [EXPORTED_ANSWERS] = "answers"};

static void fill_export(const PageContext *context, const PageState *state, Menu *menu) {
    (void)context;
    menu_begin(menu, "Export the %s", nouns[state->exported]);
    menu_explain(menu, state->exported == EXPORTED_ANSWERS
                           ? "Type your name, and give the file to your teacher."
                       : SYSTEM_IS_BROWSER
                           ? "It will be in your downloads, under this name."
                           : "A name puts it in Carom's folder, and a path anywhere. "
                             "No file is replaced.");
    menu->field = &state->name;
    menu_add(menu, SYSTEM_IS_BROWSER ? "Download" : "Save", "Enter", REQUEST_EXPORT_NAMED,
             (int)state->exported);
    menu_add(menu, "Cancel", "Esc", REQUEST_BACK, 0);
}

static int enter_export(const PageContext *context, PageState *state) {
    char name[TEXT_FIELD_BYTES];
    snprintf(name, sizeof name, "%s-%s", session_kind(context->workspace->shown)->name,
             nouns[state->exported]);
    text_field_set(&state->name, name);
    return 0;
}

const Page page_export = {fill_export, enter_export, .is_question = true};
