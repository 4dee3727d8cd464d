#include "physics/shell/shell.h"

#include "base/trig.h"

// A stretch of flight that is short enough to count as one parabola.
typedef struct Piece {
    ShellMotion start, end;
    Fixed seconds;
} Piece;

Shell shell_fire(Launch launch, const Air *air) {
    Shell shell = {.air = *air};
    if (launch.model == MODEL_CLASSIC) {
        launch.angle = round(launch.angle) + 0.0;
        launch.power = round(launch.power);
        launch.wind = round(launch.wind) + 0.0;
        shell.classic = classic_aim((int32_t)trig_wrap(launch.angle), (int32_t)launch.power,
                                    (int32_t)launch.wind, launch.lift);
    }
    shell.launch = launch;
    shell_resume(&shell, 0, launch.from, vec2_scale(trig_direction(launch.angle), launch.power),
                 launch.from.y);
    return shell;
}

// The formula's point for a step. One far out of range is pulled in to where fixed point holds it.
static FixedVec classic_corner(const Shell *shell, int64_t step) {
    const double reach = 10 * LIMIT_COORDINATE;
    ClassicPoint point = classic_point(&shell->classic, step);
    Vec2 offset = box_clamp(box_around(vec2(0, 0), reach), vec2((double)point.x, (double)point.y));
    return fixed_vec_add(fixed_vec_from(shell->launch.from), fixed_vec_from(offset));
}

// Between two steps a classic shell follows the straight line, so it cannot skip a wall.
static ShellMotion classic_motion(const Shell *shell, int64_t ticks) {
    int64_t pace = shell->launch.pace;
    FixedVec corner = classic_corner(shell, ticks / pace);
    FixedVec chord = fixed_vec_sub(classic_corner(shell, ticks / pace + 1), corner);
    return (ShellMotion){fixed_vec_add(corner, fixed_vec_ratio(chord, ticks % pace, pace)),
                         fixed_vec_ratio(chord, TICKS_PER_SECOND, pace)};
}

static void raise_apex(Shell *shell, Fixed height) {
    shell->apex = height > shell->apex ? height : shell->apex;
}

void shell_resume(Shell *shell, int64_t ticks, Vec2 pos, Vec2 vel, double apex) {
    shell->ticks = ticks;
    shell->time = (double)ticks / TICKS_PER_SECOND;
    shell->now = shell->launch.model == MODEL_CLASSIC
                     ? classic_motion(shell, ticks)
                     : (ShellMotion){fixed_vec_from(pos), fixed_vec_from(vel)};
    shell->base = shell->now;
    shell->base_ticks = ticks;
    shell->apex = fixed_from(apex);
    raise_apex(shell, shell->now.pos.y);
}

static FixedVec over_ground(const Shell *shell, FixedVec vel) {
    return (FixedVec){vel.x + (shell->launch.model == MODEL_PARABOLA ? shell->air.wind : 0), vel.y};
}

// The parabola that leaves as the piece does and ends where it does.
static Arc piece_arc(const Shell *shell, const Piece *piece) {
    FixedVec moved = fixed_vec_sub(piece->end.pos, piece->start.pos);
    FixedVec lead = shell->launch.model == MODEL_CLASSIC
                        ? moved
                        : fixed_vec_scale(over_ground(shell, piece->start.vel), piece->seconds);
    return (Arc){fixed_vec_value(piece->start.pos), fixed_vec_value(lead),
                 fixed_vec_value(fixed_vec_sub(moved, lead))};
}

static Piece drag_piece(const Shell *shell, Fixed seconds) {
    return (Piece){shell->now, motion_drag(&shell->air, shell->now, seconds), seconds};
}

static Fixed seconds_until(const Piece *piece, const TerrainHit *hit) {
    return fixed_mul(piece->seconds, fixed_from(hit->share));
}

// With drag, an arc is true only near its ends, so fly again to end ever closer behind the hit.
static void sharpen_hit(const Shell *shell, const Terrain *terrain, Piece *piece, TerrainHit *hit) {
    for (int64_t margin = 8; margin <= 4096; margin *= 8) {
        Fixed seconds = fixed_ratio(seconds_until(piece, hit), margin + 1, margin);
        if (seconds > 0 && seconds < piece->seconds) {
            Piece shorter = drag_piece(shell, seconds);
            Arc arc = piece_arc(shell, &shorter);
            TerrainHit closer;
            if (terrain_sweep(terrain, &arc, &closer)) {
                *piece = shorter;
                *hit = closer;
            }
        }
    }
}

