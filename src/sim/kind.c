#include "sim/kind.h"

const SceneKind *registry_find(const Registry *registry, const char *name) {
    for (int i = 0; i < registry->count; i++) {
        if (text_same_word(registry->kinds[i]->name, name)) {
            return registry->kinds[i];
        }
    }
    return NULL;
}

int kind_offered_controls(const Sim *sim, Control *controls) {
    int count = 0;
    for (int i = 0; i < sim->kind->control_count; i++) {
        if (kind_offers_control(sim, i)) {
            controls[count++] = sim->kind->controls[i];
        }
    }
    return count;
}
