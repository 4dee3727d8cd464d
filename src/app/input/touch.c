#include "app/input/touch.h"

#define SLOP_POINTS 8.0    // a finger that wanders no further has not moved
#define PINCH_SECONDS 0.08 // a drag waits this long for a second finger
#define LONG_PRESS_SECONDS 0.55
#define REPEAT_DELAY 0.4
#define REPEAT_RATE 20.0

static Finger *finger_in_role(Touch *touch, FingerRole first, FingerRole last, const Finger *but) {
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        if (finger != but && finger->role >= first && finger->role <= last) {
            return finger;
        }
    }
    return NULL;
}

static Finger *finger_with_id(Touch *touch, int64_t id) {
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        if (finger->role != FINGER_ABSENT && finger->id == id) {
            return finger;
        }
    }
    return NULL;
}

static void send(const Touch *touch, const TouchSink *sink, InputEvent event) {
    event.shift = touch->shift;
    sink->event(sink->context, &event);
}

// ---- The bar's buttons

// The others act when the finger lifts, so that it can slide off them.
static bool is_held_down(TouchButton button) {
    return button.use == TOUCH_CONTROL ||
           touch_button_equal(button, (TouchButton){TOUCH_SHORTCUT, SHORTCUT_REWIND});
}

static bool is_held_by_another(const Touch *touch, const Finger *own) {
    for (const Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        if (finger != own && finger->role == FINGER_ON_BUTTON &&
            touch_button_equal(finger->button, own->button)) {
            return true;
        }
    }
    return false;
}

static void hold_button(const Touch *touch, const TouchSink *sink, const Finger *finger,
                        InputType type) {
    if (is_held_down(finger->button) && !is_held_by_another(touch, finger)) {
        sink->button(sink->context, finger->button, type);
    }
}

// A thumb rocks from one control to the next without lifting, and keeps its control if it strays.
static void slide_on_bar(Touch *touch, const TouchSink *sink, Finger *finger) {
    TouchButton under = touch_bar_button_at(&sink->viewport->bar, finger->pixel);
    if (touch_button_equal(under, finger->button)) {
        return;
    }
    if (finger->button.use == TOUCH_CONTROL && under.use == TOUCH_CONTROL) {
        hold_button(touch, sink, finger, INPUT_RELEASE);
        finger->button = under;
        finger->age = 0;
        hold_button(touch, sink, finger, INPUT_PRESS);
    } else if (!is_held_down(finger->button)) {
        finger->role = FINGER_IDLE;
    }
}

static void tap_button(Touch *touch, const TouchSink *sink, TouchButton button) {
    touch->shift = touch->shift != (button.use == TOUCH_SHIFT);
    sink->button(sink->context, button, INPUT_PRESS);
    sink->button(sink->context, button, INPUT_RELEASE);
}

// ---- The stage and the panels

static void press(const Touch *touch, const TouchSink *sink, Finger *finger, Key button) {
    finger->role = FINGER_DRAGGING;
    finger->held = button;
    send(touch, sink, (InputEvent){INPUT_POINTER, .pointer = finger->start});
    send(touch, sink, (InputEvent){INPUT_PRESS, button, finger->start});
}

static void scroll(const Touch *touch, const TouchSink *sink, const Finger *finger, Vec2 from) {
    send(touch, sink,
         (InputEvent){INPUT_WHEEL, .pointer = finger->start,
                      .slide = vec2_sub(finger->pixel, from)});
}

static bool has_moved(const TouchSink *sink, const Finger *finger) {
    return vec2_distance(finger->pixel, finger->start) > SLOP_POINTS * sink->viewport->ui.unit;
}

// On a panel, up and down scrolls, and across works a slider.
static void begin_drag(const Touch *touch, const TouchSink *sink, Finger *finger) {
    Vec2 way = vec2_sub(finger->pixel, finger->start);
    if (finger->is_on_panel && fabs(way.y) > fabs(way.x)) {
        finger->role = FINGER_SCROLLING;
        scroll(touch, sink, finger, finger->start);
        return;
    }
    finger->start =
        finger->is_on_panel ? ui_nearest_target(&sink->viewport->ui, finger->start) : finger->start;
    press(touch, sink, finger, KEY_MOUSE_LEFT);
    send(touch, sink, (InputEvent){INPUT_POINTER, .pointer = finger->pixel});
}

