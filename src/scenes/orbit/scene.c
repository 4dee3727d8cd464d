#include "scenes/orbit/scene.h"

const OrbitBall *orbit_source(const Sim *sim, int index) {
    const Orbit *orbit = sim->scene;
    const OrbitContent *content = sim->document->content;
    return (const OrbitBall *)content->balls.items + orbit->info[index].id;
}

double orbit_rolled(const Sim *sim, int index, double blend) {
    const Orbit *orbit = sim->scene;
    const Turn *turn = wake_last(orbit->wake);
    bool is_turning = turn && turn->gradual && turn->tick == sim->core->tick;
    return orbit_spirograph(sim, index)->rolled + *orbit->rolled -
           (is_turning ? turn->degrees * (1 - blend) : 0);
}

bool orbit_shows_balls(const Sim *sim) {
    const Orbit *orbit = sim->scene;
    const OrbitContent *content = sim->document->content;
    return content->balls.count > 0 || (!orbit->clockwork && !orbit->rolled);
}

int orbit_selected(const Orbit *orbit, const View *view) {
    for (int i = 0; view->has_selection && i < orbit->state->count; i++) {
        if (orbit->info[i].id == view->selection) {
            return i;
        }
    }
    return -1;
}
