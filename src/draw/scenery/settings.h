// What each scenery is made of. Colours are 0xrrggbb, and 0 leaves a thing out. Lengths are in
// stage heights, and places run right from the stage's middle and down from its top.
#pragma once

#include "base/vec2.h"
#include "draw/palette.h"
#include "draw/scenery/names.h"

typedef enum Outlook {
    OUTLOOK_LANDSCAPE,
    OUTLOOK_WORKSHOP,
    OUTLOOK_BLUEPRINT,
    OUTLOOK_SPACE,
    OUTLOOK_GROUND
} Outlook;

typedef enum Landform {
    LAND_NONE,
    LAND_HILLS,
    LAND_DUNES,
    LAND_MESAS,
    LAND_WAVES,
    LAND_ISLANDS,
    LAND_MOUNTAINS,
    LAND_VOLCANO,
    LAND_TOWERS
} Landform;

typedef enum Growth {
    GROWTH_NONE,
    GROWTH_TREES,
    GROWTH_PINES,
    GROWTH_CACTI,
    GROWTH_SAILS
} Growth;

// One of a landscape's planes, from the farthest.
typedef struct Layer {
    Landform form;
    double base, height; // it stands at `base`, and rises by up to `height`
    uint32_t crest, foot;
    uint32_t detail; // of what grows on it, or its snow, lava or windows
    Growth growth;
} Layer;

typedef enum Weather {
    WEATHER_FAIR,
    WEATHER_SNOW,
    WEATHER_EMBERS,
    WEATHER_FIREFLIES,
    WEATHER_BIRDS
} Weather;

enum {
    SETTING_LAYERS = 5
};

typedef struct Setting {
    Outlook outlook;
    bool is_bright; // things on it are drawn in the light theme's inks
    // The sky from the top down. In space: the void, then two gases. From above: three shades.
    uint32_t shades[3];
    struct {
        Vec2 at;
        double radius;
        uint32_t color, glow;
        bool is_moon;
    } sun;
    double stars; // how many, from 0 to 1
    uint32_t cloud, cloud_shade, aurora, planet;
    Layer layers[SETTING_LAYERS];
    Weather weather;
    uint32_t marks[2]; // from above: of the tufts or ripples, and of the flowers or stones
    bool is_rippled;
    uint32_t inks[INK_COUNT];
} Setting;

extern const Setting scenery_settings[SCENERY_COUNT];
