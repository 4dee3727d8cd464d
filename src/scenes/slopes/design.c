#include "scenes/slopes/design.h"

#include <string.h>

// Tilts of one slope that come closer together than this are one drag, and are undone together.
enum {
    DRAG_TICKS = 45
};

// clang-format off
#define CURVE_PARAMETER {.name = "index", AS_INT(0, INT32_MAX), .help = "Its place in `curves`."}

const Verb design_verbs[DESIGN_VERB_COUNT] = {
    LEVEL_VERBS,
    [DESIGN_SKETCH] = {"sketch", "While a `freehand` level waits, begins a curve or carries it on. "
                                 "It passes smoothly by up to 24 points.",
                       {{.name = "point", AS_POINT, .help = "Where the pen goes."},
                        {.name = "second", AS_POINT, .optional = true, .help = "Where it goes next."},
                        {.name = "third", AS_POINT, .optional = true, .help = "And after that."}}},
    [DESIGN_LIFT] = {"lift", .help = "Lifts the pen, which draws the curve as far as the ink allows."},
    [DESIGN_NUDGE] = {"nudge", "Moves a curve, if it fits there whole.",
                      {CURVE_PARAMETER, {.name = "offset", AS_POINT, .help = "How far it moves."},
                       {.name = "angle", AS_ANGLE, .optional = true,
                        .help = "How far it turns about its middle."}}},
    [DESIGN_TAKE] = {"take", "Takes a curve and its ink back.", {CURVE_PARAMETER}},
    [DESIGN_UNDO] = {"undo", .help = "Takes back the last change to the lines, curves or tilts."},
    [DESIGN_CLEAR] = {"clear", .help = "Puts them all back as they began. It can be undone."}};
// clang-format on

struct DesignVersion {
    CurveSet curves;
    int64_t line_count;
    Line lines[MOST_LINES];
    Line slopes[]; // the loose ones
};

static bool is_loose(const Level *level, int slope) {
    return ((const SlopeRecord *)list_at(&level->arena->content->slopes, slope,
                                         sizeof(SlopeRecord)))
        ->loose;
}

static void note_version(const Design *design, DesignVersion *version) {
    const Level *level = design->level;
    *version = (DesignVersion){*design->curves.set, lines_count(&level->tries.lines)};
    for (int i = 0; i < version->line_count; i++) {
        version->lines[i] = lines_at(&level->tries.lines, i);
    }
    for (int i = 0, loose = 0; i < level->arena->content->slopes.count; i++) {
        if (is_loose(level, i)) {
            Segment slope = world_segment(level->arena->world, i);
            version->slopes[loose++] = (Line){slope.from, slope.to};
        }
    }
}

static bool differs_from(const Design *design, const DesignVersion *version) {
    note_version(design, design->after);
    return memcmp((const void *)version, (const void *)design->after, design->undo.size) != 0;
}

static void set_version(const Design *design, const DesignVersion *version) {
    const Level *level = design->level;
    const Lines *lines = &level->tries.lines;
    curves_lift(&design->curves);
    while (lines_count(lines) > 0) {
        lines_erase(lines, lines_count(lines) - 1);
    }
    lines_add(lines, version->lines, (int)version->line_count);
    if (design->is_freehand) {
        *design->curves.set = version->curves;
    }
    curves_lay(&design->curves);
    for (int i = 0, loose = 0; i < level->arena->content->slopes.count; i++) {
        if (is_loose(level, i)) {
            Segment slope = world_segment(level->arena->world, i);
            slope.from = version->slopes[loose].from;
            slope.to = version->slopes[loose++].to;
            world_set_segment(level->arena->world, i, &slope);
        }
    }
}

void design_build(const void *design) {
    curves_lay(&((const Design *)design)->curves);
}

void design_start(Design *design, Store *store, Level *level, const DesignGoal *goal) {
    *design = (Design){level};
    if (!goal) {
        return;
    }
    size_t size = sizeof(DesignVersion);
    for (int i = 0; i < level->arena->content->slopes.count; i++) {
        size += is_loose(level, i) ? sizeof(Line) : 0;
    }
    design->is_freehand = goal->freehand;
    design->curves = curves_create(store, &level->tries.lines, &goal->curves, goal->freehand);
    design->undo = undo_create(store, MOST_UNDOS, size);
    design->first = store_scratch(store, 1, size);
    design->before = store_scratch(store, 1, size);
    design->after = store_scratch(store, 1, size);
    design->notes = store_picture(store, sizeof *design->notes);
    note_version(design, design->first);
    // In a scene that was saved during a try, a spinner has left its home.
    for (int i = 0, loose = 0; i < level->arena->content->slopes.count; i++) {
        if (is_loose(level, i)) {
            design->first->slopes[loose++] = level->tries.homes[i];
        }
    }
}

