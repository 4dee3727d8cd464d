#include "scenes/orbit/wake.h"

#include "base/trig.h"

#define MARK_DEGREES 4.0 // chords this short pass for an arc
#define MARK_LIFE 0.08   // and steps this small for a smooth fade

void wake_add(Wake *wake, Turn turn) {
    wake->turns[wake->total++ % WAKE_TURNS] = turn;
}

// `age` 0 is the newest.
static const Turn *turn_at(const Wake *wake, int age) {
    bool kept = age < WAKE_TURNS && age < wake->total;
    return kept ? &wake->turns[(wake->total - 1 - age) % WAKE_TURNS] : NULL;
}

const Turn *wake_last(const Wake *wake) {
    return turn_at(wake, 0);
}

static void undo(WakeMark *mark, Vec2 center, double degrees) {
    Rotation turn = trig_rotation(degrees);
    Vec2 back = vec2_unrotate(vec2(mark->back.cos, mark->back.sin), turn);
    mark->back = (Rotation){back.x, back.y};
    mark->origin = vec2_add(center, vec2_unrotate(vec2_sub(mark->origin, center), turn));
}

// The part of a turn that is still to come, `blend` of the way through `tick`.
static double pending(const Turn *turn, int64_t tick, double blend) {
    return turn->gradual && turn->tick == tick ? turn->degrees * (1 - blend) : 0;
}

void wake_trace(const Wake *wake, Vec2 pivot, int64_t tick, double blend, TrailLength length,
                WakeMarks *marks) {
    WakeMark mark = {{1, 0}, pivot, 1};
    for (int age = 0; turn_at(wake, age) && turn_at(wake, age)->tick == tick; age++) {
        undo(&mark, turn_at(wake, age)->center, pending(turn_at(wake, age), tick, blend));
    }
    marks->of[0] = mark;
    marks->count = 1;

    double swept = 0, swept_at_mark = 0;
    for (int age = 0; length.seconds > 0 && turn_at(wake, age); age++) {
        const Turn *turn = turn_at(wake, age);
        double degrees = turn->degrees - pending(turn, tick, blend);
        double faded = ((double)(tick - turn->tick) + blend) * TICK_SECONDS / length.seconds;
        int pieces = 1 + (int)(fabs(degrees) / MARK_DEGREES);
        for (int piece = 1; piece <= pieces; piece++) {
            if (faded >= 1 || swept >= length.degrees || marks->count == WAKE_MAX_MARKS) {
                return;
            }
            undo(&mark, turn->center, degrees / pieces);
            swept += fabs(degrees) / pieces;
            mark.life = scalar_min(1 - faded, 1 - swept / length.degrees);
            if ((piece == pieces && !turn_at(wake, age + 1)) ||
                swept - swept_at_mark >= MARK_DEGREES * 0.75 ||
                marks->of[marks->count - 1].life - mark.life >= MARK_LIFE) {
                marks->of[marks->count++] = mark;
                swept_at_mark = swept;
            }
        }
    }
}

void wake_draw_trail(const WakeMarks *marks, Vec2 offset, double width, Color color,
                     const Canvas *canvas) {
    // Neighbouring pieces share an edge, because translucent ones would show any overlap.
    Vec2 left = {0}, right = {0};
    for (int i = 0; i < marks->count; i++) {
        const WakeMark *mark = &marks->of[i];
        Vec2 at = wake_place(mark, offset);
        Vec2 outward = vec2_unit(vec2_rotate(offset, mark->back));
        Vec2 aside = vec2_scale(outward, width * (0.25 + 0.75 * mark->life) / 2);
        Vec2 corners[] = {left, vec2_add(at, aside), vec2_sub(at, aside), right};
        if (i > 0) {
            canvas_polygon(canvas, corners, COUNT_OF(corners), color_fade(color, mark->life));
        }
        left = corners[1];
        right = corners[2];
    }
}
