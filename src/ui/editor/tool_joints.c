// Joining things: by a click where they overlap, or by a drag from one to the other. A new joint is
// made as strong as suits the masses that it joins.
#include "ui/editor/tools.h"

#include "ui/editor/handles.h"
#include "ui/editor/names.h"
#include "ui/editor/parts.h"
#include "ui/editor/snap.h"
#include "ui/measure.h"

#define USUAL_GRAVITY 10.0
#define WHEEL_SPEED 3.0 // m/s at the rim
#define SPRING_SAG 0.15 // of its length, under the weight that it holds
#define LINK_POINTS 16.0

enum {
    LEAST_LINKS = 3,
    MOST_LINKS = 40
};

// The things at a joint's ends, where NULL is the ground, and the points at which it takes them.
typedef struct Ends {
    const Item *of[2];
    Vec2 at[2];
} Ends;

static double area_of(const Item *item) {
    Vec2 size = box_size(item_bounds(item));
    return size.x * size.y;
}

// The smallest, so that a wheel is found on its car. A disc comes before any other shape.
static const Item *solid_at(const Editor *editor, Vec2 point, const Item *except) {
    const Item *best = NULL;
    double best_rank = HUGE_VAL;
    double reach = editor_metres(editor, REACH_POINTS / 2);
    for (int i = 0; i < editor->draft.items.count; i++) {
        const Item *item = draft_item(&editor->draft, i);
        if (item != except && family_is_solid(item->family) &&
            item_distance(item, point) <= reach) {
            double rank = item_radius(item) > 0 ? -1 / area_of(item) : area_of(item);
            best = rank <= best_rank ? item : best;
            best_rank = scalar_min(rank, best_rank);
        }
    }
    return best;
}

// Near a thing's middle, that is the middle; a wheel's hub draws from further away.
static Vec2 hold_on(const Editor *editor, const Item *item, Vec2 point) {
    if (!item) {
        return snap_line_end(editor, point, NULL);
    }
    double reach = scalar_max(editor_metres(editor, REACH_POINTS), item_radius(item) / 2);
    bool is_central = !editor->alt && vec2_distance(item_anchor(item), point) <= reach;
    return is_central ? item_anchor(item) : snap_point(editor, point);
}

static Ends ends_under(const Editor *editor) {
    Vec2 pointer = editor_pointer(editor);
    const Item *top = solid_at(editor, pointer, NULL);
    Vec2 at = hold_on(editor, top, pointer);
    const Item *under = editor->tool->ends[1] ? solid_at(editor, at, top) : NULL;
    under = under || !editor->tool->ends[1] ? under : solid_at(editor, pointer, top);
    return (Ends){{top, under}, {at, at}};
}

// What a joint's end may be at the pointer.
static const Item *end_at(const Editor *editor, int side, Vec2 point, const Item *except) {
    const Field *row = editor->tool->ends[side];
    const Item *picked =
        selection_pick_named(&editor->draft, row, point, editor_metres(editor, REACH_POINTS));
    return picked && !family_is_solid(picked->family) ? (picked == except ? NULL : picked)
           : picked                                   ? solid_at(editor, point, except)
                                                      : NULL;
}

static Ends ends_dragged(const Editor *editor) {
    Vec2 pointer = editor_pointer(editor);
    Vec2 press = editor->gesture.is_active ? editor->gesture.press : pointer;
    Ends ends = {{end_at(editor, 0, press, NULL)}};
    ends.of[1] = editor->gesture.has_moved ? end_at(editor, 1, pointer, ends.of[0]) : NULL;
    ends.at[0] = hold_on(editor, ends.of[0], press);
    ends.at[1] = hold_on(editor, ends.of[1], pointer);
    return ends;
}

static void draw_ends(const Canvas *canvas, const Ends *ends) {
    Color color = canvas_ink(canvas, INK_ACCENT);
    for (int side = 0; side < 2; side++) {
        if (ends->of[side]) {
            overlay_outline(canvas, ends->of[side], 2, color);
        }
        canvas_dot(canvas, ends->at[side], 5.5, canvas_ink(canvas, INK_BACKGROUND));
        canvas_dot(canvas, ends->at[side], 4, color);
    }
    canvas_dashes(canvas, ends->at[0], ends->at[1], 2, color);
}

