#include "app/session/finale.h"

#include "base/ease.h"
#include "sim/kind.h"

#define SLOWEST_PACE 0.22
#define CLOSING_RATE 7.0 // a second
#define LONGEST_FRAME 0.25

// In ticks. Time is slowest within HELD of the hit, and back to its usual pace beyond EASED.
enum {
    HELD = 7,
    EASED = 18,
    LONGEST_WAIT = 150, // from a deciding hit to its verdict
    REPLAY_LEAD = 170,
    AFTERMATH = 70,
};

// Looking ahead costs up to this many ticks a frame, so only small scenes get it. The others slow
// down from the hit on.
enum {
    LOOK_EFFORT = 8,
    LARGEST_LOOKED_AT = 1 << 20 // bytes of a snapshot
};

void finale_free(Finale *finale) {
    timeline_free(&finale->spare);
    *finale = (Finale){0};
}

static bool is_decisive(CueType type) {
    return type == CUE_BURST || type == CUE_BOOM || type == CUE_REWARD || type == CUE_SPLASH;
}

// For a scene that has just ended.
static Climax find_climax(const Sim *sim) {
    const Cues *cues = sim->cues;
    for (int64_t n = cues->total - 1; n >= 0 && n >= cues->total - CUE_HISTORY; n--) {
        const Cue *cue = &cues->recent[n % CUE_HISTORY];
        if (is_decisive(cue->type) && sim->core->tick - cue->tick <= LONGEST_WAIT) {
            return (Climax){true, cue->size > 0, cue->tick, cue->pos};
        }
    }
    return (Climax){true, .tick = sim->core->tick};
}

static double slowness(const Finale *finale, const Timeline *shown) {
    double away = fabs((double)(timeline_tick(shown) - finale->climax.tick));
    return finale->climax.is_known ? 1 - ease_between(HELD, EASED, away) : 0;
}

double finale_pace(const Finale *finale, const Timeline *run) {
    return scalar_lerp(1, SLOWEST_PACE, slowness(finale, run));
}

static void close_in(Finale *finale, const Timeline *shown, double seconds) {
    finale->closeness =
        scalar_lerp(slowness(finale, shown), finale->closeness, exp(-CLOSING_RATE * seconds));
}

static bool branch(Finale *finale, const Timeline *run, int64_t tick) {
    Error error; // without the memory there is just less to see
    return timeline_branch(&finale->spare, run, run->sim->document, tick, &error);
}

// Plays on as if the player did nothing more, so time slows only for a win that is already theirs.
static void look_ahead(Finale *finale, const Timeline *run) {
    int64_t now = timeline_tick(run);
    bool has_acted = run->recording.actions.count != finale->actions_seen;
    bool is_slowing = slowness(finale, run) > 0;
    finale->actions_seen = run->recording.actions.count;
    if (has_acted) {
        finale->is_ahead = false;
        finale->was_wrong = finale->was_wrong || is_slowing;
        finale->climax.is_known = is_slowing;
    }
    if (has_acted || finale->was_wrong ||
        store_snapshot_size(run->sim->store) > LARGEST_LOOKED_AT) {
        return;
    }
    finale->is_ahead = finale->is_ahead || branch(finale, run, now);
    const Sim *ahead = finale->spare.sim;
    for (int i = 0;
         finale->is_ahead && i < LOOK_EFFORT && ahead->core->tick < now + LONGEST_WAIT + EASED &&
         (ahead->core->status == STATUS_PLAYING || ahead->core->tick < now);
         i++) {
        timeline_step(&finale->spare);
        if (ahead->core->status == STATUS_WON && ahead->core->tick > now) {
            finale->climax = find_climax(ahead);
        }
    }
}

void finale_follow(Finale *finale, const Timeline *run, double seconds) {
    const Sim *sim = run->sim;
    if (!document_is_level(sim->document)) {
        return;
    }
    Status status = (Status)sim->core->status;
    bool is_new_try = status == STATUS_PLAYING &&
                      (finale->ending != STATUS_PLAYING || sim->core->tick < finale->tick_seen);
    if (is_new_try) {
        *finale = (Finale){finale->spare};
    }
    finale->tick_seen = sim->core->tick;
    if (status == STATUS_PLAYING && seconds > 0) {
        look_ahead(finale, run);
    } else if (status != STATUS_PLAYING && finale->ending == STATUS_PLAYING) {
        finale->ending = status;
        finale->end_tick = sim->core->tick;
        finale->climax = find_climax(sim);
        finale->tally = result_reckon(sim);
    } else if (status != STATUS_PLAYING) {
        finale->age += seconds;
    }
    if (finale->showings == 0) {
        close_in(finale, run, seconds);
    }
}

static int64_t replay_start(const Finale *finale) {
    return finale->climax.tick > REPLAY_LEAD ? finale->climax.tick - REPLAY_LEAD : 0;
}

const Timeline *finale_replay_shown(const Finale *finale) {
    bool is_ready = finale->showings > 0 && timeline_tick(&finale->spare) >= replay_start(finale);
    return is_ready ? &finale->spare : NULL;
}

void finale_replay(Finale *finale, const Timeline *run, double seconds, int effort) {
    Timeline *replay = &finale->spare;
    finale->result_age += seconds;
    if (finale->showings == 0 || timeline_tick(replay) >= finale->end_tick + AFTERMATH) {
        finale->showings = branch(finale, run, replay_start(finale)) ? finale->showings + 1 : 0;
        finale->showing_age = finale->owed_ticks = finale->closeness = 0;
    }
    // From the snapshot to the start, in silence. Snapshots are seldom further apart than this.
    for (int i = int_max(effort, KEYFRAME_TICKS);
         i > 0 && finale->showings > 0 && !finale_replay_shown(finale); i--) {
        timeline_step(replay);
        timeline_take_cues(replay);
    }
    if (finale_replay_shown(finale)) {
        finale->showing_age += seconds;
        finale->owed_ticks +=
            scalar_min(seconds, LONGEST_FRAME) * finale_pace(finale, replay) * TICKS_PER_SECOND;
        for (; finale->owed_ticks >= 1 && effort > 0; effort--) {
            timeline_step(replay);
            finale->owed_ticks--;
        }
        finale->owed_ticks = scalar_min(finale->owed_ticks, 1);
        close_in(finale, replay, seconds);
    }
}

void finale_stop_replay(Finale *finale) {
    if (finale->showings > 0) {
        finale->showings = 0;
        finale->result_age = finale->closeness = 0;
    }
}

Spotlight finale_spotlight(const Finale *finale, const Timeline *shown, double blend) {
    const Climax *climax = &finale->climax;
    double since = (double)(timeline_tick(shown) - climax->tick) + blend - 1;
    return (Spotlight){finale->closeness, climax->has_place, climax->place,
                       since / TICKS_PER_SECOND, finale->ending == STATUS_LOST};
}

int64_t finale_last_tick(const Finale *finale, const Timeline *run) {
    int64_t last = finale->end_tick + AFTERMATH;
    return finale->ending != STATUS_PLAYING && last < timeline_tick(run) ? last
                                                                         : timeline_tick(run);
}
