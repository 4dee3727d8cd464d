#include "scenes/artillery/trials.h"

#include "scenes/artillery/scene.h"

int artillery_trials(const Sim *sim, int index, MeasurementVisitor visitor) {
    const Artillery *scene = sim->scene;
    if (index < 0) {
        return scene->picture->landing_count;
    }
    const Landing *landing = &scene->landings[index];
    const struct {
        const char *quantity, *unit;
        double value;
    } figures[] = {{"angle", "°", landing->angle}, {"speed", "m/s", landing->power},
                   {"wind", "m/s", landing->wind}, {"range", "m", landing->range},
                   {"time", "s", landing->time},   {"apex", "m", landing->apex}};
    for (int i = 0; i < COUNT_OF(figures); i++) {
        visitor.visit(&(Measurement){.quantity = figures[i].quantity,
                                     .unit = figures[i].unit,
                                     .is_known = true,
                                     .is_result = true,
                                     .value = figures[i].value},
                      visitor.context);
    }
    return scene->picture->landing_count;
}
