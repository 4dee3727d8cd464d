// The rules across fields that bodies and joints must keep.
#pragma once

#include "parts/machine/records.h"

// Counts, shapes and each joint's own keys.
bool machine_check(const Document *document, const MachineContent *content, Fault *fault);

// A ReferenceCheck, for the ends of joints.
bool machine_check_ends(const Document *document, const Names *names, Fault *fault);

// The free bodies and links that a scene starts with.
int machine_free_count(const MachineContent *content);
