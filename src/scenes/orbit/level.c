#include "scenes/orbit/level.h"

#include <stdio.h>

static double clock_seconds(const Sim *sim, const Ride *ride) {
    int64_t tick = sim->core->status == STATUS_PLAYING ? sim->core->tick : ride->picture->end_tick;
    return ride->clockwork->keys->goal.elapsed + (double)tick / TICKS_PER_SECOND;
}

static int lives_left(const Ride *ride) {
    return ride->clockwork->keys->goal.lives - ride->state->crashes;
}

static Verdict win(const Clockwork *clockwork, const Marks *marks, const Counters *counters) {
    int missed = clockwork->keys->stars.count - clockwork_stars_taken(clockwork);
    double seconds = counters->of[COUNTER_SECONDS], penalty = missed * LEVEL_STAR_PENALTY;
    char deed[96] = "Home with every star.";
    if (missed > 0) {
        snprintf(deed, sizeof deed, "Home in %.2f s, plus %g s for %d star%s left behind.", seconds,
                 penalty, missed, missed == 1 ? "" : "s");
    }
    Verdict verdict = goal_win(marks, counters, COUNTER_SECONDS, deed);
    verdict.score += penalty;
    snprintf(verdict.score_text, sizeof verdict.score_text, "%.2f s", verdict.score);
    return verdict;
}

static Verdict loss(const Clockwork *clockwork) {
    Verdict verdict = {STATUS_LOST, .lower_is_better = true};
    snprintf(verdict.summary, sizeof verdict.summary,
             "Out of lives, with %d of %d stars. The dotted line shows where you will fly.",
             clockwork_stars_taken(clockwork), clockwork->keys->stars.count);
    return verdict;
}

static void judge_climb(Sim *sim, const Ride *ride, const ClimbState *climb) {
    if (lives_left(ride) <= 0 || ride->clockwork->keys->goal.won) {
        char deed[64];
        snprintf(deed, sizeof deed, "Ring %d, with a chain of %d.", climb->height,
                 climb->longest_chain);
        Marks marks = clockwork_marks(ride->clockwork->keys);
        Counters counters = {{[COUNTER_POINTS] = climb->score}};
        Verdict verdict = goal_end_run(&marks, &counters, COUNTER_POINTS, deed);
        sim_conclude(sim, &verdict);
    }
}

void orbit_level_judge(Sim *sim, const Ride *ride, const Climb *climb) {
    const Clockwork *clockwork = ride->clockwork;
    const RideState *state = ride->state;
    if (!clockwork->keys->has_goal || sim->core->status != STATUS_PLAYING) {
        return;
    }
    ride->picture->end_tick = sim->core->tick;
    if (climb) {
        judge_climb(sim, ride, climb->state);
        return;
    }
    bool is_home = state->phase == RIDE_HOLDING && clockwork->mounts[state->ring].home;
    int lacking = clockwork_stars_lacking(clockwork);
    Marks marks = clockwork_marks(clockwork->keys);
    Counters counters = {{[COUNTER_PICKUPS] = clockwork_stars_taken(clockwork),
                          [COUNTER_SECONDS] = clock_seconds(sim, ride)}};
    if (lives_left(ride) <= 0) {
        Verdict verdict = loss(clockwork);
        sim_conclude(sim, &verdict);
    } else if (goal_broken_mark(&marks, &counters)) {
        Verdict verdict = {STATUS_LOST, .lower_is_better = true};
        snprintf(verdict.summary, sizeof verdict.summary, "%s", goal_shortfall(&marks).text);
        sim_conclude(sim, &verdict);
    } else if (is_home && lacking == 0) {
        Verdict verdict = win(clockwork, &marks, &counters);
        sim_conclude(sim, &verdict);
        sim_cue(sim, (Cue){CUE_REWARD, clockwork->sweeps[state->ring].pos,
                           .size = 2 * clockwork->mounts[state->ring].radius, .strength = 1});
    } else if (is_home && state->phase_ticks == 0) {
        sim_notice(sim, "Home opens after %d more star%s", lacking, lacking == 1 ? "" : "s");
        sim_cue(sim, (Cue){CUE_DENIED, state->sweep.pos, .strength = 0.5});
    }
}

// A lost level is saved with one life, to play on from there.
void orbit_level_capture(const Sim *sim, const Ride *ride, GoalKeys *goal) {
    if (ride->clockwork->keys->has_goal) {
        goal->won = sim->core->status == STATUS_WON;
        goal->lives = int_max(lives_left(ride), 1);
        goal->elapsed = scalar_min(clock_seconds(sim, ride), CLOCKWORK_LONGEST_TIME);
    }
}

void orbit_level_hud(const Sim *sim, const Ride *ride, const Climb *climb, Hud *hud) {
    if (climb && sim->core->status != STATUS_PLAYING) {
        hud_figure(hud, "Score", "%d", climb->state->score);
        hud_figure(hud, "Ring", "%d", climb->state->height);
        hud_figure(hud, "Longest chain", "%d", climb->state->longest_chain);
        return;
    }
    if (climb) {
        hud_figure(hud, "Score", "%d", climb->state->score);
        hud_figure(hud, "Lives", "%d", lives_left(ride));
        hud_figure(hud, "Multiplier", "×%d", climb_multiplier(climb->state));
        hud_figure(hud, "Ring", "%d", climb->state->height);
        hud_figure(hud, "Chain", "%d", climb->state->chain);
        return;
    }
    const ClockworkKeys *keys = ride->clockwork->keys;
    hud_figure(hud, "Stars", "%d of %d", clockwork_stars_taken(ride->clockwork), keys->stars.count);
    if (keys->has_goal) {
        hud_figure(hud, "Lives", "%d", lives_left(ride));
        hud_figure(hud, "Time", "%.1f s", clock_seconds(sim, ride));
        Marks marks = clockwork_marks(keys);
        for (const Mark *mark = marks.of; mark < marks.of + marks.count; mark++) {
            if (mark->star == MOST_STARS && mark->counter == COUNTER_SECONDS) {
                hud_figure(hud, "Par", "%g s", mark->limit);
            }
        }
    } else {
        hud_figure(hud, "Crashes", "%d", ride->state->crashes);
    }
}
