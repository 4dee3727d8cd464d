// The tray, in pixels.
#include "parts/puzzle/draw.h"

#define TEXT_POINTS 12.5
#define MARK_POINTS 20.0 // the room for a task's tick or star
#define CHIP_GAP_POINTS 6.0

typedef struct Task {
    char text[2 * sizeof(GoalText) + 4];
    bool is_star, is_met, has_failed;
} Task;

static Box pixels_of(Box world, const Canvas *canvas) {
    return box_between(canvas_pixel(canvas, world.min), canvas_pixel(canvas, world.max));
}

// Smaller where it would not fit.
static void draw_words(Vec2 middle, double room, Ink ink, const char *text, const Canvas *canvas) {
    TextStyle style = {FONT_BOLD, 11.5 * canvas->unit, canvas_ink(canvas, ink), ALIGN_CENTER};
    style.size *= scalar_min(room / scalar_max(draw_text_width(canvas->list, style, text), 1), 1);
    draw_text(canvas->list, middle, style, text);
}

static void draw_star(Vec2 center, double radius, Color color, const Canvas *canvas) {
    for (int point = 0; point < 5; point++) {
        double angle = 72 * point - 90;
        Vec2 kite[] = {center, vec2_along(center, trig_direction(angle - 36), 0.45 * radius),
                       vec2_along(center, trig_direction(angle), radius),
                       vec2_along(center, trig_direction(angle + 36), 0.45 * radius)};
        draw_polygon(canvas->list, kite, COUNT_OF(kite), 0.5, color);
    }
}

static void draw_task_mark(const Task *task, Vec2 center, const Canvas *canvas) {
    double unit = canvas->unit;
    if (task->is_star) {
        draw_star(center, 7 * unit, canvas_ink(canvas, task->is_met ? INK_YELLOW : INK_MUTED),
                  canvas);
    } else if (task->is_met) {
        Vec2 low = vec2_along(center, vec2(-1.5, 4), unit);
        Color good = canvas_ink(canvas, INK_GOOD);
        draw_capsule(canvas->list, vec2_along(center, vec2(-5, 0), unit), low, 1.3 * unit, good);
        draw_capsule(canvas->list, low, vec2_along(center, vec2(5, -4), unit), 1.3 * unit, good);
    } else {
        draw_ring(canvas->list, center, 5 * unit, 2 * unit,
                  canvas_ink(canvas, task->has_failed ? INK_DANGER : INK_ACCENT));
    }
}

static int list_tasks(const Level *level, const Conditions *conditions, Task *tasks) {
    Counters counters = level_counters(level);
    int count = 0;
    for (; count < conditions->count; count++) {
        const Condition *condition = &conditions->of[count];
        GoalText progress = condition_progress(conditions, count);
        tasks[count] = (Task){.is_met = condition->met, .has_failed = condition->failed};
        snprintf(tasks[count].text, sizeof tasks->text, "%s%s%s",
                 condition_text(conditions, count).text, progress.text[0] ? ": " : "",
                 progress.text);
    }
    Marks marks = {0};
    for (const Mark *mark = level->marks.of; mark < level->marks.of + level->marks.count; mark++) {
        if (mark->counter != COUNTER_GEMS || mark->limit > 0) {
            marks.of[marks.count++] = *mark;
        }
    }
    for (int star = 2; star <= MOST_STARS; star++) {
        GoalText demand = goal_demand(&marks, star, NULL);
        if (demand.text[0]) {
            tasks[count] =
                (Task){.is_star = true, .is_met = !goal_demand(&marks, star, &counters).text[0]};
            snprintf(tasks[count++].text, sizeof tasks->text, "%s", demand.text);
        }
    }
    return count;
}

static double chip_width(const Task *task, TextStyle style, const Canvas *canvas) {
    return draw_text_width(canvas->list, style, task->text) + (MARK_POINTS + 16) * canvas->unit;
}

