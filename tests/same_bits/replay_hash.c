// Plays a replay and prints its last hash. It needs no SDL, so it builds for other processors too.
#include "formats/replay.h"
#include "scenes/registry.h"
#include "sim/timeline.h"

#include <inttypes.h>
#include <stdio.h>

int main(int count, char **arguments) {
    Source source = {0};
    Replay replay = {0};
    Timeline timeline = {0};
    Error error = {"usage: replay_hash REPLAY"};
    bool started = count == 2 && source_read(&source, arguments[1], &error) &&
                   replay_read(&source, &scene_registry, &replay, &error) &&
                   timeline_start(&timeline, replay.document,
                                  (TimelineSetup){.recording = &replay.recording}, &error);
    if (started) {
        while (timeline_tick(&timeline) < timeline.recording.end) {
            timeline_step(&timeline);
        }
        printf("%016" PRIx64 "\n", store_hash(timeline.sim->store));
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    timeline_free(&timeline);
    replay_free(&replay);
    source_free(&source);
    return !started;
}
