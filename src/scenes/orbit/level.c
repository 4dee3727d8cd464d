#include "scenes/orbit/level.h"

#include <stdio.h>

static double clock_seconds(const Sim *sim, const Ride *ride) {
    int64_t tick = sim->core->status == STATUS_PLAYING ? sim->core->tick : ride->picture->end_tick;
    return ride->clockwork->keys->goal.elapsed + (double)tick / TICKS_PER_SECOND;
}

static int lives_left(const Ride *ride) {
    return ride->clockwork->keys->goal.lives - ride->state->crashes;
}

bool orbit_level_home_is_open(const Clockwork *clockwork) {
    return !clockwork->keys->has_goal ||
           clockwork_stars_taken(clockwork) >= clockwork->keys->goal.stars;
}

static Verdict win(const Clockwork *clockwork, double seconds) {
    int missed = clockwork->keys->stars.count - clockwork_stars_taken(clockwork);
    double par = clockwork->keys->goal.par;
    Verdict verdict = {STATUS_WON, .score = seconds + missed * LEVEL_STAR_PENALTY,
                       .lower_is_better = true};
    snprintf(verdict.score_text, sizeof verdict.score_text, "%.2f s", verdict.score);
    if (missed > 0) {
        verdict.stars = 1;
        snprintf(verdict.summary, sizeof verdict.summary,
                 "Home in %.2f s, plus %g s for %d star%s left behind. Collect them all for the "
                 "next award.",
                 seconds, missed * LEVEL_STAR_PENALTY, missed, missed == 1 ? "" : "s");
    } else {
        verdict.stars = seconds <= par ? 3 : 2;
        snprintf(verdict.summary, sizeof verdict.summary,
                 seconds <= par ? "Home with every star, inside the par of %g s."
                                : "Home with every star. Do it within %g s for the third.",
                 par);
    }
    return verdict;
}

static Verdict loss(const Clockwork *clockwork) {
    Verdict verdict = {STATUS_LOST, .lower_is_better = true};
    snprintf(verdict.summary, sizeof verdict.summary,
             "Out of lives, with %d of %d stars. The dotted line shows where you will fly.",
             clockwork_stars_taken(clockwork), clockwork->keys->stars.count);
    return verdict;
}

void orbit_level_judge(Sim *sim, const Ride *ride) {
    const Clockwork *clockwork = ride->clockwork;
    const RideState *state = ride->state;
    if (!clockwork->keys->has_goal || sim->core->status != STATUS_PLAYING) {
        return;
    }
    ride->picture->end_tick = sim->core->tick;
    bool is_home =
        state->phase == RIDE_HOLDING && clockwork_ring_keys(clockwork->keys, state->ring)->home;
    if (lives_left(ride) <= 0) {
        Verdict verdict = loss(clockwork);
        sim_conclude(sim, &verdict);
    } else if (is_home && orbit_level_home_is_open(clockwork)) {
        Verdict verdict = win(clockwork, clock_seconds(sim, ride));
        sim_conclude(sim, &verdict);
        sim_cue(sim, (Cue){CUE_REWARD, clockwork->sweeps[state->ring].pos,
                           .size = 2 * clockwork->mounts[state->ring].radius, .strength = 1});
    } else if (is_home && state->phase_ticks == 0) {
        int lacking = clockwork->keys->goal.stars - clockwork_stars_taken(clockwork);
        sim_notice(sim, "Home opens after %d more star%s", lacking, lacking == 1 ? "" : "s");
        sim_cue(sim, (Cue){CUE_DENIED, state->sweep.pos, .strength = 0.5});
    }
}

// A lost level is saved with one life, to play on from there.
void orbit_level_capture(const Sim *sim, const Ride *ride, GoalKeys *goal) {
    if (ride->clockwork->keys->has_goal) {
        goal->lives = int_max(lives_left(ride), 1);
        goal->elapsed = scalar_min(clock_seconds(sim, ride), CLOCKWORK_LONGEST_TIME);
    }
}

void orbit_level_hud(const Sim *sim, const Ride *ride, Hud *hud) {
    const ClockworkKeys *keys = ride->clockwork->keys;
    hud_figure(hud, "Stars", "%d of %d", clockwork_stars_taken(ride->clockwork), keys->stars.count);
    if (keys->has_goal) {
        hud_figure(hud, "Lives", "%d", lives_left(ride));
        hud_figure(hud, "Time", "%.1f s", clock_seconds(sim, ride));
        hud_figure(hud, "Par", "%g s", keys->goal.par);
    } else {
        hud_figure(hud, "Crashes", "%d", ride->state->crashes);
    }
}