// Cuts a piece short at the hit.
static void end_at_hit(const Shell *shell, Piece *piece, const TerrainHit *hit) {
    FixedVec gained = fixed_vec_sub(piece->end.vel, piece->start.vel);
    Fixed share = shell->launch.model == MODEL_CLASSIC ? 0 : fixed_from(hit->share);
    piece->seconds = seconds_until(piece, hit);
    piece->end = (ShellMotion){fixed_vec_from(hit->point),
                               fixed_vec_add(piece->start.vel, fixed_vec_scale(gained, share))};
}

static void note_apex(Shell *shell, const Piece *piece) {
    Fixed before = piece->start.vel.y;
    Fixed after = piece->end.vel.y;
    if (before > 0 && after < 0 && shell->launch.model != MODEL_CLASSIC) {
        Air air = shell->air;
        air.drag = shell->launch.model == MODEL_DRAG ? air.drag : 0;
        Fixed rising = fixed_ratio(piece->seconds, before, before - after);
        raise_apex(shell, motion_drag(&air, piece->start, rising).pos.y);
    }
    raise_apex(shell, piece->end.pos.y);
}

// Gives the seconds flown.
static Fixed fly_piece(Shell *shell, Piece piece, const Terrain *terrain) {
    Arc arc = piece_arc(shell, &piece);
    TerrainHit hit;
    if (terrain && terrain_sweep(terrain, &arc, &hit)) {
        if (shell->launch.model == MODEL_DRAG) {
            sharpen_hit(shell, terrain, &piece, &hit);
        }
        end_at_hit(shell, &piece, &hit);
        shell->impact = hit;
        shell->fate = SHELL_BURST;
    }
    note_apex(shell, &piece);
    shell->now = piece.end;
    shell->pieces++;
    return piece.seconds;
}

static Fixed fly_tick(Shell *shell, const Terrain *terrain) {
    if (shell->launch.model != MODEL_DRAG) {
        int64_t ticks = shell->ticks + 1;
        ShellMotion end = shell->launch.model == MODEL_CLASSIC
                              ? classic_motion(shell, ticks)
                              : motion_coast(&shell->air, shell->base, ticks - shell->base_ticks);
        return fly_piece(shell, (Piece){shell->now, end, FIXED_TICK}, terrain);
    }
    Fixed flown = 0;
    while (flown < FIXED_TICK && shell->fate == SHELL_FLYING) {
        Fixed safe = motion_safe_step(&shell->air, shell->now);
        Fixed left = FIXED_TICK - flown;
        // Two even steps rather than a long one and a sliver, whose arc would be all rounding.
        Fixed seconds = left <= safe ? left : (left < 2 * safe ? left / 2 : safe);
        flown += fly_piece(shell, drag_piece(shell, seconds), terrain);
    }
    return flown;
}

void shell_step(Shell *shell, const Air *air, const Terrain *terrain) {
    assert(shell->fate == SHELL_FLYING);
    Shell next = *shell;
    if (!air_equal(air, &next.air)) {
        next.air = *air;
        next.base = next.now;
        next.base_ticks = next.ticks;
    }
    Fixed flown = fly_tick(&next, terrain);
    if (!box_contains(box_range(), shell_position(&next))) {
        shell->fate = SHELL_REMOVED;
        return;
    }
    next.time = ((double)next.ticks + (double)flown / (double)FIXED_TICK) / TICKS_PER_SECOND;
    next.ticks += flown > 0;
    *shell = next;
}

void shell_stop(Shell *shell, Vec2 before, double share) {
    double began = scalar_max((double)shell->ticks - 1, 0) / TICKS_PER_SECOND;
    shell->impact = (TerrainHit){share, vec2_lerp(before, shell_position(shell), share), {0, 1}};
    shell->now.pos = fixed_vec_from(shell->impact.point);
    shell->time = scalar_lerp(began, shell->time, share);
    shell->fate = SHELL_BURST;
}

void shell_nudge(Shell *shell, double speed) {
    shell->now.vel.x += fixed_from(speed);
    shell->base = shell->now;
    shell->base_ticks = shell->ticks;
}

// Measured from the cannon, so that the rounding of its position does not show.
static Vec2 world_point(const Shell *shell, FixedVec point) {
    Vec2 from = shell->launch.from;
    return vec2_add(from, fixed_vec_value(fixed_vec_sub(point, fixed_vec_from(from))));
}

Vec2 shell_position(const Shell *shell) {
    return shell->fate == SHELL_BURST ? shell->impact.point : world_point(shell, shell->now.pos);
}

double shell_apex(const Shell *shell) {
    return scalar_max(world_point(shell, (FixedVec){0, shell->apex}).y, shell_position(shell).y);
}

Vec2 shell_velocity(const Shell *shell) {
    return fixed_vec_value(over_ground(shell, shell->now.vel));
}
