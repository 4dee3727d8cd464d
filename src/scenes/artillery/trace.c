#include "scenes/artillery/trace.h"

enum {
    FIRST_STRIDE = 3, // a twentieth of a second, so that its doublings are round times too
    FORECAST_PIECES = 4000
};

static void trajectory_start(Trajectory *trajectory, const Shell *shell) {
    trajectory->points[0] = trajectory->head = shell_position(shell);
    trajectory->count = 1;
    trajectory->first_tick = shell->ticks;
    trajectory->stride = shell->launch.model == MODEL_CLASSIC ? shell->launch.pace : FIRST_STRIDE;
}

static void trajectory_follow(Trajectory *trajectory, const Shell *shell, Vec2 point) {
    trajectory->head = point;
    // Classic points belong on whole steps, also when a saved shell was loaded between two.
    int64_t origin = trajectory->first_tick - trajectory->first_tick % shell_pace(shell);
    if (shell->fate != SHELL_FLYING || (shell->ticks - origin) % trajectory->stride != 0) {
        return;
    }
    if (trajectory->count == TRAJECTORY_POINTS) {
        for (size_t i = 1; i < TRAJECTORY_POINTS / 2; i++) {
            trajectory->points[i] = trajectory->points[2 * i];
        }
        trajectory->count = TRAJECTORY_POINTS / 2;
        trajectory->stride *= 2;
    }
    trajectory->points[trajectory->count++] = point;
}

void trace_start(Trace *trace, const Shell *shell, int64_t serial) {
    Vec2 pos = shell_position(shell);
    *trace = (Trace){.launch = shell->launch, .bounds = {pos, pos}, .peak = pos, .serial = serial};
    trajectory_start(&trace->trajectory, shell);
}

void trace_follow(Trace *trace, const Shell *shell) {
    Vec2 pos = shell_position(shell);
    trajectory_follow(&trace->trajectory, shell, pos);
    trace->bounds = box_include(trace->bounds, pos);
    trace->peak = pos.y > trace->peak.y ? pos : trace->peak;
    trace->fate = (ShellFate)shell->fate;
}

void exact_trace_start(ExactTrace *reference, const Shell *shell) {
    *reference = (ExactTrace){.exact = exact_start(shell)};
    trajectory_start(&reference->trajectory, shell);
}

void exact_trace_follow(ExactTrace *reference, const Shell *shell) {
    exact_follow(&reference->exact, shell);
    trajectory_follow(&reference->trajectory, shell, reference->exact.pos);
    if (shell->ticks % shell_pace(shell) == 0 || shell->fate == SHELL_BURST) {
        reference->error = vec2_distance(reference->exact.pos, shell_position(shell));
        reference->worst_error = scalar_max(reference->worst_error, reference->error);
    }
}

void forecast_fly(Forecast *forecast, const Shell *shell, const Terrain *terrain, int ticks) {
    Shell *copy = &forecast->shell;
    *copy = *shell;
    trace_start(&forecast->trace, copy, 0);
    exact_trace_start(&forecast->reference, copy);
    for (int i = 0; i < ticks && copy->fate == SHELL_FLYING; i++) {
        shell_step(copy, &shell->air, terrain);
        trace_follow(&forecast->trace, copy);
        exact_trace_follow(&forecast->reference, copy);
        if (copy->pieces - shell->pieces > FORECAST_PIECES) {
            break;
        }
    }
}