static double row_width(const Task *tasks, int count, TextStyle style, const Canvas *canvas) {
    double width = -CHIP_GAP_POINTS * canvas->unit;
    for (int i = 0; i < count; i++) {
        width += chip_width(&tasks[i], style, canvas) + CHIP_GAP_POINTS * canvas->unit;
    }
    return width;
}

// Where the row is short, what has been done gives way first, and then the last.
static void draw_tasks(const Level *level, const Conditions *conditions, Box row,
                       const Canvas *canvas) {
    Task all[MOST_CONDITIONS + MOST_STARS], *tasks = all;
    int count = list_tasks(level, conditions, all);
    double unit = canvas->unit, middle = box_center(row).y;
    TextStyle style = {FONT_REGULAR, TEXT_POINTS * unit, canvas_ink(canvas, INK_TEXT), ALIGN_LEFT};
    for (; count > 1 && row_width(tasks, count, style, canvas) > box_size(row).x; count--) {
        tasks += tasks->is_met && !tasks->is_star;
    }
    double left = box_center(row).x - row_width(tasks, count, style, canvas) / 2;
    for (const Task *task = tasks; task < tasks + count; task++) {
        double width = chip_width(task, style, canvas);
        draw_box(canvas->list, box_at(left, middle - 11 * unit, width, 22 * unit), 11 * unit,
                 canvas_ink(canvas, INK_PANEL));
        draw_task_mark(task, vec2(left + 14 * unit, middle), canvas);
        draw_text(canvas->list, vec2(left + (MARK_POINTS + 6) * unit, middle), style, task->text);
        left += width + CHIP_GAP_POINTS * unit;
    }
}

static void draw_item(const Pieces *pieces, int item, Box face, const Canvas *canvas) {
    Piece piece = {.item = item};
    if (bin_part_spans(piece_part(pieces, &piece))) {
        piece = (Piece){{-0.45, -0.15}, {0.45, 0.15}, .item = item};
    }
    Convex shape = piece_shape(pieces, &piece, 0);
    Canvas icon = *canvas;
    icon.camera = camera_fit(box_join(convex_bounds(&shape), box_around(vec2(0, 0), 0.25)), face);
    Ink ink = pieces_left(pieces, item) > 0 ? piece_ink(pieces, item) : INK_MUTED;
    piece_draw(pieces, &piece, color_fade(canvas_ink(canvas, ink), ink == INK_MUTED ? 0.35 : 1),
               &icon);
}

static void draw_count(int left, Vec2 center, const Canvas *canvas) {
    char text[16];
    snprintf(text, sizeof text, "%d", left);
    draw_disc(canvas->list, center, 9 * canvas->unit,
              canvas_ink(canvas, left > 0 ? INK_ACCENT : INK_PANEL));
    draw_words(center, 16 * canvas->unit, left > 0 ? INK_PANEL : INK_MUTED, text, canvas);
}

// A wavy line, of which the ink that is left is coloured.
static void draw_ink(double share, Box face, const Canvas *canvas) {
    enum {
        STEPS = 24
    };
    Vec2 points[STEPS + 1];
    for (int i = 0; i <= STEPS; i++) {
        points[i] = vec2(scalar_lerp(face.min.x, face.max.x, (double)i / STEPS),
                         box_center(face).y + 7 * canvas->unit * trig_direction(22.5 * i).y);
    }
    for (int i = STEPS; i > 0; i--) {
        draw_capsule(canvas->list, points[i - 1], points[i], 2.5 * canvas->unit,
                     canvas_ink(canvas, i - 1 < share * STEPS ? INK_ORANGE : INK_PANEL));
    }
}