void tool_pin_ghost(const Editor *editor, const Canvas *canvas) {
    Ends ends = ends_under(editor);
    if (ends.of[0]) {
        draw_ends(canvas, &ends);
    }
    if (ends.of[0] && editor->tool->ends[1]) {
        canvas_label(canvas, ends.at[0], vec2(0, 30), canvas_ink(canvas, INK_TEXT), "%s to %s",
                     item_title(ends.of[0]).text,
                     ends.of[1] ? item_title(ends.of[1]).text : "the ground");
    }
}

void tool_span_ghost(const Editor *editor, const Canvas *canvas) {
    Ends ends = ends_dragged(editor);
    draw_ends(canvas, &ends);
}

// Adding the joint moves the items, though not the records of the things that it joins.
static const Item *add_joint(Editor *editor, const Ends *ends) {
    const Family *tool = editor->tool;
    Item joined[2] = {0};
    for (int side = 0; side < 2; side++) {
        joined[side] = ends->of[side] ? *ends->of[side] : joined[side];
    }
    const Item *joint = tool_add(editor, draft_count(&editor->draft, tool), 1);
    for (int side = 0; joint && side < 2; side++) {
        const Field *point = tool->pos ? tool->pos : side ? tool->to : tool->from;
        if (point) {
            value_put_vector(point, joint->record, ends->at[side]);
        }
        if (joined[side].record) {
            names_put(tool->ends[side], joint->record, names_need(&editor->draft, &joined[side]));
        }
    }
    draft_reshape(&editor->draft);
    return joint;
}

static double two_digits(double value) {
    return value_round(value, pow(10, floor(log10(value)) - 1));
}

// That of the heavier free thing at the ends; with none, of the heaviest in the scene.
static double load_of(const Editor *editor, const Ends *ends) {
    double mass = 0;
    for (int side = 0; side < 2; side++) {
        mass = ends->of[side] ? scalar_max(mass, editor_free_mass(editor, ends->of[side])) : mass;
    }
    mass = mass > 0 ? mass : editor_free_mass(editor, NULL);
    return mass > 0 ? mass : 1;
}

static const Item *pin(Editor *editor, double *load) {
    Ends ends = ends_under(editor);
    if (!ends.of[0]) {
        error_write(&editor->notice, "click on a body or a ball");
        return NULL;
    }
    *load = load_of(editor, &ends);
    const Item *joint = add_joint(editor, &ends);
    if (joint && family_is_aimed(editor->tool)) {
        handle_grab(editor, (Handle){HANDLE_ANGLE, editor->tool->angle, ends.at[0], ends.at[0]});
    } else {
        gesture_begin(editor, NULL, NULL);
    }
    return joint;
}

void tool_pin(Editor *editor) {
    pin(editor, &(double){0});
}

void tool_thruster(Editor *editor) {
    double load = 0;
    const Item *thruster = pin(editor, &load);
    if (thruster) {
        item_put(thruster, "angle", 90);
        item_put(thruster, "force", two_digits(1.5 * USUAL_GRAVITY * load));
        selection_save(&editor->draft, &editor->gesture.saved);
    }
}

