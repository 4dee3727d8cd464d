#include "ui/study/diagram.h"

#include "sim/arrows.h"
#include "ui/study/tags.h"

#include <stdarg.h>

#define LONGEST_POINTS 110.0 // the greatest force's arrow
#define CLIPPED_POINTS 240.0 // a blow's arrow stops here
#define SMALL_POINTS 26.0    // on a thing with less reach, every force is drawn from its centre
#define ASIDE_POINTS 13.0    // between arrows that are always parallel
#define SWITCHES_POINTS 32.0 // at the foot of the stage, which labels keep clear of
#define NEGLIGIBLE 1e-3      // of the greatest force

enum {
    MOST_LABELLED = 8 // forces; the rest are drawn, and added up in one line
};

static const Ink inks[] = {
    [FORCE_NET] = INK_TEXT,       [FORCE_WEIGHT] = INK_ORANGE, [FORCE_NORMAL] = INK_PINK,
    [FORCE_FRICTION] = INK_GREEN, [FORCE_TENSION] = INK_BLUE,  [FORCE_SPRING] = INK_ACCENT,
    [FORCE_DRAG] = INK_RED,       [FORCE_JOINT] = INK_BLUE,    [FORCE_OTHER] = INK_MUTED};

typedef struct Diagram {
    const Canvas *canvas;
    const FreeBody *body;
    Box stage;
    Vec2 center;
    double metres_a_newton, least;
    bool is_small;
    Tags tags;
} Diagram;

// An arrow that ends inside the thing is labelled as if it reached the rim.
PRINTF_LIKE(3)
static void add_label(Diagram *diagram, Tag tag, const char *format, ...) {
    const Canvas *canvas = diagram->canvas;
    if (diagram->tags.count == MOST_TAGS ||
        !box_contains(box_grow(diagram->stage, SWITCHES_POINTS * canvas->unit),
                      canvas_pixel(canvas, diagram->center))) {
        return;
    }
    PRINT_ARGUMENTS(tag.text, format);
    double clearance =
        scalar_min(diagram->body->object.radius, canvas_metres(canvas, SMALL_POINTS));
    tag.tip = vec2_along(tag.tip, vec2_unit(vec2_sub(tag.tip, tag.tail)),
                         positive_part(clearance - vec2_distance(tag.tip, diagram->center)));
    diagram->tags.of[diagram->tags.count++] = tag;
}

static Vec2 span_of(const Diagram *diagram, Vec2 force) {
    return vec2_limit(vec2_scale(force, diagram->metres_a_newton),
                      canvas_metres(diagram->canvas, CLIPPED_POINTS));
}

static void label_force(Diagram *diagram, Vec2 tail, Vec2 force, ForceKind kind, const char *name) {
    double size = vec2_length(force);
    Tag tag = {tail, vec2_add(tail, span_of(diagram, force)),
               kind == FORCE_TENSION || kind == FORCE_SPRING, inks[kind]};
    add_label(diagram, tag, size < 100 ? "%s %#.3g N" : "%s %.0f N", name, size);
}

static void draw_force(Diagram *diagram, const Force *force, bool is_labelled) {
    const Canvas *canvas = diagram->canvas;
    // A force acts alike anywhere on its line.
    bool is_central =
        fabs(vec2_cross(force->arm, vec2_unit(force->vector))) < canvas_metres(canvas, 2) &&
        force->kind == FORCE_NORMAL;
    Vec2 tail = vec2_along(diagram->center, force->arm, !diagram->is_small && !is_central);
    Vec2 tip = vec2_add(tail, span_of(diagram, force->vector));
    Color color = canvas_ink(canvas, inks[force->kind]);
    canvas_arrow(canvas, tail, tip, 5.5, color_fade(canvas_ink(canvas, INK_BACKGROUND), 0.75));
    canvas_arrow(canvas, tail, tip, 3.2, color);
    canvas_dot(canvas, tail, 2.6, color);
    if (is_labelled) {
        label_force(diagram, tail, force->vector, force->kind, force->label);
    }
}

