// What every page shares. A page looks at the game through a PageContext and fills a menu, whose
// items are requests. It changes nothing itself.
#pragma once

#include "app/input/settings.h"
#include "app/pages/gallery.h"
#include "app/session/workspace.h"

typedef enum PageId {
    PAGE_NONE,
    PAGE_HOME,
    PAGE_PAUSE,
    PAGE_RESULT,
    PAGE_SETTINGS,
    PAGE_KEYS,
    PAGE_FILE,
    PAGE_NEW,
    PAGE_OPEN,
    PAGE_SAVE_AS,
    PAGE_REPLACE,
    PAGE_UNSAVED,
    PAGE_RECOVER,
    PAGE_SHARE,
    PAGE_TOO_LONG,
    PAGE_EXPORT,
    PAGE_SEED,
    PAGE_COUNT
} PageId;

typedef enum Exported {
    EXPORTED_SCENE = SHARED_SCENE,
    EXPORTED_REPLAY = SHARED_REPLAY,
    EXPORTED_PLOTS,
    EXPORTED_RESULTS,
    EXPORTED_ANSWERS // a lesson's replay
} Exported;

// Each comment says what the request's number is. A binding is scope * SCOPE_MAX_ROWS + row.
typedef enum RequestType {
    REQUEST_NONE,
    // The stack of pages answers these itself, or turns them into those below.
    REQUEST_BACK,
    REQUEST_PAGE,         // a PageId
    REQUEST_LEAVE_FOR,    // a Shortcut, to be performed once the pages have closed
    REQUEST_OPEN_SHIPPED, // an index in the library
    REQUEST_OPEN_OWN,     // an index in the gallery
    REQUEST_OPEN_LISTED,  // an index in the browser
    REQUEST_OPEN_TYPED_SEED,
    REQUEST_OPEN_RANDOM_SEED,
    REQUEST_OPEN_TODAYS_SEED,
    REQUEST_SAVE_NAMED,     // to the name that was typed
    REQUEST_SAVE_REPLACING, // to the target
    REQUEST_EXPORT,         // an Exported, whose name is to be asked
    REQUEST_AWAIT_KEY,      // a binding
    // These are handed up to the game.
    REQUEST_SHORTCUT, // a Shortcut
    REQUEST_OPEN,
    REQUEST_OPEN_SEEDED,
    REQUEST_SAVE,
    REQUEST_NEW,           // a kind's index
    REQUEST_DISCARD_EDITS, // a kind's index, whose unsaved work may go
    REQUEST_RECOVER,
    REQUEST_DROP_ORPHAN,
    REQUEST_SHARE,        // a Shared, as a link
    REQUEST_EXPORT_NAMED, // an Exported, to the name that was typed
    REQUEST_PICK_FILE,
    REQUEST_SHOW_LICENCES,
    REQUEST_STEP_SETTING, // a row of preferences_table
    REQUEST_REBIND,       // a binding
    REQUEST_RESET_KEYS,
} RequestType;

typedef struct Request {
    RequestType type;
    int number;
    int way;          // to step a setting
    Key key;          // to rebind
    const char *path; // to open or save; it lasts until a page is next opened
    double seed;
} Request;

typedef struct PageContext {
    const Library *library;
    const Settings *settings;
    const Records *records;
    const Workspace *workspace;
    Keymap keymap;
} PageContext;

// The pages' own state. It owns all that it holds.
typedef struct PageState {
    Gallery gallery;
    List listed;     // of Text: the paths in the browser
    TextField name;  // in Save As and Export, or a seed
    int endless;     // the shipped run that a seed is for
    Text target;     // the path that the name stands for
    Shared too_long; // for a link
    Exported exported;
    bool awaits_key;
    int binding; // that the key is for
} PageState;

typedef struct Page {
    void (*fill)(const PageContext *context, const PageState *state, Menu *menu); // NULL for home
    // Gets the state ready, and gives the item that has the focus first. May be NULL.
    int (*enter)(const PageContext *context, PageState *state);
    // Shows its menu as buttons that left and right move between too. NULL for the usual list.
    MenuResult (*draw)(const PageContext *context, const Menu *menu, MenuFocus focus, Ui *ui);
    bool runs_behind; // the scene does not stop for it
    bool is_question; // it must be answered, so shortcuts do not close it
} Page;

extern const Page page_file, page_new, page_open, page_save_as, page_replace, page_unsaved,
    page_recover;
extern const Page page_pause, page_result, page_seed;
extern const Page page_share, page_too_long, page_export;
extern const Page page_settings, page_keys;
