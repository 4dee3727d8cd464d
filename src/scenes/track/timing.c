#include "scenes/track/timing.h"

#include "physics/track/follow.h"
#include "scenes/track/clock.h"

// These bound the work for one move, however long it is and however narrow the road.
#define MOST_TICK_STRIDES 200
#define MOST_DRAG_STRIDES 20000

static double whole_time(const LapTime *time) {
    return time->ends[LAP_SECTORS - 1];
}

// When the list is full, the last place holds the best of the laps that did not fit.
void timing_add_lap(const Track *track, LapTime time) {
    TrackState *state = track->state;
    bool best =
        state->best_lap < 0 || whole_time(&time) < whole_time(&track->lap_times[state->best_lap]);
    if (state->lap_count < MOST_LAP_TIMES || best) {
        state->lap_count = int_min(state->lap_count + 1, MOST_LAP_TIMES);
        track->lap_times[state->lap_count - 1] = time;
        state->best_lap = best ? state->lap_count - 1 : state->best_lap;
    }
}

static void complete_lap(Sim *sim, const LapEvents *events, const Car *car) {
    const Track *track = track_of(sim);
    TrackState *state = track->state;
    const Racer *racer = &track->racers[PLAYER];
    LapTime lap = {{events->ends[0], events->ends[1], events->ends[2]}};
    double time = whole_time(&lap), ghost = INFINITY;
    timing_add_lap(track, lap);
    ghost_time(&track->ghost, INFINITY, &ghost);
    ghost_end_lap(&track->ghost, time > 0 && time < ghost, time, car);

    bool unaided = !racer->assisted && !race_is_piloted(racer);
    bool record = unaided && (state->record == 0 || time < state->record);
    state->record = record ? time : state->record;
    const char *remark = record ? ", a new record" : racer->assisted ? ", with help" : "";
    sim_cue(sim, (Cue){CUE_REWARD, car->pos, .size = 2 * CAR_LENGTH * track->course.scale,
                       .strength = record ? 1 : 0.5});
    if (track->goal) {
        int left = racer->lap.finished ? 0 : track->laps - racer->lap.rounds;
        if (left > 0) {
            sim_notice(sim, "Lap in %s. %s", clock_text(time).text,
                       left == 1 ? "Last lap!" : "Keep going!");
        }
    } else if (racer->lap.finished) {
        sim_notice(sim, "Finished in %s%s", clock_text(time).text, remark);
    } else {
        sim_notice(sim, "Lap %d in %s%s", racer->laps, clock_text(time).text, remark);
    }
}

static void tell_player(Sim *sim, const LapEvents *events, const LapMove *move) {
    const Track *track = track_of(sim);
    const Racer *racer = &track->racers[PLAYER];
    Car car = racer->car;
    car.pos = move->to;
    if (events->completed) {
        complete_lap(sim, events, &car);
    } else if (events->lost) {
        sim_notice(sim, "That lap had a shortcut, so it does not count");
    } else if (events->cut) {
        sim_cue(sim, (Cue){CUE_DENIED, car.pos, .strength = 1});
    } else if (events->mended) {
        sim_notice(sim, "Shortcut mended");
    }
    if (events->began) {
        ghost_end_lap(&track->ghost, false, 0, &car);
    }
    if (racer->lap.timed && !racer->lap.cut && !racer->lap.finished) {
        ghost_pass(&track->ghost, lap_along(&racer->lap, &track->course, racer->spot),
                   racer->lap.time, &car);
    }
}

static void apply(Sim *sim, int index, const LapMove *move) {
    const Track *track = track_of(sim);
    Racer *racer = &track->racers[index];
    LapEvents events = lap_move(&racer->lap, &track->course, move);
    racer->spot = move->to_spot;
    racer->laps += events.completed;
    if (index == PLAYER && !track->content->has_duel) {
        tell_player(sim, &events, move);
    }
}

void timing_follow(Sim *sim, int index, Vec2 from, double seconds) {
    const Track *track = track_of(sim);
    if (!track_has_road(track)) {
        return;
    }
    const Centerline *line = &track->course.line;
    const Racer *racer = &track->racers[index];
    Vec2 to = racer->car.pos;
    int strides = scalar_to_int(vec2_distance(from, to) / follow_stride(line) + 1, 1,
                                seconds > 0 ? MOST_TICK_STRIDES : MOST_DRAG_STRIDES);
    LapMove move = {.to = from, .seconds = seconds / strides};
    for (int n = 1; n <= strides; n++) {
        move.from = move.to;
        move.to = n == strides ? to : vec2_lerp(from, to, (double)n / strides);
        move.from_spot = racer->spot;
        move.to_spot =
            vec2_equal(from, to) ? racer->spot : follow_step(line, racer->spot, move.from, move.to);
        apply(sim, index, &move);
    }
}

void timing_jump(Sim *sim, int index, const Landing *landing) {
    const Racer *racer = &track_of(sim)->racers[index];
    apply(sim, index,
          &(LapMove){racer->car.pos, landing->pos, racer->spot, landing->spot, .jump = true});
}
