#include "platform/events.h"

_Static_assert((int)KEY_A == SDL_SCANCODE_A &&
                   (int)KEY_RIGHT_BRACKET == SDL_SCANCODE_RIGHTBRACKET &&
                   (int)KEY_F12 == SDL_SCANCODE_F12 && (int)KEY_UP == SDL_SCANCODE_UP,
               "keys are scancodes");

// Keys go by their place, but the keypad stands in for the keys of the same name, and a key that
// types nothing is what the player has mapped it to, as Caps Lock often is to Esc.
static Key key_of(SDL_Keysym pressed) {
    static const Key without_num_lock[] = {KEY_END,   KEY_DOWN, KEY_PAGE_DOWN, KEY_LEFT,    KEY_5,
                                           KEY_RIGHT, KEY_HOME, KEY_UP,        KEY_PAGE_UP, KEY_0};
    static const struct {
        SDL_Keycode symbol;
        Key key;
    } by_meaning[] = {{SDLK_ESCAPE, KEY_ESCAPE},
                      {SDLK_BACKSPACE, KEY_BACKSPACE},
                      {SDLK_RETURN, KEY_ENTER},
                      {SDLK_TAB, KEY_TAB},
                      {SDLK_DELETE, KEY_DELETE}};
    for (int i = 0; i < COUNT_OF(by_meaning); i++) {
        if (pressed.sym == by_meaning[i].symbol) {
            return by_meaning[i].key;
        }
    }
    SDL_Scancode code = pressed.scancode;
    bool num_lock = pressed.mod & KMOD_NUM;
    if (code >= SDL_SCANCODE_KP_1 && code <= SDL_SCANCODE_KP_0) {
        unsigned index = code - SDL_SCANCODE_KP_1;
        return num_lock ? (Key)(KEY_1 + index) : without_num_lock[index];
    }
    switch (code) {
    case SDL_SCANCODE_KP_ENTER:
        return KEY_ENTER;
    case SDL_SCANCODE_KP_MINUS:
        return KEY_MINUS;
    case SDL_SCANCODE_KP_PLUS:
    case SDL_SCANCODE_KP_EQUALS:
        return KEY_EQUALS;
    case SDL_SCANCODE_KP_PERIOD:
        return num_lock ? KEY_PERIOD : KEY_DELETE;
    case SDL_SCANCODE_KP_DIVIDE:
        return KEY_SLASH;
    default:
        return (int)code < KEY_MOUSE_LEFT ? (Key)code : KEY_NONE;
    }
}

static Key letter_of(SDL_Keycode symbol, Key place) {
    if (symbol >= SDLK_a && symbol <= SDLK_z) {
        return (Key)(KEY_A + (symbol - SDLK_a));
    }
    bool layout_lacks_it =
        place >= KEY_A && place <= KEY_Z &&
        SDL_GetScancodeFromKey(SDLK_a + (int)(place - KEY_A)) == SDL_SCANCODE_UNKNOWN;
    return layout_lacks_it ? place : KEY_NONE;
}

static bool read_key(EventReader *reader, const SDL_KeyboardEvent *key, InputEvent *event) {
    reader->modifiers = key->keysym.mod;
    event->type = key->type == SDL_KEYUP ? INPUT_RELEASE : key->repeat ? INPUT_REPEAT : INPUT_PRESS;
    // A key ends as what it began as, even if Num Lock has changed meanwhile.
    Key *held = &reader->held[key->keysym.scancode];
    event->key = event->type == INPUT_PRESS || *held == KEY_NONE ? key_of(key->keysym) : *held;
    *held = event->type == INPUT_RELEASE ? KEY_NONE : event->key;
    event->letter = letter_of(key->keysym.sym, event->key);
    return event->key != KEY_NONE;
}

static bool read_button(EventReader *reader, const SDL_MouseButtonEvent *click, InputEvent *event) {
    reader->pointer = vec2(click->x, click->y);
    if (click->button < SDL_BUTTON_LEFT || click->button > SDL_BUTTON_RIGHT) {
        return false;
    }
    event->type = click->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS : INPUT_RELEASE;
    event->key = (Key)(KEY_MOUSE_LEFT + click->button - SDL_BUTTON_LEFT);
    return true;
}

