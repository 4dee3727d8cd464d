// The playground's controls and drawing, for its SceneKind.
#pragma once

#include "parts/puzzle/builder.h"
#include "parts/wiring/keys.h"
#include "scenes/playground/scene.h"

enum {
    CONTROL_FIRST_KEY = PLANNER_CONTROL_COUNT,
    CONTROL_FIRE = CONTROL_FIRST_KEY + SCENE_KEY_COUNT,
    CONTROL_SHOOT,
    CONTROL_REVERSE,
    CONTROL_UNDO,
    CONTROL_NEXT_PART,
    CONTROL_COUNT
};

typedef struct Controller {
    Planner planner;
    Builder builder;
    Keypad keypad;
    double volley_wait;
} Controller;

extern const Control playground_controls[CONTROL_COUNT];

void playground_control(const Sim *sim, const Controls *controls, void *memory, Intent *intent);
bool playground_offers_control(const Sim *sim, int index);
const char *playground_control_label(const Sim *sim, int index);
bool playground_offers_slider(const Sim *sim, const Field *setting);
bool playground_retry(const Sim *sim, Action *action);
Planning playground_planning(const Sim *sim, const void *memory);

Box playground_shot(const Sim *sim, double blend);
void playground_draw(const Sim *sim, const View *view, const Canvas *canvas);
double playground_tray_height(const Sim *sim);
void playground_draw_tray(const Sim *sim, const View *view, const Canvas *canvas);
void playground_legend(const Sim *sim, Legend *legend);
void playground_hud(const Sim *sim, Hud *hud);
void playground_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
