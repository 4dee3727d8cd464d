#include "scenes/track/race.h"

Ball race_ball(const Track *track, const Car *car) {
    double scale = track->course.scale;
    return (Ball){.pos = car->pos,
                  .vel = car->vel,
                  .radius = CAR_RADIUS * scale,
                  .mass = CAR_MASS * scale * scale * scale,
                  .bounce = WORLD_INHERIT,
                  .friction = WORLD_INHERIT};
}

Traffic race_traffic(const Track *track, int except) {
    Traffic traffic = {0};
    for (int i = 0; i < track->state->cars; i++) {
        if (i != except) {
            traffic.cars[traffic.count] = track->racers[i].car;
            traffic.spots[traffic.count++] = track->racers[i].spot;
        }
    }
    return traffic;
}

bool race_on_road(const Track *track, const Racer *racer) {
    return !track_has_road(track) ||
           centerline_excess(&track->course.line, racer->spot, racer->car.pos) <= 0;
}

int race_position(const Track *track, int index) {
    const Racer *racer = &track->racers[index];
    double own = lap_race_distance(&racer->lap, &track->course, racer->spot);
    int position = 1;
    for (int i = 0; i < track->state->cars; i++) {
        const Racer *other = &track->racers[i];
        double theirs = lap_race_distance(&other->lap, &track->course, other->spot);
        bool earlier =
            other->lap.time != racer->lap.time ? other->lap.time < racer->lap.time : i < index;
        if (other->finish != racer->finish) {
            position += other->finish > 0 && (racer->finish == 0 || other->finish < racer->finish);
        } else if (racer->finish > 0) {
            position += i < index;
        } else {
            position += theirs > own || (theirs == own && earlier);
        }
    }
    return position;
}

void race_note_help(Sim *sim, const Track *track) {
    if (track->goal) {
        Racer *racer = &track->racers[PLAYER];
        racer->assisted = racer->assisted || sim->core->assisted;
        sim->core->assisted = racer->assisted;
    }
}

void race_put(const Track *track, int index, Car car) {
    Racer *racer = &track->racers[index];
    racer->car = car;
    Entrant *entrant = &track->entrants[index];
    entrant->drift = (Drift){0};
    entrant->air = entrant->flight = entrant->tow = 0;
    racer->trouble = (Trouble){0};
    racer->wrong_way = racer->strayed = false;
    track->picture->looks[index] = (CarLook){.pos = car.pos, .angle = car.angle};
    skids_extend(&track->skids, index, &car, track->course.scale, 0, SURFACE_TARMAC);
}

const char *race_ordinal(int place) {
    static const char *const names[MAX_CARS] = {"1st", "2nd", "3rd", "4th",
                                                "5th", "6th", "7th", "8th"};
    return names[place - 1];
}

Car race_car_shown(const Track *track, int index, double blend) {
    const CarLook *look = &track->picture->looks[index];
    Car car = track->racers[index].car;
    car.pos = vec2_lerp(look->pos, car.pos, blend);
    car.angle = trig_wrap(car.angle) - trig_wrap(car.angle - look->angle) * (1 - blend);
    return car;
}
