// Turns a scene into its file's text over as many frames as that takes. It works on a copy of its
// own, so editing may go on meanwhile. A zeroed Serializer is idle.
#pragma once

#include "formats/scene_file.h"

// Seconds of a frame that are given to it.
#define SERIALIZER_SLICE 0.004

typedef struct Serializer {
    Document *document; // until all of it is in `text`
    SceneWriter writer;
    Text text;
} Serializer;

static inline bool serializer_is_busy(const Serializer *serializer) {
    return serializer->document;
}

// Takes over `document`, whose text will follow what is there.
void serializer_start(Serializer *serializer, Document *document);

// Goes on until the clock reaches `deadline`, but does a small scene whole. True when it is done.
bool serializer_work(Serializer *serializer, double (*clock)(void), double deadline);
void serializer_free(Serializer *serializer);
