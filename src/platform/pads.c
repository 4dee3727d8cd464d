#include "platform/pads.h"

// Shares of a stick's or trigger's travel.
#define DEAD_ZONE 0.18
#define HYSTERESIS 0.07
#define FULL_TRAVEL 0.95
// A stick pushed one way strays across it too, which must not move a menu sideways.
#define STRAY 0.2

#define REPEAT_DELAY 0.4
#define REPEAT_INTERVAL 0.08

// The system queues what a pad does between polls, so a slow poll is late but loses nothing.
#define POLL_IN_USE 0.004
#define POLL_AT_REST 0.05
#define POLL_UNPLUGGED 1.0
#define REST_AFTER 5.0

// The desktop does not see a gamepad, so its screen saver is held off for this long after each use.
#define AWAKE_SECONDS 120.0

static const struct {
    const char *label;
    SDL_GameControllerButton button; // for a key with no `way`
    SDL_GameControllerAxis axis;
    int way;
} SOURCES[PAD_KEY_COUNT] = {
    // In the order of Key.
    {"A", .button = SDL_CONTROLLER_BUTTON_A},
    {"B", .button = SDL_CONTROLLER_BUTTON_B},
    {"X", .button = SDL_CONTROLLER_BUTTON_X},
    {"Y", .button = SDL_CONTROLLER_BUTTON_Y},
    {"Back", .button = SDL_CONTROLLER_BUTTON_BACK},
    {"Start", .button = SDL_CONTROLLER_BUTTON_START},
    {"LB", .button = SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {"RB", .button = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {"LT", .axis = SDL_CONTROLLER_AXIS_TRIGGERLEFT, .way = 1},
    {"RT", .axis = SDL_CONTROLLER_AXIS_TRIGGERRIGHT, .way = 1},
    {"D-pad up", .button = SDL_CONTROLLER_BUTTON_DPAD_UP},
    {"D-pad down", .button = SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {"D-pad left", .button = SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {"D-pad right", .button = SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {"Stick up", .axis = SDL_CONTROLLER_AXIS_LEFTY, .way = -1},
    {"Stick down", .axis = SDL_CONTROLLER_AXIS_LEFTY, .way = 1},
    {"Stick left", .axis = SDL_CONTROLLER_AXIS_LEFTX, .way = -1},
    {"Stick right", .axis = SDL_CONTROLLER_AXIS_LEFTX, .way = 1},
    {"Right stick up", .axis = SDL_CONTROLLER_AXIS_RIGHTY, .way = -1},
    {"Right stick down", .axis = SDL_CONTROLLER_AXIS_RIGHTY, .way = 1},
    {"Right stick left", .axis = SDL_CONTROLLER_AXIS_RIGHTX, .way = -1},
    {"Right stick right", .axis = SDL_CONTROLLER_AXIS_RIGHTX, .way = 1},
};

const char *pads_key_label(Key key) {
    return key >= KEY_PAD_A && key <= KEY_AIM_RIGHT ? SOURCES[key - KEY_PAD_A].label : "";
}

void pads_start(void) {
    // Left to itself, SDL wakes every millisecond while a pad is plugged in.
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    // Buttons go by place, as keys do.
    SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", SDL_HINT_DEFAULT);
    // SDL warns of a machine with no input folder, which is no concern of the player's.
    SDL_LogSetPriority(SDL_LOG_CATEGORY_INPUT, SDL_LOG_PRIORITY_CRITICAL);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void pads_close(Pads *pads) {
    for (int i = 0; i < pads->count; i++) {
        SDL_GameControllerClose(pads->plugged[i].controller);
    }
    *pads = (Pads){0};
}

double pads_poll(Pads *pads, double now) {
    if (pads->holds_screen_saver && now - pads->last_touch > AWAKE_SECONDS) {
        pads->holds_screen_saver = false;
        SDL_EnableScreenSaver();
    }
    if (now >= pads->next_poll) {
        SDL_GameControllerUpdate();
        bool in_use = now - pads->last_touch < REST_AFTER;
        pads->next_poll = now + (pads->count == 0 ? POLL_UNPLUGGED
                                 : in_use         ? POLL_IN_USE
                                                  : POLL_AT_REST);
    }
    return pads->repeating ? scalar_min(pads->next_poll, pads->next_repeat) : pads->next_poll;
}

static Pad *find(Pads *pads, SDL_JoystickID id) {
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    for (int i = 0; i < pads->count; i++) {
        if (pads->plugged[i].controller == controller) {
            return &pads->plugged[i];
        }
    }
    return NULL;
}

static void plug_in(Pads *pads, int device) {
    if (pads->count < PADS_MAX && !find(pads, SDL_JoystickGetDeviceInstanceID(device))) {
        SDL_GameController *controller = SDL_GameControllerOpen(device);
        if (controller) {
            pads->plugged[pads->count++] = (Pad){.controller = controller};
        }
    }
}

static void unplug(Pads *pads, Pad *pad) {
    if (pad) {
        SDL_GameControllerClose(pad->controller);
        *pad = pads->plugged[--pads->count];
    }
}

static void take_button(Pad *pad, const SDL_ControllerButtonEvent *event) {
    for (int i = 0; pad && i < PAD_KEY_COUNT; i++) {
        if (SOURCES[i].way == 0 && (int)SOURCES[i].button == event->button) {
            pad->travel[i] = event->state == SDL_PRESSED;
        }
    }
}

static void take_axis(Pad *pad, const SDL_ControllerAxisEvent *event) {
    for (int i = 0; pad && i < PAD_KEY_COUNT; i++) {
        if (SOURCES[i].way != 0 && (int)SOURCES[i].axis == event->axis) {
            double travel = (double)(SOURCES[i].way * event->value) / SDL_JOYSTICK_AXIS_MAX;
            pad->travel[i] = scalar_clamp(travel, 0, 1);
        }
    }
}

static void touch(Pads *pads, double now) {
    pads->last_touch = now;
    pads->next_poll = scalar_min(pads->next_poll, now + POLL_IN_USE);
}

void pads_take(Pads *pads, const SDL_Event *event, double now) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(pads, event->cdevice.which);
        touch(pads, now);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(pads, find(pads, event->cdevice.which));
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        take_button(find(pads, event->cbutton.which), &event->cbutton);
        break;
    case SDL_CONTROLLERAXISMOTION:
        take_axis(find(pads, event->caxis.which), &event->caxis);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            pads->repeating = KEY_NONE;
        }
        break;
    default:
        break;
    }
}

// How far a stick is pushed at right angles to `key`. Its keys run up, down, left, right.
static double travel_across(const Pad *pad, Key key) {
    if (key < KEY_STICK_UP) {
        return 0;
    }
    int pair = (int)(key - KEY_STICK_UP) / 2;
    const double *across = &pad->travel[KEY_STICK_UP - KEY_PAD_A + (pair ^ 1) * 2];
    return scalar_max(across[0], across[1]);
}

// Seat 1 is the second pad, and seat 0 all the others.
static double amount_of(const Pads *pads, int seat, Key key) {
    double margin = pads->told[seat][key - KEY_PAD_A] > 0 ? 0 : HYSTERESIS;
    double amount = 0;
    for (int i = 0; i < pads->count; i++) {
        double travel = pads->plugged[i].travel[key - KEY_PAD_A];
        double dead = DEAD_ZONE + STRAY * travel_across(&pads->plugged[i], key);
        if ((i == 1) == seat && travel > dead + margin) {
            amount = scalar_clamp((travel - dead) / (FULL_TRAVEL - dead), amount, 1);
        }
    }
    return amount;
}

static double told_amount(const Pads *pads, Key key) {
    return scalar_max(pads->told[0][key - KEY_PAD_A], pads->told[1][key - KEY_PAD_A]);
}

static InputEvent event_of(const Pads *pads, InputType type, Key key) {
    return (InputEvent){type, key, .slack = 1 - told_amount(pads, key),
                        .second_pad = pads->told[1][key - KEY_PAD_A],
                        .other_pads = pads->told[0][key - KEY_PAD_A]};
}

static void tell(Pads *pads, Key key, const double amounts[2], double now, InputEvent *event) {
    bool was_held = told_amount(pads, key) > 0;
    pads->told[0][key - KEY_PAD_A] = amounts[0];
    pads->told[1][key - KEY_PAD_A] = amounts[1];
    InputType type = told_amount(pads, key) == 0 ? INPUT_RELEASE
                     : was_held                  ? INPUT_AMOUNT
                                                 : INPUT_PRESS;
    *event = event_of(pads, type, key);
    touch(pads, now);
    if (SDL_IsScreenSaverEnabled()) {
        pads->holds_screen_saver = true;
        SDL_DisableScreenSaver();
    }
    if (type == INPUT_PRESS && key >= KEY_PAD_UP) {
        pads->repeating = key;
        pads->next_repeat = now + REPEAT_DELAY;
    } else if (type == INPUT_RELEASE && key == pads->repeating) {
        pads->repeating = KEY_NONE;
    }
}

// Releases go first, so that a stick flicked across is never both ways at once.
static bool next_change(Pads *pads, bool releases, double now, InputEvent *event) {
    for (int i = 0; i < PAD_KEY_COUNT; i++) {
        Key key = (Key)(KEY_PAD_A + i);
        double amounts[] = {amount_of(pads, 0, key), amount_of(pads, 1, key)};
        bool changed = amounts[0] != pads->told[0][i] || amounts[1] != pads->told[1][i];
        if (changed && (amounts[0] + amounts[1] == 0) == releases) {
            tell(pads, key, amounts, now, event);
            return true;
        }
    }
    return false;
}

bool pads_next_event(Pads *pads, double now, InputEvent *event) {
    if (next_change(pads, true, now, event) || next_change(pads, false, now, event)) {
        return true;
    }
    if (!pads->repeating || now < pads->next_repeat) {
        return false;
    }
    pads->next_repeat = now + REPEAT_INTERVAL;
    *event = event_of(pads, INPUT_REPEAT, pads->repeating);
    return true;
}
