// From a document to the start of a race, and from a running race back to a document.
#include "scenes/track/hooks.h"

#include "base/hash.h"
#include "physics/track/follow.h"
#include "scenes/track/camera.h"
#include "scenes/track/championship.h"
#include "scenes/track/grid.h"
#include "scenes/track/medals.h"
#include "scenes/track/race.h"
#include "scenes/track/timing.h"
#include "scenes/track/venue.h"

#include <string.h>

static Racer racer_from(const Track *track, const CarRecord *record) {
    const Centerline *line = &track->course.line;
    Racer racer = record->racer;
    Vec2 pos = racer.car.pos;
    if (track_has_road(track)) {
        racer.spot = record->has_progress
                         ? follow_step(line, centerline_at(line, record->progress), pos, pos)
                         : centerline_nearest(line, pos);
    }
    racer.lap = record->has_lap ? racer.lap : lap_start(&track->course, racer.spot);
    racer.assisted = racer.assisted || racer.autopilot;
    return racer;
}

// What the file says of a car, or NULL.
static const CarRecord *written_car(const TrackContent *content, int index) {
    if (index == PLAYER) {
        return content->has_car ? &content->car : NULL;
    }
    if (content->has_duel) {
        return content->has_second_car ? &content->second_car : NULL;
    }
    const CarRecord *records = content->rival_cars.items;
    return index <= content->rival_cars.count ? &records[index - 1] : NULL;
}

static Racer starter(const Track *track, int index) {
    const CarRecord *record = written_car(track->content, index);
    if (track->content->has_duel) {
        return record ? racer_from(track, record)
                      : grid_abreast(track, -GRID_SPACING * track->course.scale, index);
    }
    if (index != PLAYER) {
        Racer racer = record ? racer_from(track, record) : grid_first_free(track, index);
        racer.autopilot = racer.assisted = true;
        return racer;
    }
    return record ? racer_from(track, record) : grid_start_line(track);
}

// Whether the scene has any rule that keeps state in Entrants or in the Contest.
static bool has_entrants(const TrackContent *content) {
    return content->drifting || content->slipstream || content->venue.ramps.count > 0 ||
           content->championship.count > 0 || content->has_duel;
}

static uint64_t hash_entrant(uint64_t hash, const Entrant *entrant) {
    double values[] = {entrant->drift.amount, entrant->drift.charge, entrant->air,
                       entrant->flight,       entrant->tow,          entrant->points,
                       entrant->place,        entrant->handbrake};
    return hash_bytes(hash, values, sizeof values);
}

static uint64_t hash_entrants(uint64_t hash, const void *context) {
    const Track *track = context;
    for (int i = 0; i < track->state->cars; i++) {
        hash = hash_entrant(hash, &track->entrants[i]);
    }
    int32_t values[] = {track->contest->race, track->contest->pause, track->contest->scorer};
    return hash_bytes(hash, values, sizeof values);
}

static void create_shared(Store *store, Track *track) {
    TrackState *state = track->state = store_state(store, sizeof *state);
    track->racers = store_state_list(store, MAX_CARS, sizeof(Racer), &state->cars);
    track->lap_times = store_state_list(store, MOST_LAP_TIMES, sizeof(LapTime), &state->lap_count);
    track->picture = store_picture(store, sizeof *track->picture);
    track->skids = skids_create(store);
    track->dust = dust_create(store);
    track->entrants = store_picture(store, MAX_CARS * sizeof(Entrant));
    track->contest = store_picture(store, sizeof(Contest));
    if (has_entrants(track->content)) {
        store_hash_with(store, hash_entrants, track);
        *track->contest = track->content->has_contest ? track->content->contest : (Contest){0};
    }
}

// Each race has a world of its own, with a ball for every car.
static void enter_car(Track *tracks, int index) {
    const Track *present = &tracks[tracks->contest->race];
    const TrackContent *content = present->content;
    const CarRecord *record = written_car(content, index);
    Racer racer = starter(present, index);
    for (Track *track = tracks; track <= tracks + content->championship.count; track++) {
        Ball ball = race_ball(track, &racer.car);
        racer.ball = world_ball_id(track->world, world_add_ball(track->world, &ball));
        track->starters[index] = racer;
    }
    present->racers[present->state->cars++] = present->starters[index];
    present->entrants[index] = record && has_entrants(content) ? record->entrant : (Entrant){0};
    present->picture->looks[index] = (CarLook){.pos = racer.car.pos, .angle = racer.car.angle};
}

