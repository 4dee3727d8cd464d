#include "scenes/track/medals.h"

#include "scenes/track/clock.h"
#include "scenes/track/race.h"

// Times are judged as they are shown, so that 41.004 s does not miss 41.00.
static double as_shown(double seconds) {
    return clock_hundredths(seconds) / 100.0;
}

static double limit_of(const Medals *medals, int stars) {
    return stars == MOST_STARS ? medals->gold : stars == 2 ? medals->silver : medals->bronze;
}

Marks medals_marks(const TrackGoal *goal) {
    Marks own = {0};
    for (int star = 1; star <= MOST_STARS; star++) {
        if (goal->has_places) {
            marks_add(&own, star, COUNTER_PLACE, limit_of(&goal->places, star));
        }
        if (goal->has_times) {
            marks_add(&own, star, COUNTER_SECONDS, as_shown(limit_of(&goal->times, star)));
        }
    }
    return goal_marks(&goal->marks, &own);
}

const char *medals_name(int stars) {
    static const char *const names[MOST_STARS] = {"Bronze", "Silver", "Gold"};
    return names[stars - 1];
}

static double tightest_mark(const Track *track, int stars, Counter counter) {
    double limit = INFINITY;
    for (const Mark *mark = track->marks.of; mark < track->marks.of + track->marks.count; mark++) {
        if (mark->star == stars && mark->counter == (int32_t)counter) {
            limit = scalar_min(limit, mark->limit);
        }
    }
    return limit;
}

double medals_time_limit(const Track *track) {
    return tightest_mark(track, 1, COUNTER_SECONDS);
}

GoalText medals_demand(const Track *track, int stars) {
    double place = tightest_mark(track, stars, COUNTER_PLACE);
    double time = tightest_mark(track, stars, COUNTER_SECONDS);
    GoalText demand;
    snprintf(demand.text, sizeof demand.text, "%s%s%s",
             isfinite(place) ? race_ordinal(scalar_to_int(place, 1, MAX_CARS)) : "",
             isfinite(place) && isfinite(time) ? " in " : "",
             isfinite(time)    ? clock_text(time).text
             : isfinite(place) ? ""
                               : "a finish");
    return demand;
}

int medals_stars(const Track *track, double time, int place) {
    return goal_stars(&track->marks,
                      &(Counters){{[COUNTER_SECONDS] = as_shown(time), [COUNTER_PLACE] = place}});
}

int medals_finishers(const Track *track) {
    int count = 0;
    for (int i = 0; i < track->state->cars; i++) {
        count += track->racers[i].finish > 0;
    }
    return count;
}

int medals_in_reach(const Track *track) {
    double finish = track->racers[PLAYER].finish;
    return finish > 0 ? medals_stars(track, finish, race_position(track, PLAYER))
                      : medals_stars(track, track->state->clock, medals_finishers(track) + 1);
}

static void wave_flag(const Track *track, Racer *racer) {
    const Lap *lap = &racer->lap;
    if (racer->finish > 0 || !(lap->finished || lap->rounds >= track->laps)) {
        return;
    }
    // On a circuit the next lap's clock began at the line, within the tick.
    double time = lap->finished ? lap->time : track->state->clock - lap->time;
    racer->finish = scalar_max(time, TICK_SECONDS);
}

static void win(Sim *sim, int stars) {
    const Track *track = track_of(sim);
    const Racer *racer = &track->racers[PLAYER];
    Verdict verdict = {STATUS_WON, stars, racer->finish, .lower_is_better = true};
    ClockText time = clock_text(racer->finish);
    char place[32] = "", next[64] = "";
    if (track->state->cars > 1) {
        snprintf(place, sizeof place, "%s of %d in ", race_ordinal(race_position(track, PLAYER)),
                 (int)track->state->cars);
    }
    if (stars < MOST_STARS) {
        snprintf(next, sizeof next, " %s takes %.40s.", medals_name(stars + 1),
                 medals_demand(track, stars + 1).text);
    }
    snprintf(verdict.score_text, sizeof verdict.score_text, "%s", time.text);
    snprintf(verdict.summary, sizeof verdict.summary, "%s medal: %s%s.%s", medals_name(stars),
             place, time.text, next);
    sim_notice(sim, "%s medal!", medals_name(stars));
    sim_conclude(sim, &verdict);
}

static void lose(Sim *sim) {
    const Track *track = track_of(sim);
    const Racer *racer = &track->racers[PLAYER];
    bool late = medals_stars(track, track->state->clock, 1) == 0;
    double left = track->laps * track->course.line.length -
                  lap_race_distance(&racer->lap, &track->course, racer->spot);
    track->picture->final_clock = scalar_min(track->state->clock, medals_time_limit(track));
    Verdict verdict = {STATUS_LOST, .lower_is_better = true};
    snprintf(verdict.summary, sizeof verdict.summary, "%s, with %.0f m to go. Bronze takes %.40s.",
             late ? "Out of time" : "Rivals took the medals", ceil(scalar_max(left, 0)),
             medals_demand(track, 1).text);
    sim_notice(sim, "%s", late ? "Out of time" : "Rivals took the medals");
    sim_cue(sim, (Cue){CUE_DENIED, racer->car.pos, .strength = 1});
    sim_conclude(sim, &verdict);
}

void medals_run_clock(const Track *track) {
    track->state->clock += TICK_SECONDS;
    for (int i = 0; i < track->state->cars; i++) {
        wave_flag(track, &track->racers[i]);
    }
}

void medals_judge(Sim *sim) {
    const Track *track = track_of(sim);
    int before = medals_in_reach(track);
    medals_run_clock(track);
    if (sim->core->status != STATUS_PLAYING) {
        return;
    }
    int stars = medals_in_reach(track);
    if (stars == 0) {
        lose(sim);
    } else if (track->racers[PLAYER].finish > 0) {
        win(sim, stars);
    } else if (stars < before) {
        sim_notice(sim, "%s has gone. %s takes %s", medals_name(before), medals_name(stars),
                   medals_demand(track, stars).text);
    }
}

void medals_restore(Sim *sim) {
    const Track *track = track_of(sim);
    if (track->goal->won && track->racers[PLAYER].finish > 0 && medals_in_reach(track) > 0) {
        win(sim, medals_in_reach(track));
    }
}
