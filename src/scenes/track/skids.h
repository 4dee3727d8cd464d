// The latest tyre marks. They are picture, and the oldest fade to make room.
#pragma once

#include "scenes/track/landscape.h"

typedef struct Skids {
    struct SkidLog *log;
    struct SkidMark *marks;
} Skids;

Skids skids_create(Store *store);
void skids_clear(const Skids *skids);

// Called each tick for each car; a `strength` of 0 ends its marks.
void skids_extend(const Skids *skids, int index, const Car *car, double scale, double strength,
                  Surface surface);
void skids_draw(const Skids *skids, const Painter *painter);
