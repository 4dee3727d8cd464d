// Kits: ready-made assemblies to drop into a scene. Each is a small scene of its own, and whoever
// owns the Kits reads and writes their files.
#pragma once

#include "sim/kind.h"

typedef struct Kit {
    Document *document;
    Sim *sim; // for its picture
} Kit;

typedef struct Kits Kits;
struct Kits {
    List of; // of Kit
    const void *context;
    void (*load)(Kits *kits);                                   // adds all that there are
    bool (*keep)(Kits *kits, Document *document, Error *error); // titles and saves a new one
};

// Takes over `document`.
bool kits_add(Kits *kits, Document *document);
void kits_clear(Kits *kits);

static inline const Kit *kits_at(const Kits *kits, int index) {
    return list_at(&kits->of, index, sizeof(Kit));
}
