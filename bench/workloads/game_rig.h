// Whole frames of the game on `slopes/drum` at 1280x720 with no GPU: events, ticks, history, the
// draw list, text and the rasteriser. Only the copy to the display is left out.
#pragma once

#include "app/game/frame.h"
#include "platform/raster.h"
#include "workload.h"

#define FRAME_TARGET 0.016

typedef struct Rig {
    Library library;
    Game game;
    Frame frame;
    Raster raster;
    Vec2 pointer;
    double total, worst; // seconds
    int frames, late;
} Rig;

typedef struct RigJob {
    void (*work)(Rig *rig, int ticks, Result *result);
} RigJob;

// For a workload whose detail is a RigJob.
void rig_measure(Trial trial, Result *result);

// `event` may be NULL.
void rig_frame(Rig *rig, const InputEvent *event);
void rig_play_until(Rig *rig, int64_t tick);
void rig_start_counting(Rig *rig);

static inline int64_t rig_tick(const Rig *rig) {
    return timeline_tick(&game_session(&rig->game)->timeline);
}
