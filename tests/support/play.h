// Runs a scene in the test's own process, through the same text that users write: a scene file,
// script lines and the report. Anything unexpected fails the test.
#pragma once

#include "sim/kind.h"
#include "support/expect.h"

typedef struct Play {
    Document *document;
    Sim *sim;
    void *controller;
} Play;

// In `json`, ' stands for ", which keeps tests readable.
Play play_start(const char *json, ...) PRINTF_LIKE(1);
Play play_shipped(const char *name); // such as "slopes/classic"
Play play_file(const char *path);    // a scene or a circuit
void play_end(Play *play);

// Saves the world as it stands, and starts the saved file.
Play play_saved(const Play *play);

// The message with which this scene is refused.
Error play_refusal(const char *json, ...) PRINTF_LIKE(1);

// Applies actions now, written as in a script but without ticks: "aim 45; fire".
void play_do(Play *play, const char *actions, ...) PRINTF_LIKE(2);
Error play_refused_action(Play *play, const char *action);
void play_steps(Play *play, int ticks);

// One frame of the kind's controls, with its actions applied.
Intent play_controls(Play *play, const Controls *controls);

// Values from the report, by a path such as "shot.hits[0].point". Each call writes the whole
// report, so long loops should use play_body.
double play_number(const Play *play, const char *path, ...) PRINTF_LIKE(2);
Vec2 play_vector(const Play *play, const char *path, ...) PRINTF_LIKE(2);
int play_count(const Play *play, const char *path, ...) PRINTF_LIKE(2);

// Whether the value's compact JSON is this text, such as "null", "true" or "'won'".
bool play_is(const Play *play, const char *path, const char *json);

SceneObject play_body(const Play *play, int id);

// The figure beside `label` in the x-ray's panel, with the pointer at this place in the world.
WorkingLine play_xray_value(const Play *play, Vec2 pointer, const char *label);

// Takes a snapshot, applies `actions` and runs on while drawing; then scrambles the store, restores
// and does the same without drawing. Every tick's hash must agree.
void expect_restorable(Play *play, const char *actions, int ticks);
