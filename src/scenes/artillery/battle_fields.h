// A level's keys and the rules across them.
#pragma once

#include "scenes/artillery/scene.h"

extern const FieldTable goal_table, hills_table, tank_table, target_table, battle_table;
extern const char *const player_names[], *const tank_names[], *const condition_names[],
                                                                  *const phase_names[];

bool battle_check(const Document *document, Fault *fault);
