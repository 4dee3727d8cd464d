// The latest tyre marks. They are picture, and the oldest fade to make room.
#pragma once

#include "draw/canvas.h"
#include "physics/track/course.h"

typedef struct Skids {
    struct SkidLog *log;
    struct SkidMark *marks;
    double scale; // of the cars
} Skids;

Skids skids_create(Store *store, double scale);

// Called each tick for each car; a `strength` of 0 ends its marks.
void skids_extend(const Skids *skids, int index, const Car *car, double strength);
void skids_draw(const Skids *skids, const Canvas *canvas);
