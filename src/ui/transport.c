// The bar at the bottom: the main keys, the state of time, and the timeline.
#include "ui/keycap.h"
#include "ui/panels.h"

#include <stdio.h>

bool transport_has_news(const Screen *screen) {
    const Timeline *timeline = screen->timeline;
    return screen->paused || screen->rewinding || screen->scrubbing || screen->speed != 1 ||
           screen->slow_share > 0 || timeline->seek_target >= 0 ||
           (timeline_tick(timeline) < timeline->recording.end && screen->view.controller);
}

// Cut from the right of `row`. Over the stage it would hide the floor, where things come to rest.
static void draw_time_state(const Screen *screen, const Ui *ui, Box *row) {
    const Timeline *timeline = screen->timeline;
    const Keymap *keymap = screen->keymap;
    char text[120];
    if (timeline->seek_target >= 0) {
        snprintf(text, sizeof text, "Seeking: %.0f%%. %s cancels.",
                 100 * timeline_seek_progress(timeline),
                 keycap_name(keymap, keymap->shortcuts[SHORTCUT_CANCEL].keys[0]).text);
    } else if (screen->rewinding) {
        snprintf(text, sizeof text, "Rewinding");
    } else if (screen->paused) {
        snprintf(text, sizeof text, "Paused at tick %lld", (long long)timeline_tick(timeline));
    } else if (screen->slow_share > 0) {
        snprintf(text, sizeof text, "Running slow: %.0f%% speed", 100 * screen->slow_share);
    } else if (timeline_tick(timeline) < timeline->recording.end && screen->view.controller) {
        snprintf(text, sizeof text, "Replaying. Use any control to take over.");
    } else {
        return;
    }
    Label label = {FONT_BOLD, 13, INK_BACKGROUND, ALIGN_CENTER};
    Box pill = ui_inset(ui_cut_right(row, label_width(ui, label, text) + 2 * UI_GAP), 0, 3);
    ui_cut_right(row, UI_GAP);
    ui_fill(ui, pill, box_size(pill).y / 2, ui_ink(ui, INK_ACCENT));
    label_draw(ui, pill, label, text);
}

static void draw_triangle(const Ui *ui, Vec2 center, double half_width, double half_height) {
    Vec2 corners[] = {{center.x + half_width, center.y},
                      {center.x - half_width, center.y + half_height},
                      {center.x - half_width, center.y - half_height}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = vec2_scale(corners[i], ui->unit);
    }
    draw_polygon(ui->list, corners, COUNT_OF(corners), 0.8 * ui->unit, ui_ink(ui, INK_TEXT));
}

static void draw_stroke(const Ui *ui, Vec2 center, double aside, double width, double half_height) {
    ui_fill(ui,
            box_at(center.x + aside - width / 2, center.y - half_height, width, 2 * half_height), 1,
            ui_ink(ui, INK_TEXT));
}

static void draw_buttons(const Screen *screen, Ui *ui, Box *row, ScreenResult *result) {
    static const Shortcut shortcuts[] = {SHORTCUT_STEP_BACK, SHORTCUT_PAUSE, SHORTCUT_STEP};
    for (int way = -1; way <= 1; way++) {
        Box box = ui_cut_left(row, UI_ROW);
        Vec2 center = box_center(box);
        if (ui_button(ui, box, way == 0 && screen->paused)) {
            result->shortcut = shortcuts[way + 1];
        }
        if (way != 0) {
            draw_triangle(ui, vec2(center.x - 1.5 * way, center.y), 2.5 * way, 3.5);
            draw_stroke(ui, center, 4 * way, 2, 4.5);
        } else if (screen->paused || screen->rewinding) {
            draw_triangle(ui, center, screen->rewinding ? -4.5 : 4.5, 5.5);
        } else {
            draw_stroke(ui, center, -3, 3, 6);
            draw_stroke(ui, center, 3, 3, 6);
        }
    }
}

static void draw_clock(const Ui *ui, Box box, Ink ink, int64_t tick) {
    long long hundredths = tick * 100 / TICKS_PER_SECOND;
    label_format(ui, box, (Label){FONT_MONO, 12, ink, ALIGN_CENTER}, "%lld:%02lld.%02lld",
                 hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

static void draw_speed(const Screen *screen, Ui *ui, Box *row, ScreenResult *result) {
    if (label_button(ui, row, "+", false)) {
        result->shortcut = SHORTCUT_FASTER;
    }
    Label label = {FONT_MONO, 12, screen->speed == 1 ? INK_MUTED : INK_WARNING, ALIGN_CENTER};
    label_format(ui, ui_cut_right(row, 40), label, screen->speed < 1 ? "1/%g×" : "%g×",
                 screen->speed < 1 ? 1 / screen->speed : screen->speed);
    if (label_button(ui, row, "−", false)) {
        result->shortcut = SHORTCUT_SLOWER;
    }
}

void transport_draw(const Screen *screen, Ui *ui, Box bar, ScreenResult *result) {
    const Timeline *timeline = screen->timeline;
    ui_panel(ui, bar, 0);
    bar = ui_inset(bar, UI_GAP, 4);
    Box keys = ui_cut_bottom(&bar, UI_ROW);
    draw_time_state(screen, ui, &keys);
    key_row_draw(screen, ui, keys);
    Box row = ui_cut_top(&bar, UI_ROW);
    draw_buttons(screen, ui, &row, result);
    draw_speed(screen, ui, &row, result);

    int64_t end = timeline->recording.end;
    int64_t tick = timeline->seek_target >= 0 ? timeline->seek_target : timeline_tick(timeline);
    draw_clock(ui, ui_cut_left(&row, 76), INK_TEXT, timeline_tick(timeline));
    draw_clock(ui, ui_cut_right(&row, 76), INK_MUTED, end);
    double share = end > 0 ? (double)tick / (double)end : 1;
    result->scrubbing = ui_slider(ui, row, &share);
    result->scrub_tick = llround(share * (double)end);
}
