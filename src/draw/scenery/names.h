// The settings that a scene's `scenery` key chooses from.
#pragma once

typedef enum Scenery {
    SCENERY_PLAIN,
    SCENERY_MEADOW, // from the side
    SCENERY_DAWN,
    SCENERY_DUSK,
    SCENERY_NIGHT,
    SCENERY_SNOW,
    SCENERY_AURORA,
    SCENERY_DESERT,
    SCENERY_SEA,
    SCENERY_VOLCANO,
    SCENERY_CITY,
    SCENERY_WORKSHOP,
    SCENERY_BLUEPRINT,
    SCENERY_STARS, // in space
    SCENERY_NEBULA,
    SCENERY_EMBER,
    SCENERY_LAGOON,
    SCENERY_PLANET,
    SCENERY_GRASS, // from above
    SCENERY_SNOWFIELD,
    SCENERY_DUNES,
    SCENERY_MOONLIT,
    SCENERY_COUNT
} Scenery;

// Ends with NULL.
extern const char *const scenery_names[SCENERY_COUNT + 1];
