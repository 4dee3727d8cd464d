// A shell: a point that flies in integer arithmetic, a tick at a time, until it meets the ground or
// leaves the range. It is plain data, fit for simulation state. Units are metres, seconds and
// degrees.
#pragma once

#include "physics/shell/classic.h"
#include "physics/shell/motion.h"
#include "physics/shell/terrain.h"

typedef enum ShellModel {
    MODEL_PARABOLA,
    MODEL_DRAG,
    MODEL_CLASSIC,
    MODEL_COUNT
} ShellModel;

typedef enum ShellFate {
    SHELL_FLYING,
    SHELL_BURST,
    SHELL_REMOVED // it stays as it was after its last tick in range
} ShellFate;

NO_PADDING_BEGIN
// `classic` rounds the angle, power and wind to whole numbers and keeps them for the whole flight.
// The other models feel the air of each tick.
typedef struct Launch {
    Vec2 from;
    double angle, power, wind;
    int32_t model;
    int32_t lift, pace; // for `classic`
    int32_t unused;
} Launch;

typedef struct Shell {
    Launch launch;
    Classic classic;
    Air air;
    ShellMotion now;
    ShellMotion base; // a parabola is worked out from here, where the air last changed
    int64_t base_ticks;
    int64_t ticks;  // of flight, counting the one in which it burst
    int64_t pieces; // arcs flown: one a tick, or more under heavy drag
    Fixed apex;
    double time;
    TerrainHit impact;
    int64_t fate;
} Shell;
NO_PADDING_END

Shell shell_fire(Launch launch, const Air *air);

// Moves a shell that has just been fired to a later moment of its flight. `classic` needs only the
// ticks.
void shell_resume(Shell *shell, int64_t ticks, Vec2 pos, Vec2 vel, double apex);

// One tick of a flying shell. Without terrain it takes the same course and meets nothing.
void shell_step(Shell *shell, const Air *air, const Terrain *terrain);

// Bursts the shell on something that is not ground, `share` of the way through its last tick,
// which began at `before`.
void shell_stop(Shell *shell, Vec2 before, double share);

// Adds to the horizontal speed. The classic formula takes no notice.
void shell_nudge(Shell *shell, double speed);

Vec2 shell_position(const Shell *shell);
double shell_apex(const Shell *shell);

// Over the ground, so with the wind that carries a parabola.
Vec2 shell_velocity(const Shell *shell);

// The ticks from one point of the shell's path to the next.
static inline int shell_pace(const Shell *shell) {
    return shell->launch.model == MODEL_CLASSIC ? shell->launch.pace : 1;
}