// A trackpad's fingers are not on the picture.
static bool read_finger(const EventReader *reader, const SDL_TouchFingerEvent *finger, Vec2 scale,
                        InputEvent *event) {
    event->type = finger->type == SDL_FINGERDOWN ? INPUT_FINGER_DOWN
                  : finger->type == SDL_FINGERUP ? INPUT_FINGER_UP
                                                 : INPUT_FINGER_MOVE;
    event->finger = finger->fingerId;
    event->pointer =
        vec2(finger->x * reader->size.x * scale.x, finger->y * reader->size.y * scale.y);
    SDL_TouchDeviceType device = SDL_GetTouchDeviceType(finger->touchId);
    return device != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE &&
           device != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

static bool read_window_change(const SDL_WindowEvent *change, InputEvent *event) {
    switch (change->event) {
    case SDL_WINDOWEVENT_LEAVE:
        event->type = INPUT_POINTER_LEFT;
        return true;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        event->type = INPUT_FOCUS_LOST;
        return true;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
        event->type = INPUT_EXPOSED;
        return true;
    default:
        return false;
    }
}

static bool read_event(EventReader *reader, const SDL_Event *from, InputEvent *event) {
    switch (from->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return read_key(reader, &from->key, event);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        // SDL also makes a mouse out of the first finger.
        return from->button.which != SDL_TOUCH_MOUSEID && read_button(reader, &from->button, event);
    case SDL_MOUSEMOTION:
        reader->pointer = vec2(from->motion.x, from->motion.y);
        event->type = INPUT_POINTER;
        return from->motion.which != SDL_TOUCH_MOUSEID;
    case SDL_MOUSEWHEEL:
        event->type = INPUT_WHEEL;
        event->wheel = from->wheel.preciseY;
        return event->wheel != 0;
    case SDL_TEXTINPUT:
        SDL_strlcpy(reader->typed, from->text.text, sizeof reader->typed);
        event->type = INPUT_TEXT;
        event->text = reader->typed;
        return true;
    case SDL_TEXTEDITING:
        SDL_strlcpy(reader->typed, from->edit.text, sizeof reader->typed);
        event->type = INPUT_COMPOSITION;
        event->text = reader->typed;
        return true;
    case SDL_TEXTEDITING_EXT: // too long for the other
        events_free(reader);
        reader->owned = from->editExt.text;
        event->type = INPUT_COMPOSITION;
        event->text = reader->owned;
        return event->text;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        events_free(reader);
        reader->owned = from->drop.file;
        event->type = INPUT_DROP;
        event->text = reader->owned;
        return from->type == SDL_DROPFILE && event->text;
    case SDL_WINDOWEVENT:
        return read_window_change(&from->window, event);
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        event->type = INPUT_EXPOSED;
        return true;
    case SDL_QUIT:
        event->type = INPUT_QUIT;
        return true;
    default:
        return false;
    }
}

void events_stamp(const EventReader *reader, Vec2 scale, InputEvent *event) {
    event->pointer = vec2(reader->pointer.x * scale.x, reader->pointer.y * scale.y);
    event->shift = reader->modifiers & KMOD_SHIFT;
    event->control = reader->modifiers & KMOD_CTRL;
    event->alt = reader->modifiers & KMOD_ALT;
}

bool events_translate(EventReader *reader, const SDL_Event *from, Vec2 scale, InputEvent *event) {
    *event = (InputEvent){0};
    if (from->type == SDL_FINGERDOWN || from->type == SDL_FINGERMOTION ||
        from->type == SDL_FINGERUP) {
        return read_finger(reader, &from->tfinger, scale, event);
    }
    bool meaningful = read_event(reader, from, event);
    events_stamp(reader, scale, event);
    return meaningful;
}

void events_free(EventReader *reader) {
    SDL_free(reader->owned);
    reader->owned = NULL;
}
