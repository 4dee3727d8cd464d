// The field of a round: its land, forts and tanks, and who has taken it.
#pragma once

#include "scenes/artillery/scene.h"

// Lays out the field as the file has it. Random hills are dealt anew each time.
void rounds_lay_first(Sim *sim);

// Fresh land, and every tank whole and back in its place.
void rounds_lay_next(Sim *sim);

// In a match whose round is decided, pays out the win and the coins, and gives true.
bool rounds_settle(Sim *sim);

// The healthiest tank that is left, people before the computer; or NULL.
const Tank *rounds_survivor(const Match *match);
