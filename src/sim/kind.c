#include "sim/kind.h"

const SceneKind *registry_find(const Registry *registry, const char *name) {
    for (int i = 0; i < registry->count; i++) {
        if (text_same_word(registry->kinds[i]->name, name)) {
            return registry->kinds[i];
        }
    }
    return NULL;
}
