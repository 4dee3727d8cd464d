// What is drawn over the scene when a level ends. With reduced motion, only the words are.
#pragma once

#include "draw/camera.h"
#include "ui/ui.h"

// Draws the eye to the deciding hit. A zeroed one does nothing.
typedef struct Spotlight {
    double closeness; // 0 to 1
    bool has_place;
    Vec2 place;     // in the world
    double seconds; // of the scene's time since the hit; negative before it
    bool is_loss;
} Spotlight;

// The camera, moved in on the hit. `stage` is in pixels.
Camera spotlight_camera(const Spotlight *spotlight, Camera camera, Box stage);
void spotlight_draw(const Spotlight *spotlight, const Camera *camera, const Ui *ui);

// Each takes the seconds since it began.
void celebration_draw_confetti(const Ui *ui, int stars, double seconds);
void celebration_draw_banner(const Ui *ui, const char *text, double seconds, bool is_still);

// Marks `stage` as a replay, and fades it in.
void celebration_draw_replay_tag(const Ui *ui, Box stage, double seconds, bool is_still);