// A triangle for Go, a square for Stop, and an arrow that turns back for Undo.
static void draw_button_sign(int slot, bool is_waiting, Vec2 center, Color color,
                             const Canvas *canvas) {
    double size = 10 * canvas->unit;
    if (slot == TRAY_UNDO) {
        Canvas sign = *canvas;
        sign.camera = (Camera){{0, 0}, center, size};
        canvas_arc(&sign, (CanvasArc){{0.2, -0.2}, 0.65, -90, 180, 10}, 2.5, color);
        canvas_arrow(&sign, vec2(0.2, 0.45), vec2(-1.2, 0.45), 2.5, color);
    } else if (is_waiting) {
        Vec2 corners[] = {vec2_along(center, vec2(1, 0), size),
                          vec2_along(center, vec2(-0.7, 1), size),
                          vec2_along(center, vec2(-0.7, -1), size)};
        draw_polygon(canvas->list, corners, COUNT_OF(corners), canvas->unit, color);
    } else {
        draw_box(canvas->list, box_around(center, 0.85 * size), 2 * canvas->unit, color);
    }
}

static void draw_slot(const Plan *plan, const Builder *builder, int slot, Box box,
                      const Canvas *canvas) {
    const Pieces *pieces = &plan->pieces;
    const Level *level = pieces->level;
    double unit = canvas->unit, room = box_size(box).x - 6 * unit;
    bool is_waiting = level_is_waiting(level);
    Box face = {vec2_along(box.min, vec2(11, 8), unit), vec2_along(box.max, vec2(-11, -22), unit)};
    Vec2 caption = vec2(box_center(box).x, box.max.y - 10 * unit);
    Color fill = canvas_ink(canvas, slot != TRAY_GO ? INK_CONTROL
                                    : is_waiting    ? INK_GOOD
                                                    : INK_WARNING);
    if (is_waiting && slot == builder_tool(builder, pieces)) {
        draw_box(canvas->list, box_grow(box, 2 * unit), 10 * unit, canvas_ink(canvas, INK_ACCENT));
    }
    draw_box(
        canvas->list, box, 8 * unit,
        color_mix(fill, canvas_ink(canvas, INK_TEXT), builder->hovered == slot + 1 ? 0.12 : 0));
    if (slot > TRAY_INK) {
        Ink ink = slot == TRAY_GO ? INK_PANEL : *plan->undo.count > 0 ? INK_TEXT : INK_MUTED;
        draw_button_sign(slot, is_waiting, box_center(face), canvas_ink(canvas, ink), canvas);
        draw_words(caption, room, ink,
                   slot == TRAY_UNDO ? "Undo"
                   : is_waiting      ? "Go"
                                     : "Stop",
                   canvas);
    } else if (slot == TRAY_INK) {
        char text[32];
        double left = positive_part(level->goal->ink - level_counters(level).of[COUNTER_INK]);
        snprintf(text, sizeof text, "Ink %.1f m", left);
        draw_ink(left / level->goal->ink - 0.005, face, canvas);
        draw_words(caption, room, INK_TEXT, text, canvas);
    } else {
        const BinRecord *item = bin_record(pieces->goal, slot);
        draw_item(pieces, slot, face, canvas);
        draw_words(caption, room, INK_TEXT, bin_item_name(item), canvas);
        draw_count(pieces_left(pieces, slot), vec2(box.max.x - 7 * unit, box.min.y + 7 * unit),
                   canvas);
    }
}

void tray_draw(const Plan *plan, const Conditions *conditions, const Builder *builder,
               const View *view, const Canvas *canvas) {
    Box stage = box_between(camera_to_world(&canvas->camera, view->stage.min),
                            camera_to_world(&canvas->camera, view->stage.max));
    Tray tray = tray_lay_out(&plan->pieces, stage, canvas_metres(canvas, 1));
    draw_tasks(plan->pieces.level, conditions, pixels_of(tray.tasks, canvas), canvas);
    if (box_is_empty(tray.panel)) {
        return;
    }
    draw_box(canvas->list, pixels_of(tray.panel, canvas), 12 * canvas->unit,
             canvas_ink(canvas, INK_PANEL));
    for (int slot = 0; slot < TRAY_SLOT_COUNT; slot++) {
        if (!box_is_empty(tray.slots[slot])) {
            draw_slot(plan, builder, slot, pixels_of(tray.slots[slot], canvas), canvas);
        }
    }
}
