// The cars in a race: where each stands, and what it is to the others.
#pragma once

#include "scenes/track/scene.h"

void race_note_help(Sim *sim, const Track *track);     // tells a level what has helped the player
void race_put(const Track *track, int index, Car car); // leaves its progress to the caller
Ball race_ball(const Track *track, const Car *car);
Traffic race_traffic(const Track *track, int except);
bool race_on_road(const Track *track, const Racer *racer);
int race_position(const Track *track, int index); // from 1
const char *race_ordinal(int place);              // like "2nd"
Car race_car_shown(const Track *track, int index, double blend);
