// The player's hand in an arena: the actions that handle balls and slopes, and the controls that
// send them. The mouse and the keys move the same hand, so either can do everything. A kind's verbs
// and controls begin with the rows below, and its controller with a Hand.
#pragma once

#include "parts/arena.h"

#define HAND_REACH_POINTS 10.0 // how near a slope must be to be taken
#define HAND_TILT_RATE 50.0    // degrees a second, by keys

enum HandVerb {
    HAND_GRAB,
    HAND_DRAG,
    HAND_RELEASE,
    HAND_THROW,
    HAND_TILT,
    HAND_ADD,
    HAND_DROP,
    HAND_MOTOR,
    HAND_VERB_COUNT
};

enum HandControl {
    HAND_CONTROL_DROP,
    HAND_CONTROL_CLICK,
    HAND_CONTROL_ADD,
    HAND_CONTROL_TILT_LEFT,
    HAND_CONTROL_TILT_RIGHT,
    HAND_CONTROL_FLIP,
    HAND_CONTROL_GRAB,
    HAND_CONTROL_UP,
    HAND_CONTROL_LEFT,
    HAND_CONTROL_DOWN,
    HAND_CONTROL_RIGHT,
    HAND_CONTROL_COUNT
};

// clang-format off
#define HAND_VERBS                                                                                 \
    [HAND_GRAB] = {"grab", "Takes hold of the ball or body at a point, if there is one.",          \
                   {{.name = "point", AS_POINT, .help = "Anywhere on it; a body is held there."},  \
                    {.name = "reach", AS_LENGTH(0, LIMIT_COORDINATE), .optional = true,            \
                     .help = "How far off a body may be; by default 0."}}},                        \
    [HAND_DRAG] = {"drag", "Pulls what is held toward a point, with limited force.",               \
                   {{.name = "point", AS_POINT,                                                    \
                     .help = "Where a ball's centre, or the point taken, should go."}}},           \
    [HAND_RELEASE] = {"release", .help = "Lets go of what is held, and leaves it at rest."},       \
    [HAND_THROW] = {"throw", "Lets go of what is held with a velocity.",                           \
                    {{.name = "velocity", AS_VELOCITY, .help = "How it leaves the hand."}}},       \
    [HAND_TILT] = {"tilt", "Sets a slope's angle, about its midpoint. Balls on it are lifted.",    \
                   {{.name = "index", AS_INT(0, INT32_MAX), .help = "Its place in `slopes`."},     \
                    {.name = "angle", AS_ANGLE, .help = "The direction from `from` to `to`."}}},   \
    [HAND_ADD] = {"add", "Adds a ball at rest, if there is room.",                                 \
                  {{.name = "point", AS_POINT, .help = "Its centre."},                             \
                   {.name = "radius", AS_RADIUS, .optional = true,                                 \
                    .help = "By default that of the first free ball."}}},                          \
    [HAND_DROP] = {"drop", "Puts the first free ball at a point, at rest.",                        \
                   {{.name = "point", AS_POINT, .help = "Its centre."}}},                          \
    [HAND_MOTOR] = {"motor", "Sets the motor of a hinge or a slider, and turns it on.",            \
                    {{.name = "name", .type = FIELD_TEXT, .help = "The joint's."},                 \
                     {.name = "speed", AS_NUMBER(-LIMIT_SPIN, LIMIT_SPIN, NULL),                   \
                      .help = "In °/s for a hinge, and m/s for a slider."}}}

#define HAND_CONTROLS                                                                              \
    [HAND_CONTROL_DROP] = {"drop", "Drop a ball from the hand", {KEY_SPACE}, "Drop a ball",        \
                           {KEY_PAD_A}},                                                           \
    [HAND_CONTROL_CLICK] = {"handle", "Drag a ball (Shift throws) or tilt a slope",                \
                            {KEY_MOUSE_LEFT}, "Drag to grab"},                                     \
    [HAND_CONTROL_ADD] = {"add", "Add balls; hold to pour", {KEY_MOUSE_RIGHT, KEY_B}, "Pour",      \
                          {KEY_PAD_B}},                                                            \
    [HAND_CONTROL_TILT_LEFT] = {"tilt_left", "Tilt the nearest slope left", {KEY_Q}, "Tilt",       \
                                {KEY_PAD_LEFT_TRIGGER}},                                           \
    [HAND_CONTROL_TILT_RIGHT] = {"tilt_right", "Tilt the nearest slope right", {KEY_E}, "Tilt",    \
                                 {KEY_PAD_RIGHT_TRIGGER}},                                         \
    [HAND_CONTROL_FLIP] = {"flip", "Turn gravity over", {KEY_V}, NULL, {KEY_PAD_Y}},               \
    [HAND_CONTROL_GRAB] = {"grab", "Hold the nearest ball (Shift throws)", {KEY_F}, NULL,          \
                           {KEY_PAD_X}},                                                           \
    [HAND_CONTROL_UP] = {"up", "Move the hand up", {KEY_W, KEY_UP}, NULL,                          \
                         {KEY_STICK_UP, KEY_PAD_UP}},                                              \
    [HAND_CONTROL_LEFT] = {"left", "Move the hand left", {KEY_A, KEY_LEFT}, NULL,                  \
                           {KEY_STICK_LEFT, KEY_PAD_LEFT}},                                        \
    [HAND_CONTROL_DOWN] = {"down", "Move the hand down", {KEY_S, KEY_DOWN}, NULL,                  \
                           {KEY_STICK_DOWN, KEY_PAD_DOWN}},                                        \
    [HAND_CONTROL_RIGHT] = {"right", "Move the hand right", {KEY_D, KEY_RIGHT}, NULL,              \
                            {KEY_STICK_RIGHT, KEY_PAD_RIGHT}}
// clang-format on

typedef enum Grip {
    GRIP_NONE,
    GRIP_BALL,   // or a body
    GRIP_SLOPE,  // turned by the pointer
    GRIP_TILTING // turned by keys
} Grip;

// What the controls remember between frames. It is not state, and starts zeroed.
typedef struct Hand {
    Vec2 pos, vel;
    bool placed, by_keys;
    Grip grip;
    Vec2 offset;  // from the hand to the centre of the held ball
    int slope;    // the one gripped
    double angle; // the slope's: less the pointer's bearing, or with keys before it is rounded
    double pour_wait;
    int poured;
} Hand;

bool hand_act(const Arena *arena, const Action *action, Error *error);

bool hand_is_holding(const Arena *arena);

// The radius of a ball that is added without one.
double hand_new_radius(const Arena *arena);

void hand_control(Hand *hand, const Arena *arena, const Controls *controls, Intent *intent);

// Marks what the hand would take, or has.
void hand_draw(const Hand *hand, const Arena *arena, const View *view, const Canvas *canvas);

// The pieces of those two, for a kind with a hand of its own.
void hand_move(Hand *hand, const Arena *arena, const Controls *controls);
void hand_take_slope(Hand *hand, const Arena *arena, int index, Vec2 point);
void hand_begin_tilting(Hand *hand, const Arena *arena, int index, const Controls *controls);
void hand_hold_slope(Hand *hand, const Arena *arena, const Controls *controls, Intent *intent);
void hand_mark_slope(const Arena *arena, int index, double blend, const Canvas *canvas);

// The turn that a tilt key starts with, so that a tap rounds to a whole degree, however short.
double hand_tilt_tap(const Controls *controls);

// Rounded to a power of ten below `grain`, which keeps replays tidy.
Vec2 hand_tidy(Vec2 point, double grain);