static void decide(const Touch *touch, const TouchSink *sink, Finger *finger) {
    if (has_moved(sink, finger) && (finger->is_on_panel || finger->age >= PINCH_SECONDS)) {
        begin_drag(touch, sink, finger);
    } else if (!finger->is_on_panel && finger->age >= LONG_PRESS_SECONDS) {
        press(touch, sink, finger, KEY_MOUSE_RIGHT);
    }
}

// What lies under each finger stays under it. The zoom is about a fixed place on the stage, since
// the fingers may pass over a panel, and the slide makes up the difference.
static void pinch(Touch *touch, const TouchSink *sink, const Finger *finger, Vec2 from) {
    Vec2 other = finger_in_role(touch, FINGER_PINCHING, FINGER_PINCHING, finger)->pixel;
    double growth = scalar_max(vec2_distance(finger->pixel, other), 1) /
                    scalar_max(vec2_distance(from, other), 1);
    Vec2 before = vec2_sub(vec2_lerp(from, other, 0.5), touch->pinch_anchor);
    Vec2 after = vec2_sub(vec2_lerp(finger->pixel, other, 0.5), touch->pinch_anchor);
    send(touch, sink,
         (InputEvent){INPUT_WHEEL, .pointer = touch->pinch_anchor,
                      .wheel = log2(growth) / ZOOM_PER_NOTCH,
                      .slide = vec2_sub(after, vec2_scale(before, growth))});
}

// Ends what the finger is doing, with no tap.
static void let_go(Touch *touch, const TouchSink *sink, Finger *finger) {
    FingerRole role = finger->role;
    finger->role = FINGER_IDLE;
    if (role == FINGER_ON_BUTTON) {
        hold_button(touch, sink, finger, INPUT_RELEASE);
    } else if (role == FINGER_DRAGGING) {
        send(touch, sink, (InputEvent){INPUT_RELEASE, finger->held, finger->pixel});
    } else if (role == FINGER_PINCHING) {
        finger_in_role(touch, FINGER_PINCHING, FINGER_PINCHING, NULL)->role = FINGER_IDLE;
    }
    touch->leaves_panel = touch->leaves_panel || finger->is_on_panel;
}

static void put_down(Touch *touch, const TouchSink *sink, const InputEvent *event) {
    Finger *finger = finger_in_role(touch, FINGER_ABSENT, FINGER_ABSENT, NULL);
    if (!finger) {
        return;
    }
    Finger *first = finger_in_role(touch, FINGER_UNDECIDED, FINGER_PINCHING, NULL);
    *finger = (Finger){FINGER_IDLE,
                       event->finger,
                       event->pointer,
                       event->pointer,
                       .is_on_panel = ui_covers(&sink->viewport->ui, event->pointer),
                       .button = touch_bar_button_at(&sink->viewport->bar, event->pointer)};
    if (finger->button.use != TOUCH_NOTHING) {
        finger->role = FINGER_ON_BUTTON;
        finger->is_on_panel = false;
        hold_button(touch, sink, finger, INPUT_PRESS);
    } else if (!first) {
        finger->role = FINGER_UNDECIDED;
        if (finger->is_on_panel) {
            // Hovering shows a tip, and lights what a tap would choose.
            touch->leaves_panel = false;
            send(touch, sink, (InputEvent){INPUT_POINTER, .pointer = finger->start});
        }
    } else if (first->role != FINGER_PINCHING && !first->is_on_panel && !finger->is_on_panel) {
        let_go(touch, sink, first);
        first->role = finger->role = FINGER_PINCHING;
        touch->pinch_anchor = finger->start;
    }
}

