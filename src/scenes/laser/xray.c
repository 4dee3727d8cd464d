// The x-ray of a laser scene: the line of the next shot, and where it crosses each circle.
#include "scenes/laser/hooks.h"

#include "scenes/laser/panels.h"

#define INK_ARROW INK_BLUE
#define INK_AHEAD INK_YELLOW
#define INK_BEHIND INK_MUTED
#define INK_WINNER INK_GOOD
#define INK_NORMAL INK_PINK
#define INK_SUBJECT INK_ORANGE

#define SHORTEST_ARROW_POINTS 22.0
#define MOST_ARROWS 200
#define MOST_MARKED 200
#define MOST_LABELS 26
#define LABEL_LANES 3

typedef struct Sight {
    const Laser *laser;
    Vec2 origin, direction;
    double reach; // to the mirror or shield that ends this leg
    bool pierces;
    RayHit winner; // its index is -1 for a miss
    int ahead, behind;
    Vec2 labels[MOST_LABELS]; // in points
    int label_count;
} Sight;

static CircleRoots roots_of(const Sight *sight, const Ball *ball) {
    return circle_roots(sight->origin, sight->direction, ball->pos, ball->radius);
}

// The asteroid under the pointer, the one last clicked, the winner, or the nearest miss.
static int subject(const Sight *sight, const View *view) {
    const World *world = sight->laser->world;
    int nearest = -1;
    double least = INFINITY;
    for (int i = laser_asteroid_count(sight->laser) - 1; i >= 0; i--) {
        Ball ball = world_ball(world, i);
        if (view->has_pointer && vec2_distance(view->pointer, ball.pos) <= ball.radius) {
            return i;
        }
        Vec2 offset = vec2_sub(ball.pos, sight->origin);
        double along = scalar_max(vec2_dot(offset, sight->direction), 0);
        double gap = vec2_distance(offset, vec2_scale(sight->direction, along)) - ball.radius;
        if (gap <= least) {
            least = gap;
            nearest = i;
        }
    }
    int selected = view->has_selection ? world_find_ball(world, view->selection) : -1;
    return selected >= 0 ? selected : sight->winner.index >= 0 ? sight->winner.index : nearest;
}

// Copies of the direction end to end; of 10 or 100 times it where it would be too short to see.
static double draw_arrows(const Sight *sight, const Canvas *canvas) {
    double length = 1;
    while (length < canvas_metres(canvas, SHORTEST_ARROW_POINTS)) {
        length *= 10;
    }
    Box visible = canvas_visible(canvas);
    double middle = vec2_dot(vec2_sub(box_center(visible), sight->origin), sight->direction);
    double reach = vec2_length(box_size(visible)) / 2;
    double first = scalar_max(floor((middle - reach) / length), 0) * length;
    double end = scalar_min(middle + reach, sight->reach);
    Color color = canvas_ink(canvas, INK_ARROW);
    for (int i = 0; i < MOST_ARROWS && first + i * length < end; i++) {
        Vec2 tail = vec2_along(sight->origin, sight->direction, first + i * length);
        canvas_arrow(canvas, tail,
                     vec2_along(tail, sight->direction,
                                scalar_min(length, sight->reach - first - i * length)),
                     1.8, color);
    }
    canvas_dashes(canvas, sight->origin,
                  vec2_along(sight->origin, sight->direction, scalar_min(middle - reach, 0)), 1.2,
                  color_fade(canvas_ink(canvas, INK_BEHIND), 0.6));
    return length;
}

static bool claim_label(Sight *sight, Vec2 center) {
    bool free = sight->label_count < MOST_LABELS;
    for (int i = 0; free && i < sight->label_count; i++) {
        Vec2 gap = vec2_sub(sight->labels[i], center);
        free = fabs(gap.x) > 62 || fabs(gap.y) > 18;
    }
    if (free) {
        sight->labels[sight->label_count++] = center;
    }
    return free;
}

