#include "scenes/track/drivers.h"

#include "scenes/track/race.h"

// A rival's form changes this often, for a full-size car, and by up to this share of its pace.
#define FORM_METRES 160.0
#define FORM 0.03

// Rivals far ahead of the player ease off, and those behind try harder, by these shares at most.
#define EASING 0.06
#define CHASING 0.04

// The quickest is not on pole, so that the field has passing to do.
static const Character characters[MAX_CARS] = {
    {"Amber", {255, 150, 20, 255}, 1, 1, 0, true},
    {"Sky", {60, 170, 245, 255}, 0.97, 0.4, 1, false},
    {"Fern", {20, 190, 130, 255}, 1, 1, 0.5, true},
    {"Rosa", {245, 125, 190, 255}, 0.92, 0.8, 0.3, true},
    {"Pearl", {240, 242, 246, 255}, 0.95, 0.5, 0.7, false},
    {"Indigo", {95, 85, 220, 255}, 0.89, 0.3, 1, true},
    {"Ruby", {205, 35, 55, 255}, 0.935, 1, 0.2, true},
    {"Slate", {105, 118, 135, 255}, 0.87, 0.5, 0.6, false},
};

const Character *drivers_character(int index) {
    return &characters[index];
}

const char *drivers_name(const Track *track, int index) {
    return index == PLAYER && !track->content->has_duel ? "You" : characters[index].name;
}

Driving drivers_race(const Track *track, int index, const CarModel *model, double pace,
                     double *lane) {
    const Character *character = &characters[index];
    Traffic traffic = race_traffic(track, index);
    Racecraft driver = {{&track->course, &traffic, model, .pace = pace},
                        &track->racing_line,
                        character->attack,
                        character->defence,
                        character->drifts && track->content->drifting};
    return racecraft_drive(&driver, &track->racers[index].car, track->racers[index].spot, lane);
}

static double rival_pace(const Sim *sim, int index) {
    const Track *track = track_of(sim);
    const Racer *racer = &track->racers[index], *player = &track->racers[PLAYER];
    double scale = track->course.scale;
    double distance = lap_race_distance(&racer->lap, &track->course, racer->spot) / scale;
    double lead = distance - lap_race_distance(&player->lap, &track->course, player->spot) / scale;
    uint64_t spell = (uint64_t)scalar_to_int(distance / FORM_METRES, 0, INT32_MAX);
    Random random = random_seeded(
        (uint64_t)(int64_t)sim->document->head.seed +
        hash_mix((spell * MAX_CARS + (uint64_t)index) * MAX_CARS + (uint64_t)track->contest->race));
    double form = random_between(&random, -FORM, FORM) -
                  EASING * scalar_clamp((lead - 25) / 100, 0, 1) +
                  CHASING * scalar_clamp((-lead - 10) / 50, 0, 1);
    return ((const TrackSettings *)sim->settings)->rival_pace * characters[index].pace * (1 + form);
}

static Pedals keep_lane(const Sim *sim, int index, const CarModel *model) {
    const Track *track = track_of(sim);
    Racer *racer = &track->racers[index];
    Traffic traffic = race_traffic(track, index);
    Pilot pilot = {&track->course, &traffic, model, .pace = 1, .overshoot = 2 * model->scale};
    if (index != PLAYER) {
        // The quickest starts in front, and parks furthest past a stage's finish.
        int rank = track->course.line.closed ? index - 1 : track->state->cars - 1 - index;
        pilot.pace = ((const TrackSettings *)sim->settings)->rival_pace * (1 - 0.015 * rank);
        pilot.side = index % 2 ? 0.5 : -0.5;
        pilot.overshoot = (MAX_CARS + 1 - rank) * 1.5 * CAR_LENGTH * model->scale;
    }
    return pilot_drive(&pilot, &racer->car, racer->spot, &racer->lane);
}

Driving drivers_choose(const Sim *sim, int index, const CarModel *model) {
    const Track *track = track_of(sim);
    Racer *racer = &track->racers[index];
    if (!race_is_piloted(racer)) {
        return (Driving){racer->held, track->entrants[index].handbrake && track->content->drifting};
    }
    if (!track_has_road(track)) {
        return (Driving){0};
    }
    // Past the end of a stage there is no line, and the cars only have to park.
    if (track->racing_line.count == 0 || racer->lap.finished) {
        return (Driving){.pedals = keep_lane(sim, index, model)};
    }
    return drivers_race(track, index, model, index == PLAYER ? 1 : rival_pace(sim, index),
                        &racer->lane);
}
