// A level's keys and the rules across them.
#pragma once

#include "scenes/artillery/scene.h"

extern const FieldTable goal_table;
extern const FieldTable hills_table;
extern const FieldTable tank_table;
extern const FieldTable target_table;
extern const FieldTable battle_table;
extern const char *const weapon_names[];
extern const char *const player_names[];
extern const char *const tank_names[];
extern const char *const condition_names[];
extern const char *const phase_names[];

bool battle_check(const Document *document, Fault *fault);
