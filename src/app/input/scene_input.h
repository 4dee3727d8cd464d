// The player's keys and pointer in a scene that is being played: they become its actions, move the
// camera, lay the tape or pick a body. A SceneInput borrows the three things that it points to.
#pragma once

#include "app/input/input_state.h"
#include "app/input/keyboard.h"
#include "app/input/viewport.h"
#include "app/session/notice.h"
#include "app/session/session.h"

// A press of the left button in the scene, until it is known to be a click or a drag.
typedef struct Click {
    bool is_pending;
    bool is_withheld; // from the scene, so that a click can pick a body without disturbing it
    bool may_hold;    // if it lasts, it is passed on
    double seconds;
    InputEvent press;
    Vec2 point;       // in the world
    SceneObject body; // under the press; no name when there is none
} Click;

typedef struct SceneInput {
    const Keyboard *keyboard;
    Viewport *viewport;
    Notice *notice; // for actions that are refused

    InputState state;
    Click click;
    bool button_is_down;
    bool rewinding, panning, taping, scrubbing;
    Cursor cursor; // the one that the scene asks for
} SceneInput;

// Every move of the pointer, even over the interface.
void scene_input_move(SceneInput *input, Session *session, Vec2 pixel);

// Once a frame.
void scene_input_wait(SceneInput *input, Session *session, double seconds);

// An event that no widget, page or shortcut has taken.
void scene_input_event(SceneInput *input, Session *session, const InputEvent *event);

// A press, repeat or release of the touch bar's button for one of the kind's controls.
void scene_input_touch(SceneInput *input, Session *session, int control, InputType type);

// Lets the scene answer the player's input now. `seconds` is how long it has been as it is.
void scene_input_control(SceneInput *input, Session *session, double seconds);
void scene_input_act(SceneInput *input, Session *session, Action action);

// Releases every key and drag, as when the window loses the focus.
void scene_input_release(SceneInput *input, Session *session);
