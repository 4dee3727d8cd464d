#include "scenes/track/duel.h"

#include "scenes/track/camera.h"
#include "scenes/track/grid.h"
#include "scenes/track/race.h"

enum {
    POINT_TICKS = 70,
    MATCH_TICKS = 4 * TICKS_PER_SECOND,
    COUNTDOWN_TICKS = 2 * TICKS_PER_SECOND,
    MOST_STEPS_BACK = 40
};

double duel_strain(const Track *track) {
    return vec2_distance(track->racers[PLAYER].car.pos, track->racers[SECOND_PLAYER].car.pos) /
           (track->content->duel.gap * track->course.scale);
}

bool duel_is_won(const Track *track) {
    return track->entrants[track->contest->scorer].points >= track->content->duel.points;
}

// The nearest place at or behind `progress` where both cars have room, and open road ahead.
static double clear_start(const Track *track, double progress) {
    double step = GRID_SPACING * track->course.scale;
    int clear = 0;
    for (int n = 0; n < MOST_STEPS_BACK; n++) {
        double there = progress - n * step;
        bool has_room = rescue_has_room(&track->course, &(Traffic){0},
                                        grid_abreast(track, there, PLAYER).car.pos) &&
                        rescue_has_room(&track->course, &(Traffic){0},
                                        grid_abreast(track, there, SECOND_PLAYER).car.pos);
        clear = has_room ? clear + 1 : 0;
        if (clear == 4) {
            return there;
        }
    }
    return progress;
}

static void line_up(const Track *track) {
    bool is_new_match = duel_is_won(track);
    double progress = is_new_match
                          ? -GRID_SPACING * track->course.scale
                          : clear_start(track, track->racers[track->contest->scorer].spot.progress);
    for (int i = PLAYER; i <= SECOND_PLAYER; i++) {
        Racer *racer = &track->racers[i];
        Racer fresh = grid_abreast(track, progress, i);
        racer->spot = fresh.spot;
        racer->lap = fresh.lap;
        racer->lane = racer->boost = 0;
        race_put(track, i, fresh.car);
        track->entrants[i].points = is_new_match ? 0 : track->entrants[i].points;
    }
    track->state->wait = COUNTDOWN_TICKS;
    track_camera_cut(track);
}

void duel_judge(Sim *sim) {
    const Track *track = track_of(sim);
    Contest *contest = track->contest;
    track->state->clock += TICK_SECONDS;
    if (contest->pause > 0) {
        if (--contest->pause == 0) {
            line_up(track);
        }
    } else if (duel_strain(track) >= 1) {
        const Racer *first = &track->racers[PLAYER], *second = &track->racers[SECOND_PLAYER];
        contest->scorer = centerline_gap(&track->course.line, first->spot, second->spot) > 0;
        Entrant *entrant = &track->entrants[contest->scorer];
        entrant->points = int_min(entrant->points + 1, MOST_POINTS);
        contest->pause = duel_is_won(track) ? MATCH_TICKS : POINT_TICKS;
        sim_cue(sim, (Cue){CUE_REWARD, track->racers[contest->scorer].car.pos,
                           .size = 3 * CAR_LENGTH * track->course.scale, .strength = 1});
    }
}
