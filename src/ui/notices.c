// What appears over the stage for a while: warnings, messages and timings.
#include "ui/panels.h"

#include <stdio.h>

#define MESSAGE_WIDTH 640.0
#define GAUGE_WIDTH 190.0 // is left free in each corner of the stage
#define LEAST_BUBBLE_WIDTH 240.0
#define MESSAGE_ROW 36.0
#define MESSAGE_MOST_HEIGHT 200.0

// The box for `text`, centred at the top of `room`.
static Box fit_bubble(const Ui *ui, Box room, Label label, const char *text) {
    double width = scalar_min(label_width(ui, label, text) + 1,
                              scalar_min(MESSAGE_WIDTH, box_size(room).x - 2 * UI_GAP));
    Box inside = box_at(box_center(room).x - width / 2, room.min.y + 8, width, MESSAGE_MOST_HEIGHT);
    inside.max.y = inside.min.y + label_wrapped_height(ui, inside, label, text);
    return ui_inset(inside, -UI_GAP, -8);
}

static void draw_bubble(const Ui *ui, Box *room, Label label, const char *text) {
    Box bubble = fit_bubble(ui, *room, label, text);
    ui_fill(ui, bubble, PANEL_RADIUS, ui_ink(ui, INK_PANEL));
    label_draw_wrapped(ui, ui_inset(bubble, UI_GAP, 8), label, text);
    ui_cut_top(room, box_size(bubble).y + 8);
}

bool message_draw(const char *text, bool is_error, double drop, Ui *ui) {
    Box room = ui->bounds;
    ui_cut_top(&room, TOP_BAR_HEIGHT + UI_GAP + drop);
    Label label =
        is_error ? label_at(LABEL_FIGURE, ALIGN_LEFT) : label_at(LABEL_BODY, ALIGN_CENTER);
    Box bubble = fit_bubble(ui, room, label, text);
    ui_fill(ui, box_grow(bubble, 1.5), PANEL_RADIUS + 1.5,
            ui_ink(ui, is_error ? INK_DANGER : INK_ACCENT));
    ui_fill(ui, bubble, PANEL_RADIUS, ui_ink(ui, INK_STAGE));
    if (is_error) {
        ui_panel(ui, bubble, PANEL_RADIUS);
    }
    bool dismissed = is_error && ui_button(ui, bubble, false);
    label_draw_wrapped(ui, ui_inset(bubble, UI_GAP, 8), label, text);
    return dismissed;
}

static void draw_timings(const Screen *screen, Ui *ui, Box stage) {
    const Sim *sim = screen->timeline->sim;
    const Timings *timings = &screen->timings;
    Tally tally = sim->kind->tally ? sim->kind->tally(sim) : (Tally){0};
    char text[256];
    snprintf(text, sizeof text,
             "tick     %8.3f ms\nframe    %8.3f ms\nrate     %8.0f /s\nballs    %8d\n"
             "contacts %8d\nhistory  %8.1f MiB\nrenderer %8s",
             1000 * timings->tick, 1000 * timings->frame, 1 / scalar_max(timings->interval, 1e-3),
             tally.balls, tally.contacts, (double)screen->timeline->history.used / (1 << 20),
             timings->renderer);
    Box corner = ui_cut_left(&stage, 200); // the scenes keep their gauges at the right
    Box panel = ui_cut_top(&corner, 7 * 17 + 16);
    ui_panel(ui, panel, PANEL_RADIUS);
    label_draw_wrapped(ui, ui_inset(panel, UI_GAP, 8), (Label){FONT_MONO, 12, INK_TEXT, ALIGN_LEFT},
                       text);
}

static const char *fresh_notice(const Sim *sim) {
    bool is_fresh = sim->core->tick - sim->cues->notice_tick < NOTICE_TICKS;
    return is_fresh && sim->cues->notice[0] != '\0' ? sim->cues->notice : NULL;
}

bool notices_draw_in_row(const Screen *screen, const Hud *hud, const Ui *ui, Box row) {
    const char *text = hud->warning ? hud->warning : fresh_notice(screen->timeline->sim);
    if (!text) {
        return false;
    }
    Label label = {FONT_BOLD, 13, INK_WARNING, ALIGN_CENTER};
    Box bubble = ui_inset(fit_bubble(ui, row, label, text), 0, 4);
    bubble = box_shift(bubble, vec2(0, row.max.y - bubble.max.y));
    ui_fill(ui, box_grow(bubble, 1.5), 14.5, ui_ink(ui, INK_WARNING));
    ui_fill(ui, bubble, 13, ui_ink(ui, INK_STAGE));
    label_draw_wrapped(ui, ui_inset(bubble, UI_GAP, 4), label, text);
    return true;
}

void notices_draw(const Screen *screen, const Hud *hud, Ui *ui, Box stage) {
    const Sim *sim = screen->timeline->sim;
    Label plain = label_at(LABEL_BODY, ALIGN_CENTER);
    if (screen->overlays.timings) {
        draw_timings(screen, ui, stage);
    }
    if (!hud) {
        return;
    }
    if (screen->has_message) {
        stage.min.y = scalar_max(stage.min.y, TOP_BAR_HEIGHT + UI_GAP + MESSAGE_ROW);
    }
    ui_cut_top(&stage, UI_GAP);
    stage = ui_inset(stage,
                     scalar_clamp((box_size(stage).x - LEAST_BUBBLE_WIDTH) / 2, 0, GAUGE_WIDTH), 0);
    if (hud->warning) {
        draw_bubble(ui, &stage, (Label){FONT_BOLD, 22, INK_WARNING, ALIGN_CENTER}, hud->warning);
    }
    if (fresh_notice(sim)) {
        draw_bubble(ui, &stage, plain, sim->cues->notice);
    }
}
