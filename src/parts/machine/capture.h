// Writes a running machine back into its records.
#pragma once

#include "parts/machine/machine.h"

// `content` is a copy of the one that was loaded. What has not moved keeps its numbers to the bit.
// Bodies that are gone leave their list, and so do their joints. False when memory runs out.
bool machine_capture(const Machine *machine, MachineContent *content, bool has_stage);

// After that, lists the bodies and joints that have been added as the scene's own.
bool machine_capture_additions(const Machine *machine, const Document *loaded, const Names *names,
                               MachineContent *content);
