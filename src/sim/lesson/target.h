// A number, point or box of a document, found by its path. It lasts until a list there is resized.
#pragma once

#include "sim/document.h"

typedef struct PathTarget {
    const FieldTable *table;
    const Field *field;
    void *record;
    int first, count; // of the field's numbers
} PathTarget;

bool target_find(const Document *document, const char *path, PathTarget *target, Error *error);
double target_number(const PathTarget *target);
bool target_overlaps(const PathTarget *a, const PathTarget *b);

// Takes `target->count` numbers. Joints on the centre of a thing that moves go with it.
bool target_put(Document *document, const PathTarget *target, const double *numbers, Error *error);

// The place of the thing with this name in one of the document's lists, or -1.
int target_index_of(const Document *document, const char *list, const char *name);
