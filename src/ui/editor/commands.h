// The editor's commands. Keys, buttons and help all go through these rows.
#pragma once

#include "ui/editor/state.h"

typedef enum CommandId {
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_COPY,
    COMMAND_CUT,
    COMMAND_PASTE,
    COMMAND_DUPLICATE,
    COMMAND_DELETE,
    COMMAND_KEEP_KIT,
    COMMAND_SELECT_ALL,
    COMMAND_TURN_LEFT,
    COMMAND_TURN_RIGHT,
    COMMAND_MIRROR,
    COMMAND_SMOOTH,
    COMMAND_SMOOTH_ALL,

    COMMAND_SELECT, // help starts a new column here
    COMMAND_NEXT_MODE,
    COMMAND_SMALLER_BRUSH,
    COMMAND_LARGER_BRUSH,
    COMMAND_GRID,
    COMMAND_ANGLES,
    COMMAND_PREVIEW,
    COMMAND_FIT,
    COMMAND_COUNT
} CommandId;

typedef struct Command {
    const char *label;
    void (*run)(Editor *editor);
    Key key; // a letter is the one that the layout prints, and any other key is a place
    bool control, shift, repeats;
} Command;

extern const Command editor_commands[COMMAND_COUNT];

void command_perform(Editor *editor, CommandId id);

// Runs what a pressed key stands for. False when that is nothing.
bool command_take_key(Editor *editor, const InputEvent *event);

// Such as "Ctrl+Z".
Caption command_keys(const Keymap *keymap, const Command *command);
