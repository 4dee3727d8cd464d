// The scene format described twice, for people and for tools, from the field tables alone.
#pragma once

#include "sim/kind.h"

// Markdown: every kind's keys, actions and controls.
void reference_write_manual(const Registry *registry, Text *out);

// A JSON Schema (draft 7). It knows keys in lower case only, and no rules across fields.
void reference_write_schema(const Registry *registry, Text *out);
