// A lesson's cards in the sidebar: its task, its results and its sliders.
#pragma once

#include "ui/panels.h"

#define SIDEBAR_CARD_GAP 8.0

// Takes a panel with this much room inside off the top of `page`, and gives that room.
static inline Box sidebar_open_card(Ui *ui, Box *page, double height) {
    if (height <= 0) {
        return *page;
    }
    Box card = ui_cut_top(page, height + 2 * SIDEBAR_CARD_GAP);
    ui_cut_top(page, SIDEBAR_CARD_GAP);
    ui_panel(ui, card, PANEL_RADIUS);
    return ui_inset(card, UI_GAP, SIDEBAR_CARD_GAP);
}

void lesson_panel_draw(const Screen *screen, Sidebar *sidebar, Ui *ui, Box *page,
                       ScreenResult *result);

// Turns what was typed for a slider or an answer into a change.
bool lesson_panel_accept(const Sim *sim, EntryId id, const char *text, LessonChange *change,
                         Error *error);

// A key while nothing has the focus. True when it has been used up; it may also give the answer's
// field the focus, and be left for that.
bool lesson_panel_key(Sidebar *sidebar, const Sim *sim, const InputEvent *event,
                      LessonChange *change);

// Blanks the x-ray's figures, if the lesson hides them: those of its panel, and those in the text
// that has been drawn since the list's strings were `since` long.
void lesson_panel_mask(const Sim *sim, DrawList *list, size_t since, Working *working);

// Whether the present step's question has no prediction yet. Any scene may be asked.
bool lesson_panel_awaits_answer(const Sim *sim);
