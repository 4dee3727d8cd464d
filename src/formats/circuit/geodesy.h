// A flat map, in metres, of the WGS84 ellipsoid around one place. Places are (longitude, latitude)
// in degrees. Lengths on the map are right within 0.03% up to 300 km from its origin.
#pragma once

#include "base/vec2.h"

typedef struct LocalMap {
    double longitude;
    Rotation latitude;
    Vec2 origin; // in its meridian's plane: from the Earth's axis, and above the equator
} LocalMap;

LocalMap geodesy_map(Vec2 origin);

// Metres east and north of the map's origin.
Vec2 geodesy_project(const LocalMap *map, Vec2 place);