// Broad and pale, behind the forces that it is made of.
static void draw_sum(const Diagram *diagram, Vec2 sum) {
    const Canvas *canvas = diagram->canvas;
    Vec2 span = span_of(diagram, sum), way = vec2_unit(sum), tip = vec2_add(diagram->center, span);
    Vec2 neck = vec2_along(tip, way, -scalar_min(canvas_metres(canvas, 17), vec2_length(span)));
    Vec2 aside = vec2_scale(vec2_left(way), canvas_metres(canvas, 5.5));
    const Vec2 corners[] = {vec2_add(diagram->center, aside), vec2_add(neck, aside),
                            vec2_along(neck, aside, 2.1),     tip,
                            vec2_along(neck, aside, -2.1),    vec2_sub(neck, aside),
                            vec2_sub(diagram->center, aside)};
    Color color = canvas_ink(canvas, inks[FORCE_NET]);
    canvas_polygon(canvas, (Vec2[]){corners[0], corners[1], corners[5], corners[6]}, 4,
                   color_fade(color, 0.25));
    canvas_polygon(canvas, corners + 2, 3, color_fade(color, 0.25));
    for (int i = 1; i < COUNT_OF(corners); i++) {
        canvas_line(canvas, corners[i - 1], corners[i], 1.2, color);
    }
}

// Square to the surface that presses hardest, or else along the string that pulls hardest.
static const Force *main_support(const Forces *forces) {
    const Force *main = NULL;
    for (const Force *force = forces->of; force < forces->of + forces->count; force++) {
        bool supports = force->kind == FORCE_NORMAL || force->kind == FORCE_TENSION;
        if (supports && (!main || force->kind < main->kind ||
                         (force->kind == main->kind &&
                          vec2_length(force->vector) > vec2_length(main->vector)))) {
            main = force;
        }
    }
    return main;
}

// With nothing to rest on, it is the sum that is split, along x and y.
static void draw_components(Diagram *diagram) {
    const Canvas *canvas = diagram->canvas;
    const Force *support = main_support(&diagram->body->forces);
    ForceKind kind = support ? FORCE_WEIGHT : FORCE_NET;
    Vec2 whole = forces_sum(&diagram->body->forces, kind);
    Vec2 square = support ? vec2_unit(support->vector) : vec2(0, 1);
    Vec2 parts[2] = {{0}, vec2_scale(square, vec2_dot(whole, square))};
    parts[0] = vec2_sub(whole, parts[1]);
    const char *const names[][2] = {{"x", "y"}, {"along", "into"}, {"across", "along"}};
    Color color = color_fade(canvas_ink(canvas, inks[kind]), 0.85);
    for (int i = 0;
         i < 2 && scalar_min(vec2_length(parts[0]), vec2_length(parts[1])) > diagram->least; i++) {
        Vec2 tip = vec2_add(diagram->center, span_of(diagram, parts[i]));
        canvas_dashes(canvas, tip, vec2_add(diagram->center, span_of(diagram, whole)), 1, color);
        canvas_arrow(canvas, diagram->center, tip, 1.4, color);
        label_force(diagram, diagram->center, parts[i], kind,
                    names[!support                        ? 0
                          : support->kind == FORCE_NORMAL ? 1
                                                          : 2][i]);
    }
}

// `side` sets it apart from an arrow that it is parallel to.
static void draw_motion_arrow(Diagram *diagram, Vec2 vector, double points, int side, int chevrons,
                              Ink ink, const char *name, const char *unit) {
    const Canvas *canvas = diagram->canvas;
    Vec2 way = vec2_unit(vector);
    Vec2 tail =
        vec2_along(diagram->center, vec2_left(way), canvas_metres(canvas, side * ASIDE_POINTS));
    Vec2 tip = vec2_along(tail, way, canvas_metres(canvas, scalar_min(points, CLIPPED_POINTS)));
    if (points > 1.5) {
        arrow_of_motion(canvas, tail, tip, chevrons, canvas_ink(canvas, ink));
        add_label(diagram, (Tag){tail, tip, .ink = ink}, "%s %.3g %s", name, vec2_length(vector),
                  unit);
    }
}

static void draw_motion(Diagram *diagram, bool with_all) {
    const SceneObject *object = &diagram->body->object;
    double point = canvas_metres(diagram->canvas, 1), gravity = vec2_length(object->gravity);
    // The way that it goes in a quarter of a second, or in a whole one where that is too short.
    double seconds = point > 0.05 ? 1 : 0.25, travel = vec2_length(object->vel) * seconds / point;
    draw_motion_arrow(diagram, object->vel, travel, 0, 1, INK_VELOCITY, "v", "m/s");
    if (with_all) {
        double acc = vec2_length(diagram->body->acc);
        draw_motion_arrow(diagram, diagram->body->acc,
                          gravity > 0 ? 70 * acc / gravity : acc * seconds * seconds / point, 1, 2,
                          INK_BEAM, "a", "m/s²");
        draw_motion_arrow(diagram, vec2_scale(object->vel, object->mass), 0.6 * travel, -1, 1,
                          INK_MUTED, "p", "kg m/s");
    }
}

