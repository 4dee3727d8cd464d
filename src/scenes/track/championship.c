#include "scenes/track/championship.h"

#include "scenes/track/camera.h"
#include "scenes/track/grid.h"
#include "scenes/track/medals.h"
#include "scenes/track/race.h"

#include <stdio.h>

enum {
    PAUSE_TICKS = 4 * TICKS_PER_SECOND,
    COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND
};

int championship_points(int place) {
    static const int points[MAX_CARS + 1] = {0, 10, 8, 6, 5, 4, 3, 2, 1};
    return points[place];
}

int championship_standing(const Track *track, int index) {
    const Entrant *own = &track->entrants[index];
    int standing = 1;
    for (int i = 0; i < track->state->cars; i++) {
        const Entrant *other = &track->entrants[i];
        standing += other->points != own->points ? other->points > own->points
                    : other->place != own->place ? other->place < own->place
                                                 : i < index;
    }
    return standing;
}

static bool is_last_race(const Track *track) {
    return track->contest->race == track->content->championship.count;
}

// Cars that are still out keep the order that they are in.
static void classify(const Track *track) {
    for (int i = 0; i < track->state->cars; i++) {
        Entrant *entrant = &track->entrants[i];
        entrant->place = race_position(track, i);
        entrant->points =
            int_min(entrant->points + championship_points(entrant->place), MOST_POINTS);
    }
    track->picture->final_clock = track->state->clock;
}

static void conclude(Sim *sim) {
    const Track *track = track_of(sim);
    int standing = championship_standing(track, PLAYER), points = track->entrants[PLAYER].points;
    int stars = medals_stars(track, 0, standing);
    Verdict verdict = {stars > 0 ? STATUS_WON : STATUS_LOST, stars,
                       .score = stars > 0 ? points : 0};
    char next[64] = "";
    if (stars < MOST_STARS) {
        snprintf(next, sizeof next, " %s takes %.40s.", medals_name(stars + 1),
                 medals_demand(track, stars + 1).text);
    }
    snprintf(verdict.score_text, sizeof verdict.score_text, "%d points", points);
    snprintf(verdict.summary, sizeof verdict.summary,
             "%s of %d in the championship, with %d points.%s", race_ordinal(standing),
             (int)track->state->cars, points, next);
    sim_conclude(sim, &verdict);
}

// The leader of the standings starts last.
static void line_up(Sim *sim) {
    const Track *last = track_of(sim);
    TrackState *state = last->state;
    last->contest->race++;
    const Track *track = track_of(sim);
    for (int i = 0; i < state->cars; i++) {
        Racer *racer = &track->racers[i];
        Racer fresh = grid_slot(track, state->cars + 1 - championship_standing(track, i));
        fresh.held = racer->held;
        fresh.autopilot = racer->autopilot;
        fresh.assisted = racer->assisted;
        fresh.resets = racer->resets;
        fresh.ball = track->starters[i].ball;
        *racer = fresh;
        race_put(track, i, fresh.car);
    }
    for (int i = 0; i < state->cars; i++) {
        track->entrants[i].place = 0;
    }
    *state =
        (TrackState){.best_lap = -1, .wait = COUNTDOWN_TICKS, .cars = state->cars, .idle = true};
    skids_clear(&track->skids);
    track_camera_cut(track);
}

void championship_judge(Sim *sim) {
    const Track *track = track_of(sim);
    medals_run_clock(track);
    bool is_over =
        track->racers[PLAYER].finish > 0 || medals_finishers(track) == track->state->cars - 1;
    if (is_over && track->entrants[PLAYER].place == 0) {
        classify(track);
        track->contest->pause = is_last_race(track) ? 0 : PAUSE_TICKS;
    }
    if (track->entrants[PLAYER].place == 0 || sim->core->status != STATUS_PLAYING) {
        return;
    }
    if (is_last_race(track)) {
        conclude(sim);
    } else if (track->contest->pause > 1) {
        track->contest->pause--;
    } else {
        track->contest->pause = 0;
        line_up(sim);
    }
}

void championship_restore(Sim *sim) {
    const Track *track = track_of(sim);
    track->picture->final_clock = track->state->clock;
    if (track->goal->won && is_last_race(track) && track->entrants[PLAYER].place > 0) {
        conclude(sim);
    }
}
