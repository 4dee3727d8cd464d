// The screens that lie over the game: home, pause, results, settings and questions. They stack,
// and the top one takes all input. A zeroed Pages is empty.
#pragma once

#include "app/pages/page.h"

typedef struct Pages {
    PageId stack[PAGE_COUNT]; // none is in it twice
    MenuFocus focus[PAGE_COUNT];
    int depth;
    double age;         // seconds since the top page opened
    bool has_had_press; // since then; a key that was already held for play must not work the menu
    PageState state;
} Pages;

static inline PageId pages_top(const Pages *pages) {
    return pages->depth > 0 ? pages->stack[pages->depth - 1] : PAGE_NONE;
}

bool pages_hold(const Pages *pages, PageId page);
bool pages_stop_time(const Pages *pages);

void pages_open(Pages *pages, const PageContext *context, PageId page);
void pages_back(Pages *pages);
void pages_close_all(Pages *pages);
void pages_free(Pages *pages);

// What came of an event or a click.
typedef struct PageOutcome {
    bool is_taken; // or else the event may be a shortcut
    bool has_moved, has_chosen;
    Request request; // for the game
} PageOutcome;

// Takes a key or text for the top page.
PageOutcome pages_event(Pages *pages, const PageContext *context, const Ui *ui,
                        const InputEvent *event, Notice *notice);

// The home screen's pictures play. The update is true when they have changed.
bool pages_are_moving(const Pages *pages);
bool pages_update(Pages *pages, const PageContext *context, double seconds);

// What the top page's widgets give.
typedef union PageResult {
    MenuResult menu;
    HomeResult home;
} PageResult;

PageResult pages_draw(const Pages *pages, const PageContext *context, Ui *ui);
PageOutcome pages_obey(Pages *pages, const PageContext *context, const PageResult *result,
                       Notice *notice);
