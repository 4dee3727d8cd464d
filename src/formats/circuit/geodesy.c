#include "formats/circuit/geodesy.h"

#include "base/trig.h"

#define EQUATOR_RADIUS 6378137.0
#define FLATTENING (1 / 298.257223563)
#define ECCENTRICITY_SQUARED (FLATTENING * (2 - FLATTENING))

static Vec2 on_meridian(Rotation latitude) {
    double normal = EQUATOR_RADIUS / sqrt(1 - ECCENTRICITY_SQUARED * latitude.sin * latitude.sin);
    return vec2(normal * latitude.cos, normal * (1 - ECCENTRICITY_SQUARED) * latitude.sin);
}

LocalMap geodesy_map(Vec2 origin) {
    Rotation latitude = trig_rotation(origin.y);
    return (LocalMap){origin.x, latitude, on_meridian(latitude)};
}

// Working in space rather than in degrees leaves the poles and the antimeridian ordinary places.
Vec2 geodesy_project(const LocalMap *map, Vec2 place) {
    Vec2 section = on_meridian(trig_rotation(place.y));
    Rotation turn = trig_rotation(place.x - map->longitude);
    Vec2 offset = vec2_sub(vec2(section.x * turn.cos, section.y), map->origin);
    Vec2 up_and_north = vec2_unrotate(offset, map->latitude);
    Vec2 level = vec2(section.x * turn.sin, up_and_north.y);

    // The chord, not its shadow on the level: that would bring the far side of the Earth near.
    double chord = sqrt(vec2_dot(level, level) + up_and_north.x * up_and_north.x);
    return vec2_length(level) > 0 ? vec2_scale(vec2_unit(level), chord) : vec2(0, chord);
}
