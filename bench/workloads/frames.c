// The game's frames while it plays and rewinds.
#include "game_rig.h"

static void describe_motion(const Rig *rig, int ticks, Result *result) {
    result->flawed = rig->total > FRAME_TARGET * rig->frames;
    result_describe(result, "worst of %d frames: %.0f ms; %d over 16 ms; %.2f ticks a frame",
                    rig->frames, 1000 * rig->worst, rig->late, (double)ticks / rig->frames);
}

static void play(Rig *rig, int ticks, Result *result) {
    rig_play_until(rig, ticks);
    describe_motion(rig, ticks, result);
}

static void run_back(Rig *rig, int ticks, Result *result) {
    play(rig, ticks, result);
    rig_start_counting(rig);
    rig_frame(rig, &(InputEvent){.type = INPUT_PRESS, .key = KEY_BACKSPACE});
    while (rig_tick(rig) > 0) {
        rig_frame(rig, NULL);
    }
    describe_motion(rig, ticks, result);
}

static const Contender carom[] = {{"carom", "Carom"}, {0}};

const Workload frame_workloads[] = {
    {"frame-play", "frame", &(const RigJob){play}, carom, {"16 ms"}, .measure = rig_measure},
    {"frame-rewind", "frame", &(const RigJob){run_back}, carom, {"16 ms"}, .measure = rig_measure},
    {0},
};
