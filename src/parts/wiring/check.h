// The rules across fields that sensors, wires and bindings must keep.
#pragma once

#include "parts/wiring/records.h"

// Call once every reference is known to lead somewhere.
bool wiring_check(const Document *document, const WiringContent *content, const Names *names,
                  Fault *fault);

// For a kind that has no keys or wires to run its joints by.
bool wiring_check_unused(const Document *document, Fault *fault);