// ---- The figures

// Adding zero keeps a figure that rounds to nothing from showing a minus sign.
static void add_vector(Working *working, Ink ink, const char *label, Vec2 v, int decimals,
                       const char *unit) {
    double step = pow(10, -decimals);
    working_value(working, ink, label, "(%.*f, %.*f)%s", decimals, round(v.x / step) * step + 0.0,
                  decimals, round(v.y / step) * step + 0.0, unit);
}

// All to the same decimal place, which gives the greatest force four figures. In a crowd, the
// forces of a kind share a line.
void diagram_explain(const Study *study, Working *working) {
    if (!study->has_body) {
        return;
    }
    const FreeBody *body = &study->body;
    double greatest = study->greatest;
    const Forces *forces = &body->forces;
    int decimals = scalar_to_int(3 - floor(log10(scalar_max(greatest, 1e-3))), 0, 6);
    working_add(working, WORKING_HEADING, "%s, %.4g kg: forces in N",
                subject_of(&body->object).label, body->object.mass);
    unsigned listed = 0;
    for (const Force *force = forces->of; force < forces->of + forces->count; force++) {
        bool is_crowded = forces->count > 5;
        Vec2 vector = is_crowded ? forces_sum(forces, force->kind) : force->vector;
        if (vec2_length(vector) > 1e-5 * greatest && !(is_crowded && listed & 1U << force->kind)) {
            add_vector(working, inks[force->kind], force->label, vector, decimals, "");
            listed |= 1U << force->kind;
        }
    }
    add_vector(working, INK_TEXT, "sum", forces_sum(forces, FORCE_NET), decimals, "");
    if (!body->object.is_fixed) {
        add_vector(working, INK_TEXT, "m a", vec2_scale(body->acc, body->object.mass), decimals,
                   "");
    }
    add_vector(working, INK_VELOCITY, "velocity", body->object.vel, 2, " m/s");
}

static void draw_forces(Diagram *diagram, bool with_components) {
    const Forces *forces = &diagram->body->forces;
    Vec2 sum = forces_sum(forces, FORCE_NET);
    int shown = 0;
    for (int i = 0; i < forces->count; i++) {
        shown += vec2_length(forces->of[i].vector) > diagram->least;
    }
    bool has_sum = shown > 1 && vec2_length(sum) > 5 * diagram->least;
    if (has_sum) {
        draw_sum(diagram, sum);
    }
    for (int i = 0, drawn = 0; i < forces->count; i++) {
        if (vec2_length(forces->of[i].vector) > diagram->least) {
            draw_force(diagram, &forces->of[i], drawn++ < MOST_LABELLED);
        }
    }
    if (has_sum) {
        label_force(diagram, diagram->center, sum, FORCE_NET, "sum");
    }
    if (with_components) {
        draw_components(diagram);
    }
}

void diagram_draw(const Study *study, const View *view, const Canvas *canvas) {
    if (!study->has_body) {
        return;
    }
    const SceneObject *object = &study->body.object;
    double longest = scalar_min(LONGEST_POINTS, 0.3 * box_size(view->stage).y / canvas->unit);
    Diagram diagram = {
        .canvas = canvas,
        .body = &study->body,
        .stage = {view->stage.min,
                  {view->stage.max.x,
                   view->stage.max.y -
                       (study->has_selection ? SWITCHES_POINTS * canvas->unit : 0)}},
        .center = vec2_along(object->pos, object->vel, (view->blend - 1) * TICK_SECONDS),
        .metres_a_newton = canvas_metres(canvas, longest) / scalar_max(study->scale, 1e-12),
        .least = scalar_max(NEGLIGIBLE * study->greatest, 1e-12),
        .is_small = object->radius < canvas_metres(canvas, SMALL_POINTS)};
    if (view->xray || study->view.forces) {
        draw_forces(&diagram, study->view.components);
    }
    if (view->xray || study->view.motion) {
        draw_motion(&diagram, study->view.motion);
    }
    canvas_dot(canvas, diagram.center, 3, canvas_ink(canvas, INK_TEXT));
    double reach = scalar_min(object->radius * canvas->camera.scale, SMALL_POINTS * canvas->unit);
    diagram.tags.subject = box_around(canvas_pixel(canvas, diagram.center), reach);
    tags_draw(&diagram.tags, canvas, diagram.stage);
}