// Entries are labelled on one side of the line and exits on the other, farther out if crowded.
static void draw_root(Sight *sight, double root, double side, bool wins, const Canvas *canvas) {
    Color color = canvas_ink(canvas, wins ? INK_WINNER : root < 0 ? INK_BEHIND : INK_AHEAD);
    Vec2 at = vec2_along(sight->origin, sight->direction, root);
    canvas_dot(canvas, at, 5.5, canvas_ink(canvas, INK_BACKGROUND));
    canvas_dot(canvas, at, 4, color);
    if (wins) {
        canvas_ring(canvas, at, canvas_metres(canvas, 9), 2, color);
    }
    Vec2 aside = vec2_scale(vec2_left(sight->direction), side);
    for (int lane = 0; lane < LABEL_LANES; lane++) {
        Vec2 offset = {aside.x * (50 + 64 * lane), aside.y * (23 + 20 * lane)};
        if (claim_label(sight, vec2_along(offset, at, 1 / canvas_metres(canvas, 1)))) {
            canvas_label(canvas, at, offset, color, "s %.2f", root);
            return;
        }
    }
}

static void draw_crossing(Sight *sight, int index, const Canvas *canvas) {
    Ball ball = world_ball(sight->laser->world, index);
    CircleRoots roots = roots_of(sight, &ball);
    bool wins = index == sight->winner.index, behind = roots.leave < 0;
    if (behind) {
        canvas_disc(canvas, ball.pos, ball.radius, color_fade(canvas_ink(canvas, INK_STAGE), 0.6));
    }
    Ink ink = wins ? INK_WINNER : behind ? INK_BEHIND : INK_AHEAD;
    canvas_ring(canvas, ball.pos, ball.radius, wins ? 2.5 : 1.5, canvas_ink(canvas, ink));
    if (roots.leave > roots.enter) {
        draw_root(sight, roots.leave, -1, wins && roots.enter < 0, canvas);
    }
    draw_root(sight, roots.enter, 1, wins && roots.enter >= 0, canvas);
}

// The winner goes first, so that its labels find room.
static void draw_crossings(Sight *sight, const Canvas *canvas) {
    if (sight->winner.index >= 0) {
        draw_crossing(sight, sight->winner.index, canvas);
    }
    Box visible = canvas_visible(canvas);
    int marked = 0;
    for (int i = 0, count = laser_asteroid_count(sight->laser); i < count; i++) {
        Ball ball = world_ball(sight->laser->world, i);
        CircleRoots roots = roots_of(sight, &ball);
        if (!roots.crosses || roots.enter > sight->reach) {
            continue;
        }
        sight->ahead += roots.leave >= 0;
        sight->behind += roots.leave < 0;
        if (i != sight->winner.index && box_overlaps(visible, box_around(ball.pos, ball.radius)) &&
            marked++ < MOST_MARKED) {
            draw_crossing(sight, i, canvas);
        }
    }
}

static void explain_subject(const Sight *sight, int index, const Canvas *canvas, Working *working) {
    Ball ball = world_ball(sight->laser->world, index);
    CircleRoots roots = roots_of(sight, &ball);
    Color color = canvas_ink(canvas, INK_SUBJECT);
    canvas_ring(canvas, ball.pos, ball.radius + canvas_metres(canvas, 5), 1.5, color);
    canvas_dot(canvas, ball.pos, 2.5, color);
    // Square to the beam and away from it, where the labels of the roots leave it clear.
    Vec2 aside = vec2_left(sight->direction);
    aside = vec2_scale(aside, vec2_dot(aside, vec2_sub(ball.pos, sight->origin)) < 0 ? -1 : 1);
    Vec2 rim = vec2_along(ball.pos, aside, ball.radius);
    canvas_line(canvas, ball.pos, rim, 1.8, color);
    canvas_label(canvas, rim, vec2(40 * aside.x, 20 * aside.y), color, "r %.3g", ball.radius);
    canvas_dashes(canvas, ball.pos, sight->origin, 1.2, color_fade(color, 0.7));

    working_add(working, WORKING_HEADING, "%s %d, health %.6g",
                ball.tag.role == TYPE_ENEMY ? "Enemy" : "Asteroid", index, ball.tag.value);
    Vec2 offset = vec2_sub(sight->origin, ball.pos);
    working_value(working, INK_SUBJECT, "d = ship − centre", "%.5g, %.5g", offset.x, offset.y);
    working_value(working, INK_SUBJECT, "r = radius", "%.6g", ball.radius);
    working_value(working, INK_TEXT, "a = dir·dir", "%.6g", roots.a);
    working_value(working, INK_TEXT, "b = 2 d·dir", "%.6g", roots.b);
    working_value(working, INK_TEXT, "c = d·d − r²", "%.6g", roots.c);
    working_value(working, INK_TEXT, "b² − 4ac", "%.6g", roots.discriminant);
    if (roots.crosses) {
        working_value(working, roots.leave < 0 ? INK_BEHIND : INK_AHEAD, "roots s", "%.6g, %.6g",
                      roots.enter, roots.leave);
    } else {
        working_value(working, INK_BEHIND, "roots s", "none: a miss");
    }
}

