// The keys and actions of an orbit scene.
#pragma once

#include "scenes/orbit/scene.h"

extern const FieldTable orbit_settings_table, orbit_content_table;
extern const Verb orbit_verbs[ORBIT_VERB_COUNT];
extern const char *const orbit_method_names[];
