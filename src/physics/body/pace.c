#include "physics/body/pace.h"

enum {
    LEAST_SUBSTEPS = 4,
    JOINED_SUBSTEPS = 8,
    MACHINE_SUBSTEPS = 16,
    MOST_SUBSTEPS = 256,
    // An island's substeps, times its size:
    ACCURATE_WORK = 2048,
    STABLE_WORK = 16384
};

Pace pace_begin(const Island *island) {
    int size = pace_island_size(island), least = LEAST_SUBSTEPS;
    if (island->joint_count > 0) {
        least = island->body_count <= SMALL_MACHINE ? MACHINE_SUBSTEPS : JOINED_SUBSTEPS;
    }
    Pace pace = {.accurate_limit = int_clamp(ACCURATE_WORK / size, least, MOST_SUBSTEPS),
                 .stable_limit = int_clamp(STABLE_WORK / size, least, MOST_SUBSTEPS)};
    pace.substeps = int_clamp(island->last_substeps, least, pace.stable_limit);
    return pace;
}

void pace_raise(Pace *pace, double accurate, double stable) {
    int needed = int_max(scalar_to_int(accurate + 1, 1, pace->accurate_limit),
                         scalar_to_int(stable + 1, 1, pace->stable_limit));
    pace->most_needed = int_max(pace->most_needed, needed);
    if (needed > pace->substeps) {
        pace->substeps = int_min(needed + needed / 4, pace->stable_limit);
    }
}

double pace_substep(const Pace *pace, double seconds_left) {
    double nominal = TICK_SECONDS / pace->substeps;
    return seconds_left / (floor(positive_part(seconds_left / nominal - 1e-6)) + 1);
}

void pace_end(const Pace *pace, BodyWorld *world, const Island *island) {
    island_keep_substeps(world, island, pace->substeps, 2 * pace->most_needed < pace->substeps);
}
