// Input scripts: one action a line, as `TICK ACTION [ARGUMENTS]`.
#pragma once

#include "formats/line_reader.h"
#include "sim/kind.h"

typedef struct ScriptLine {
    Action action;
    size_t offset; // of its verb in the source, for an error when it is applied
} ScriptLine;

// Appends a ScriptLine for each action. The caller frees `lines`, even on failure.
bool script_read(const Source *source, const SceneKind *kind, List *lines, Error *error);

// Reads the last word as a tick no earlier than `*tick`, and updates it.
bool script_read_tick(const LineReader *reader, int64_t *tick, Error *error);

// Reads the rest of a line whose verb is the last word. The action's tick is left at 0.
bool script_read_action(LineReader *reader, const SceneKind *kind, Action *action, Error *error);

// Appends the action as a line that reads back exactly.
void script_write_action(const SceneKind *kind, const Action *action, Text *out);
