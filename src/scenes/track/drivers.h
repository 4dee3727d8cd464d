// Who drives each car, and what they do with its controls this tick.
#pragma once

#include "physics/track/racecraft.h"
#include "scenes/track/scene.h"

typedef struct Character {
    const char *name;
    Color color;
    double pace;            // beside `rival_pace`
    double attack, defence; // from 0 to 1
    bool drifts;
} Character;

const Character *drivers_character(int index);
const char *drivers_name(const Track *track, int index);

// What a racing driver would do in this car at this pace. The track must have a racing line.
Driving drivers_race(const Track *track, int index, const CarModel *model, double pace,
                     double *lane);

// The player's keys, the autopilot or a rival.
Driving drivers_choose(const Sim *sim, int index, const CarModel *model);