bool design_is_changed(const Design *design) {
    return differs_from(design, design->first);
}

static void refuse(const Design *design, const char *reason) {
    sim_notice(design->level->arena->sim, "%s", reason);
    sim_cue(design->level->arena->sim, (Cue){CUE_DENIED, .strength = 0.4});
}

static void announce(const Design *design, Vec2 place) {
    sim_cue(design->level->arena->sim, (Cue){CUE_APPEAR, place, .size = 0.25, .strength = 0.4});
}

static void draw_curve(const Design *design, const Curve *wanted, int index) {
    Curve curve = curves_fit(&design->curves, wanted, index);
    const char *refusal = curves_refusal(&design->curves, &curve, index);
    if (refusal) {
        refuse(design, refusal);
    } else {
        curves_put(&design->curves, &curve, index);
        announce(design, curve.knots[0]);
    }
}

static void sketch(const Design *design, const Action *action) {
    Curve *curve = &design->notes->sketched;
    for (int i = 0; i + 1 < action->count; i += 2) {
        if (curve->count == MOST_KNOTS) {
            refuse(design, "That is as many points as one curve can have");
            return;
        }
        curve->knots[curve->count++] = action_vector(action, i);
    }
}

static void lift(const Design *design) {
    Curve wanted = design->notes->sketched;
    design->notes->sketched = (Curve){0};
    wanted.length = INFINITY;
    if (wanted.count >= 2) {
        draw_curve(design, &wanted, -1);
    }
}

// For while the curves' pieces are out of the world.
static bool change_drawing(const Design *design, const Action *action, Error *error) {
    const CurveSet *set = design->curves.set;
    if (action->verb == DESIGN_LIFT) {
        lift(design);
        return true;
    }
    if (action->verb < DESIGN_SKETCH) {
        return level_act(design->level, action, error);
    }
    int index = (int)action->numbers[0];
    if (action->verb == DESIGN_TAKE) {
        announce(design, box_center(curve_bounds(&set->of[index])));
        curves_take(&design->curves, index);
    } else {
        Curve wanted = curve_nudged(&set->of[index], action_vector(action, 1),
                                    action->count > 3 ? trig_wrap(action->numbers[3]) : 0);
        draw_curve(design, &wanted, index);
    }
    return true;
}

static bool change(const Design *design, const Action *action, Error *error) {
    if (action->verb == HAND_TILT) {
        return level_act(design->level, action, error);
    }
    if (action->verb == DESIGN_CLEAR) {
        set_version(design, design->first);
        sim_notice(design->level->arena->sim, "Cleared. Undo brings your plan back");
        return true;
    }
    curves_lift(&design->curves);
    bool is_done = change_drawing(design, action, error);
    curves_lay(&design->curves);
    return is_done;
}

static bool edit(const Design *design, const Action *action, Error *error) {
    struct DesignNotes *notes = design->notes;
    int64_t tick = design->level->arena->sim->core->tick;
    note_version(design, design->before);
    if (!change(design, action, error)) {
        return false;
    }
    if (differs_from(design, design->before)) {
        int tilted = action->verb == HAND_TILT ? (int)action->numbers[0] + 1 : 0;
        if (tilted == 0 || tilted != notes->tilted || tick > notes->tilt_tick + DRAG_TICKS) {
            undo_push(&design->undo, design->before);
        }
        notes->tilted = tilted;
        notes->tilt_tick = tick;
    }
    return true;
}

static void undo(const Design *design) {
    const DesignVersion *version = undo_pop(&design->undo);
    design->notes->tilted = 0;
    if (version) {
        set_version(design, version);
        sim_cue(design->level->arena->sim, (Cue){CUE_BEEP, .strength = 0.2});
    } else {
        refuse(design, "Nothing to undo");
    }
}

static bool check_action(const Design *design, const Action *action, Error *error) {
    if (action->verb < DESIGN_SKETCH || action->verb > DESIGN_TAKE) {
        return true;
    }
    if (!design->is_freehand) {
        return error_set(error, "only a level whose goal has `freehand` takes curves");
    }
    int count = (int)design->curves.set->count;
    return action->verb < DESIGN_NUDGE || action->numbers[0] < count ||
           error_set(error, "there is no curve %.0f: they are numbered from 0, and %d are drawn",
                     action->numbers[0], count);
}

bool design_act(const Design *design, const Action *action, Error *error) {
    int verb = action->verb;
    if (!check_action(design, action, error)) {
        return false;
    }
    if (!level_is_waiting(design->level) || (verb < LEVEL_DRAW && verb != HAND_TILT)) {
        return verb >= DESIGN_SKETCH || level_act(design->level, action, error);
    }
    if (verb == DESIGN_SKETCH) {
        sketch(design, action);
    } else if (verb == DESIGN_UNDO) {
        undo(design);
    } else {
        return edit(design, action, error);
    }
    return true;
}
