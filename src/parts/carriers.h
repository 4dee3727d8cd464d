// Which carousel carries each part of a document. A part says so with `on`; one that does not rides
// the smallest carousel that its centre starts in. Riders are pegs, fixed bodies, bumpers, slopes
// without a pivot, cups, machines and other carousels.
#pragma once

#include "parts/part.h"

typedef struct CarouselRecord {
    Vec2 pos;
    double radius, spin, angle;
    char *name, *on;
} CarouselRecord;

extern const FieldTable carousel_table;

// A ReferenceCheck.
bool carriers_check(const Document *document, const Names *names, Fault *fault);

// These give an index into the carousels, or -1.
int carrier_at(PartList carousels, Vec2 point);
int carrier_of(PartList carousels, const Names *names, PartList parts, int index);

// For a saved scene in which things have moved: where a part's place would now put it on the wrong
// carousel, names the right one. `names` are those of before. False when memory runs out.
bool carrier_keep(PartList carousels, const Names *names, PartList parts, int index, int carrier);
