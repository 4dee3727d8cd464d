#include "scenes/artillery/trace.h"

enum {
    FIRST_STRIDE = 3, // a twentieth of a second, so that its doublings are round times too
    FORECAST_PIECES = 4000
};

static void course_start(Course *course, const Shell *shell) {
    course->points[0] = course->head = shell_position(shell);
    course->count = 1;
    course->first_tick = shell->ticks;
    course->stride = shell->launch.model == MODEL_CLASSIC ? shell->launch.pace : FIRST_STRIDE;
}

static void course_follow(Course *course, const Shell *shell, Vec2 point) {
    course->head = point;
    // Classic points belong on whole steps, also when a saved shell was loaded between two.
    int64_t origin = course->first_tick - course->first_tick % shell_pace(shell);
    if (shell->fate != SHELL_FLYING || (shell->ticks - origin) % course->stride != 0) {
        return;
    }
    if (course->count == COURSE_POINTS) {
        for (size_t i = 1; i < COURSE_POINTS / 2; i++) {
            course->points[i] = course->points[2 * i];
        }
        course->count = COURSE_POINTS / 2;
        course->stride *= 2;
    }
    course->points[course->count++] = point;
}

void trace_start(Trace *trace, const Shell *shell, int64_t serial) {
    Vec2 pos = shell_position(shell);
    *trace = (Trace){.launch = shell->launch, .bounds = {pos, pos}, .peak = pos, .serial = serial};
    course_start(&trace->course, shell);
}

void trace_follow(Trace *trace, const Shell *shell) {
    Vec2 pos = shell_position(shell);
    course_follow(&trace->course, shell, pos);
    trace->bounds = box_include(trace->bounds, pos);
    trace->peak = pos.y > trace->peak.y ? pos : trace->peak;
    trace->fate = (ShellFate)shell->fate;
}

void study_start(Study *study, const Shell *shell) {
    *study = (Study){.exact = exact_start(shell)};
    course_start(&study->course, shell);
}

void study_follow(Study *study, const Shell *shell) {
    exact_follow(&study->exact, shell);
    course_follow(&study->course, shell, study->exact.pos);
    if (shell->ticks % shell_pace(shell) == 0 || shell->fate == SHELL_BURST) {
        study->error = vec2_distance(study->exact.pos, shell_position(shell));
        study->worst_error = scalar_max(study->worst_error, study->error);
    }
}

void forecast_fly(Forecast *forecast, const Shell *shell, const Terrain *terrain, int ticks) {
    Shell *copy = &forecast->shell;
    *copy = *shell;
    trace_start(&forecast->trace, copy, 0);
    study_start(&forecast->study, copy);
    for (int i = 0; i < ticks && copy->fate == SHELL_FLYING; i++) {
        shell_step(copy, &shell->air, terrain);
        trace_follow(&forecast->trace, copy);
        study_follow(&forecast->study, copy);
        if (copy->pieces - shell->pieces > FORECAST_PIECES) {
            break;
        }
    }
}