static void explain_outcome(const Sight *sight, Working *working) {
    working_add(working, WORKING_HEADING, "First in line");
    working_value(working, INK_AHEAD, "crossed ahead", "%d", sight->ahead);
    working_value(working, INK_BEHIND, "behind, s < 0", "%d", sight->behind);
    if (sight->winner.index >= 0) {
        working_value(working, INK_WINNER, "smallest s ≥ 0", "%.6g", sight->winner.distance);
    }
    working_add(working, WORKING_NOTE,
                sight->ahead == 0 ? "Nothing lies ahead, so a shot would miss."
                : sight->pierces  ? "A piercing beam hits all that lie ahead."
                                  : "A stopping beam hits only the nearest.");
}

static void explain_last_shot(const Laser *laser, Working *working) {
    const LaserState *state = laser->state;
    const CircleRoots *roots = &laser->picture->first_hit;
    working_add(working, WORKING_HEADING, "Last shot: %d hit%s", state->hit_count,
                state->hit_count == 1 ? "" : "s");
    if (state->hit_count > 0) {
        working_value(working, INK_TEXT, "a, b, c", "%.4g, %.4g, %.4g", roots->a, roots->b,
                      roots->c);
        working_value(working, INK_TEXT, "nearest s", "%.6g", laser->hits[0].distance);
    }
}

// Each reflection, with the mirror's normal. The rest of the working is about the last leg.
static void explain_mirrors(const Laser *laser, const LightPath *path, const Canvas *canvas,
                            Working *working) {
    Vec2 normal = {0};
    for (int i = 1; i < path->count; i++) {
        const LightLeg *before = &path->legs[i - 1];
        Segment mirror = world_segment(laser->world, before->segment);
        Vec2 at = path->legs[i].from;
        normal = vec2_unit(vec2_left(vec2_sub(mirror.to, mirror.from)));
        normal = vec2_scale(normal, vec2_dot(normal, before->direction) > 0 ? -1 : 1);
        canvas_arrow(canvas, before->from, at, 1.8, canvas_ink(canvas, INK_ARROW));
        canvas_arrow(canvas, at, vec2_along(at, normal, canvas_metres(canvas, 36)), 1.8,
                     canvas_ink(canvas, INK_NORMAL));
    }
    working_add(working, WORKING_HEADING, "Mirrors on the way: %d", path->count - 1);
    working_add(working, WORKING_FORMULA, "dir ← dir − 2 (dir·n) n");
    working_value(working, INK_NORMAL, "last n", "%.4f, %.4f", normal.x, normal.y);
    working_add(working, WORKING_NOTE, "Below, the last mirror stands in for the ship.");
}

void laser_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working) {
    const Laser *laser = sim->scene;
    LightPath path;
    panels_trace(laser, &laser->state->ship, false, &path);
    const LightLeg *last = &path.legs[path.count - 1];
    RayHit panel;
    int left = path.count > 1 ? path.legs[path.count - 2].segment : -1;
    bool is_stopped = world_cast_segments(laser->world, last->from, last->direction, left, &panel);
    Sight sight = {laser,
                   last->from,
                   last->direction,
                   is_stopped ? panel.distance : INFINITY,
                   laser_beam_mode(sim) == BEAM_PIERCE,
                   .winner = path.ball};
    if (path.count > 1) {
        explain_mirrors(laser, &path, canvas, working);
    }
    double arrow = draw_arrows(&sight, canvas);
    working_add(working, WORKING_HEADING, "Where a line meets a circle");
    working_add(working, WORKING_FORMULA, "point = ship + s × dir");
    working_add(working, WORKING_FORMULA, "a s² + b s + c = 0");
    working_value(working, INK_ARROW, "dir", "%.4f, %.4f", sight.direction.x, sight.direction.y);
    if (arrow > 1) {
        working_value(working, INK_ARROW, "each arrow", "%.0f × dir", arrow);
    }
    int index = subject(&sight, view);
    if (index >= 0) {
        explain_subject(&sight, index, canvas, working);
    }
    draw_crossings(&sight, canvas);
    explain_outcome(&sight, working);
    if (laser->state->shots > 0) {
        explain_last_shot(laser, working);
    }
}