// It turns clockwise, so that a wheel rolls to the right.
void tool_motor(Editor *editor) {
    const Item *hinge = editor_item_at_pointer(editor);
    if (hinge && hinge->family == editor->tool) {
        selection_clear(&editor->draft);
        selection_add(&editor->draft, hinge->family, hinge->index, 1);
        gesture_begin(editor, NULL, NULL);
    } else {
        hinge = pin(editor, &(double){0});
    }
    if (!hinge || !hinge->ends[0]) {
        return;
    }
    double radius = item_radius(hinge->ends[0]);
    bool is_wheel = radius > 0 && hinge->ends[1];
    double load = load_of(editor, &(Ends){{hinge->ends[0], hinge->ends[1]}});
    item_put(hinge, "motor",
             is_wheel ? -two_digits(WHEEL_SPEED / radius / RADIANS_PER_DEGREE) : -90);
    if (is_wheel) {
        // Enough to climb a hill, and too little to throw the car on its back.
        item_put(hinge, "torque", two_digits(0.4 * USUAL_GRAVITY * load * radius));
        item_choose(hinge, "key", "right");
        item_choose(hinge, "reverse_key", "left");
        names_put(item_row(hinge, "key_label"), hinge->record, "Drive");
    }
    draft_touch(&editor->draft);
}

static void size_span(const Editor *editor, const Item *joint, double length, double load) {
    if (item_row(joint, "stiffness")) {
        double stiffness = USUAL_GRAVITY * load / (SPRING_SAG * length);
        item_put(joint, "stiffness", two_digits(stiffness));
        item_put(joint, "damping", two_digits(0.1 * sqrt(stiffness * load)));
    } else if (item_row(joint, "links")) {
        double link = editor_metres(editor, LINK_POINTS);
        item_put(joint, "links", scalar_to_int(length / link, LEAST_LINKS, MOST_LINKS));
        item_put(joint, "mass", two_digits(load));
    }
}

static void finish_span(Editor *editor) {
    Ends ends = ends_dragged(editor);
    double length = vec2_distance(ends.at[0], ends.at[1]);
    bool may_hang_free = field_find(&editor->tool->table, "links");
    if (!editor->gesture.has_moved || length == 0 || !(ends.of[0] || ends.of[1] || may_hang_free)) {
        error_write(&editor->notice, "drag from a body or a ball to where the %s should end",
                    editor->tool->table.noun);
        return;
    }
    if (!ends.of[0] && ends.of[1]) {
        ends = (Ends){{ends.of[1]}, {ends.at[1], ends.at[0]}};
    }
    double load = load_of(editor, &ends);
    const Item *joint = add_joint(editor, &ends);
    if (joint) {
        size_span(editor, joint, length, load);
    }
}

static double pitch_radius(const Item *item) {
    Vec2 size = box_size(item_bounds(item));
    return scalar_max(size.x, size.y) / 2;
}

// The two rims move at the same speed.
static void add_gear(Editor *editor, double sign) {
    Ends ends = ends_dragged(editor);
    if (!ends.of[0] || !ends.of[1]) {
        error_write(&editor->notice, "drag from one wheel to another");
        return;
    }
    const Item *gear = add_joint(editor, &ends);
    if (gear && gear->ends[0] && gear->ends[1]) {
        double ratio = pitch_radius(gear->ends[0]) / pitch_radius(gear->ends[1]);
        item_put(gear, "ratio", sign * value_round(ratio, 1e-6));
    }
}

static void finish_teeth(Editor *editor) {
    add_gear(editor, -1);
}

static void finish_belt(Editor *editor) {
    add_gear(editor, 1);
}

static void finish_wire(Editor *editor) {
    Ends ends = ends_dragged(editor);
    if (ends.of[0] && editor->gesture.has_moved) {
        add_joint(editor, &ends);
    } else {
        error_write(&editor->notice, "drag from a sensor, a bumper, a cup or a drain");
    }
}

// All is done at the end of the drag, so meanwhile it only has to count as one.
static void follow_pointer(Editor *editor) {
    (void)editor;
}

static void begin_span(Editor *editor, void (*finish)(Editor *)) {
    gesture_begin(editor, follow_pointer, finish);
    editor->gesture.draw = tool_span_ghost;
}

void tool_span(Editor *editor) {
    begin_span(editor, finish_span);
}

void tool_teeth(Editor *editor) {
    begin_span(editor, finish_teeth);
}

void tool_belt(Editor *editor) {
    begin_span(editor, finish_belt);
}

void tool_wire(Editor *editor) {
    begin_span(editor, finish_wire);
}