void *track_start(Sim *sim, Store *store) {
    const TrackContent *content = sim->document->content;
    const LaterRace *later = content->championship.items;
    Track *tracks = sim->scene =
        store_scratch(store, 1 + content->championship.count, sizeof(Track));
    *tracks = (Track){content, .laps = content->goal.laps,
                      .goal = content->has_goal ? &content->goal : NULL,
                      .marks = medals_marks(&content->goal)};
    venue_build(tracks, store, &content->venue, sim->corrections);
    create_shared(store, tracks);
    for (int i = 0; i < content->championship.count; i++) {
        tracks[i + 1] = *tracks;
        tracks[i + 1].laps = later[i].laps;
        venue_build(&tracks[i + 1], store, &later[i].venue, sim->corrections);
    }

    const Track *track = track_of(sim);
    TrackState *state = track->state;
    state->record = content->has_record ? content->record : 0;
    state->clock = content->clock;
    state->idle = (content->has_goal || content->has_duel) && content->clock == 0;
    state->best_lap = -1;
    state->wait = scalar_to_int(content->countdown * TICKS_PER_SECOND + 0.5, 0, INT32_MAX);
    for (int i = 0; i < content->lap_times.count; i++) {
        timing_add_lap(track, ((const LapTime *)content->lap_times.items)[i]);
    }
    for (int i = 0; i <= content->rivals + content->has_duel; i++) {
        enter_car(tracks, i);
    }
    race_note_help(sim, track);
    track_camera_cut(track);
    if (track_is_championship(track)) {
        championship_restore(sim);
    } else if (track->goal) {
        medals_restore(sim);
    }
    return tracks;
}

static CarRecord record_of(const Track *track, int index) {
    const Racer *racer = &track->racers[index];
    const Trouble *trouble = &racer->trouble;
    CarRecord record = {*racer, track->entrants[index], .progress = racer->spot.progress};
    record.has_trouble = trouble->far + trouble->wet + trouble->stuck + trouble->backward > 0;
    if (track_has_road(track)) {
        Spot nearest = centerline_nearest(&track->course.line, racer->car.pos);
        record.has_progress = nearest.segment != racer->spot.segment;
        record.has_lap = true;
    }
    return record;
}

static bool is_untouched(const Track *track) {
    for (int i = 0; has_entrants(track->content) && i < track->state->cars; i++) {
        const CarRecord *record = written_car(track->content, i);
        if (hash_entrant(0, &track->entrants[i]) !=
            hash_entrant(0, record ? &record->entrant : &(Entrant){0})) {
            return false;
        }
    }
    return memcmp((const char *)track->racers, (const char *)track->starters,
                  (size_t)track->state->cars * sizeof(Racer)) == 0;
}

bool track_capture(const Sim *sim, Document *document) {
    const Track *track = track_of(sim);
    const TrackState *state = track->state;
    TrackContent *content = document->content;
    content->countdown = (double)state->wait / TICKS_PER_SECOND;
    content->clock = state->clock;
    content->goal.won = sim->core->status == STATUS_WON;
    content->contest = *track->contest;
    content->has_contest =
        content->contest.race + content->contest.pause + content->contest.scorer > 0;
    // Cars that nothing has happened to stay as the file had them, on the grid if it gave none.
    if (is_untouched(track)) {
        return true;
    }
    if (!list_resize(&content->rival_cars, content->rivals, sizeof(CarRecord)) ||
        !list_resize(&content->lap_times, state->lap_count, sizeof(LapTime))) {
        return false;
    }
    content->car = record_of(track, PLAYER);
    content->has_car = true;
    if (content->has_duel) {
        content->second_car = record_of(track, SECOND_PLAYER);
        content->has_second_car = true;
    }
    for (int i = 1; i <= content->rivals; i++) {
        ((CarRecord *)content->rival_cars.items)[i - 1] = record_of(track, i);
    }
    for (int i = 0; i < state->lap_count; i++) {
        ((LapTime *)content->lap_times.items)[i] = track->lap_times[i];
    }
    content->record = state->record;
    content->has_record = state->record > 0;
    return true;
}
