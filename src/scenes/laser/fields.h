// The keys and actions of a laser scene, and the rules across its keys.
#pragma once

#include "scenes/laser/scene.h"

extern const FieldTable laser_settings_table, laser_content_table;
extern const Verb laser_verbs[LASER_VERB_COUNT];
extern const char *const laser_beam_names[], *const laser_type_names[];

bool laser_check(const Document *document, Fault *fault);