static void move(Touch *touch, const TouchSink *sink, Finger *finger, Vec2 pixel) {
    Vec2 from = finger->pixel;
    finger->pixel = pixel;
    if (finger->role == FINGER_ON_BUTTON) {
        slide_on_bar(touch, sink, finger);
    } else if (finger->role == FINGER_UNDECIDED) {
        decide(touch, sink, finger);
    } else if (finger->role == FINGER_DRAGGING) {
        send(touch, sink, (InputEvent){INPUT_POINTER, .pointer = pixel});
    } else if (finger->role == FINGER_SCROLLING) {
        scroll(touch, sink, finger, from);
    } else if (finger->role == FINGER_PINCHING) {
        pinch(touch, sink, finger, from);
    }
}

static void lift(Touch *touch, const TouchSink *sink, Finger *finger) {
    if (finger->role == FINGER_ON_BUTTON && !is_held_down(finger->button)) {
        tap_button(touch, sink, finger->button);
    } else if (finger->role == FINGER_UNDECIDED && has_moved(sink, finger)) {
        begin_drag(touch, sink, finger);
    } else if (finger->role == FINGER_UNDECIDED) {
        finger->pixel = finger->start = finger->is_on_panel
                                            ? ui_nearest_target(&sink->viewport->ui, finger->start)
                                            : finger->start;
        press(touch, sink, finger, KEY_MOUSE_LEFT);
    }
    let_go(touch, sink, finger);
    finger->role = FINGER_ABSENT;
}

static void forget(Touch *touch, const TouchSink *sink, Finger *finger) {
    if (finger && finger->role != FINGER_ABSENT) {
        let_go(touch, sink, finger);
        finger->role = FINGER_ABSENT;
    }
}

bool touch_event(Touch *touch, const TouchSink *sink, const InputEvent *event) {
    Finger *finger = finger_with_id(touch, event->finger);
    switch (event->type) {
    case INPUT_FINGER_DOWN:
        touch->is_wanted = true;
        forget(touch, sink, finger); // its lift was lost
        put_down(touch, sink, event);
        return true;
    case INPUT_FINGER_MOVE:
    case INPUT_FINGER_UP:
        if (finger && !vec2_equal(finger->pixel, event->pointer)) {
            move(touch, sink, finger, event->pointer);
        }
        if (finger && event->type == INPUT_FINGER_UP) {
            lift(touch, sink, finger);
        }
        return true;
    case INPUT_FOCUS_LOST:
        for (int i = 0; i < MAX_FINGERS; i++) {
            forget(touch, sink, &touch->fingers[i]);
        }
        return false;
    case INPUT_PRESS:
        // A soft keyboard sends keys too.
        touch->is_wanted = touch->is_wanted && sink->viewport->ui.typing;
        touch->shift = touch->shift && touch->is_wanted;
        return false;
    default:
        return false;
    }
}

void touch_pass_time(Touch *touch, const TouchSink *sink, double seconds) {
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        double repeats = floor(finger->age * REPEAT_RATE);
        finger->age += seconds;
        if (finger->role == FINGER_UNDECIDED) {
            decide(touch, sink, finger);
        } else if (finger->role == FINGER_ON_BUTTON && finger->age > REPEAT_DELAY &&
                   floor(finger->age * REPEAT_RATE) > repeats) {
            hold_button(touch, sink, finger, INPUT_REPEAT);
        }
    }
}

bool touch_is_down(const Touch *touch) {
    for (int i = 0; i < MAX_FINGERS; i++) {
        if (touch->fingers[i].role != FINGER_ABSENT) {
            return true;
        }
    }
    return false;
}

void touch_end_frame(Touch *touch, Ui *ui) {
    ui->has_pointer = ui->has_pointer && !touch->leaves_panel;
    touch->leaves_panel = false;
}

void touch_light_buttons(const Touch *touch, TouchBarView *view) {
    for (int i = 0; i < MAX_FINGERS; i++) {
        if (touch->fingers[i].role == FINGER_ON_BUTTON) {
            view->lit[view->lit_count++] = touch->fingers[i].button;
        }
    }
    if (touch->shift) {
        view->lit[view->lit_count++] = (TouchButton){TOUCH_SHIFT};
    }
}
