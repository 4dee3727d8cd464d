// The pages for sending a scene or a run to someone else.
#include "app/pages/page.h"

#include "system/system.h"

static void add_file(Menu *menu, Shared what) {
    static const char *const saved[] = {"Save the scene as a file", "Save the replay as a file"};
    static const char *const downloaded[] = {"Download the scene", "Download the replay"};
    menu_add(menu, (SYSTEM_IS_BROWSER ? downloaded : saved)[what], "", REQUEST_EXPORT, (int)what);
}

static void fill_share(const PageContext *context, const PageState *state, Menu *menu) {
    (void)context;
    (void)state;
    menu_begin(menu, "Share");
    menu_explain(menu, "A link holds all of it, so no server stores anything. To open one here, "
                       "paste it with Ctrl+V.");
    menu_add(menu, "Copy a link to the scene", "", REQUEST_SHARE, SHARED_SCENE);
    menu_add(menu, "Copy a link to a replay of this run", "", REQUEST_SHARE, SHARED_REPLAY);
    add_file(menu, SHARED_SCENE);
    add_file(menu, SHARED_REPLAY);
    menu_add(menu, "Save a picture", "", REQUEST_LEAVE_FOR, SHORTCUT_SCREENSHOT);
    menu_add(menu, "Save the plots as CSV", "", REQUEST_EXPORT, EXPORTED_PLOTS);
    menu_add(menu, "Back", "", REQUEST_BACK, 0);
}

const Page page_share = {fill_share};

static void fill_too_long(const PageContext *context, const PageState *state, Menu *menu) {
    (void)context;
    menu_begin(menu, "Too large for a link");
    menu_explain(menu, "Send it as a file, which opens when it is dropped on Carom.");
    add_file(menu, state->too_long);
    menu_add(menu, "Back", "", REQUEST_BACK, 0);
}

const Page page_too_long = {fill_too_long};
