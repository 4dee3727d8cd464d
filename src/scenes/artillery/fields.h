// The keys of an artillery file, its actions, and the rules across its fields.
#pragma once

#include "scenes/artillery/scene.h"

extern const FieldTable artillery_settings, artillery_content, artillery_shell_table,
    artillery_point_table;
extern const Verb artillery_verbs[ARTILLERY_VERB_COUNT];
extern const char *const artillery_models[];

bool artillery_check(const Document *document, Fault *fault);
bool artillery_offers_slider(const Sim *sim, const Field *setting);
