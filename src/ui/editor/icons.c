#include "ui/editor/icons.h"

#include "base/trig.h"

#include <stdlib.h>
#include <string.h>

#define PEN_POINTS 1.6

enum {
    RING_PIECES = 18
};

// Each is drawn in points from its centre, with y downward: `M x y` moves the pen, `L x y` draws to
// there, `O x y r` is a ring and `D x y r` a dot.
static const struct {
    const char *name, *drawing;
} icons[] = {
    {"Select", "M-4-8L6 2L1 3L-4 7L-4-8"},
    {"Tape", "M-10-4L10-4L10 4L-10 4L-10-4M-5-4L-5 0M0-4L0 1M5-4L5 0"},
    {"Kits", "M-10 3L-10-2L-5-2L-2-7L4-7L6-2L10-1L10 3L-10 3D-5 5 3D5 5 3"},
    {"Box", "M-8-6L8-6L8 6L-8 6L-8-6"},
    {"Disc", "O0 0 8M0 0L6-5"},
    {"Polygon", "M-8 6L-6-5L2-8L9 0L3 7L-8 6"},
    {"Sketch", "M-9 5L-7-2L-4-6L-1-6L0-2L-1 3L1 6L5 5L8 0L9-5"},
    {"Ball", "D0 0 7"},
    {"Slope", "M-9-5L9 5"},
    {"Hinge", "M-9 7L0-3L10 3O0-3 4.5D0-3 1.5"},
    {"Motor", "D0 0 2.5M0 8L-6 6L-8 0L-6-6L0-8L6-6L8 0L4-2M8 0L11-4"},
    {"Weld", "O0 0 7.5M-3-3L3 3M-3 3L3-3"},
    {"Slider", "M-10 0L-4 0M4 0L10 0M-4-4L4-4L4 4L-4 4L-4-4M-10-3L-10 3M10-3L10 3"},
    {"Rod", "M-7 5L7-5D-7 5 2.8D7-5 2.8"},
    {"Rope", "M-8-5L-6 1L-3 5L1 6L5 3L8-5D-8-5 2.3D8-5 2.3"},
    {"Spring", "M-11 0L-8 0L-6-5L-3 5L0-5L3 5L6-5L8 0L11 0"},
    {"Chain", "O-6 4 3.6O0 0 3.6O6-4 3.6"},
    {"Gear", "O0 0 5.5D0 0 1.5M0 6L0 9M0-6L0-9M6 0L9 0M-6 0L-9 0M4 4L6.4 6.4M-4 4L-6.4 6.4"
             "M4-4L6.4-6.4M-4-4L-6.4-6.4"},
    {"Belt", "O-5 0 5.5O7 0 3M-5-5.5L7-3M-5 5.5L7 3"},
    {"Thruster", "M-3-8L3-8L5 1L-5 1L-3-8M-3 4L0 9L3 4"},
    {"Bumper", "O0 0 8D0 0 4"},
    {"Cup", "M-8-6L-6 6L6 6L8-6"},
    {"Gem", "M0-8L7-1L0 8L-7-1L0-8M-7-1L7-1"},
    {"Fill", "D-6 4 2.8D0 4 2.8D6 4 2.8D-3-1.5 2.8D3-1.5 2.8D0-7 2.8"},
    {"Carousel", "O0 0 8M-8 0L8 0M0-8L0 8"},
    {"Laser", "D-7 4 3.5M-7 4L3-6L10 1"},
    {"Emitter", "M-9-7L1-7L1-1M-9-2L-4-2L-4-1D-1.5 3 1.8D-1 8 1.8"},
    {"Drain", "O0 0 8O0 0 4.5D0 0 1.5"},
    {"Attractor", "D0 0 3M-10 0L-6 0M10 0L6 0M0-9L0-6M0 9L0 6M-7-7L-4-4M7 7L4 4M7-7L4-4M-7 7L-4 4"},
    {"Sensor", "M-10 0L-5-5L0-6L5-5L10 0L5 5L0 6L-5 5L-10 0D0 0 2.8"},
    {"Wire", "D-8 5 2.3M-8 5L0 5L0-5L9-5M6-8L9-5L6-2"},
    {"Walls", "M-9-7L9-7L9 7L-9 7L-9-7M-9 5L9 5"},
    {"Respawn", "M-9-7L-9 7L9 7L9-7M0 3L0-7M-3-4L0-7L3-4"},
    {"No-ink", "M-8-6L8-6L8 6L-8 6L-8-6L8 6M-8 6L8-6"},
    {"Anchor", "O0-3 3M0 0L-6 7L6 7L0 0"},
    {"Trace", "M-9 7L-5-2L0-6L5-2L9 7D-9 7 2D-5-2 2D0-6 2D5-2 2D9 7 2"},
    {"Gate", "M-5-8L5-8M-5 8L5 8M0-5L0-3M0-1L0 1M0 3L0 5"},
    {"Timer", "O0 1 7M0 1L3-3M-3-9L3-9"},
    {"Force", "M-9 5L-7-2L0-6L7-2L9 5L-9 5M0 5L4-1"},
    {"Angle", "M9 6L-9 6L4-8M1 6L0 2L-2-1"},
    {"Gauge", "M-9 7L9 7M-5-7L-5 3M-8 0L-5 3L-2 0M5-7L5 3M2 0L5 3L8 0"},
    {"Energy", "M-7 7L-7-7M-6 7L-6-7M0 7L0 0M1 7L1 0M7 7L7 3M6 7L6 3"},
    {"Enemy", "M9-3L1-8L-8-6L-3 0L-8 6L1 8L9 3L2 3L2-3L9-3"},
    {"Power-up", "M8 0L4 7L-4 7L-8 0L-4-7L4-7L8 0M-3 0L3 0M0-3L0 3"},
    {"Black hole", "D0 0 5.5M-10 3L10-3"},
    {"Wormhole", "O-6 3 4.5O6-3 4.5D-6 3 1.3D6-3 1.3"},
    {"Asteroid", "M-8-2L-4-7L3-8L8-3L7 4L1 8L-6 6L-8-2D-2-2 1.6D3 3 1.2"},
    {"Mirror", "M-9 6L9 6M-7-7L0 5L7-7"},
    {"Shield", "M0-8L7-5L6 3L0 8L-6 3L-7-5L0-8"},
    {"Ship", "M9 0L-7-6L-3 0L-7 6L9 0"},
    {"Wrap", "M-9-7L-9 7M9-7L9 7M-9 0L-3 0M3 0L9 0M-6-3L-3 0L-6 3"},
    {"Spirograph", "O-3 2 5.5O3 2 5.5O0-3 5.5"},
    {"Ring", "O0 0 8D0 0 1.5"},
    {"Star", "M0-8L2-3L8-2L4 2L5 8L0 5L-5 8L-4 2L-8-2L-2-3L0-8"},
    {"Hazard", "M0-8L9 7L-9 7L0-8M0-2L0 1D0 4 1"},
    {"Rider", "D0-4 4M-9 7L-5 3L0 2L5 3L9 7"},
    {"Center", "M-7 0L7 0M0-7L0 7"},
    {"Tank", "M-9 1L9 1L7 6L-7 6L-9 1D-1-1 4M-1-2L9-7"},
    {"Target", "O0 0 8O0 0 4.5D0 0 1.5"},
    {"Fort", "M-8 7L-8-6L-5-6L-5-3L-2-3L-2-6L2-6L2-3L5-3L5-6L8-6L8 7L-8 7"},
    {"Block", "M-8-6L8-6L8 6L-8 6L-8-6M-8 0L8 0M0-6L0 0"},
    {"Car", "M-10 3L-10-2L-5-2L-2-7L4-7L6-2L10-1L10 3L-10 3D-5 5 3D5 5 3"},
    {"Obstacle", "M-8 7L8 7M-5 7L0-8L5 7M-3 1L3 1"},
    {"Puddle", "M0-8L5 1L5 4L2 7L-2 7L-5 4L-5 1L0-8"},
    {"Ice patch", "M0-8L0 8M-7-4L7 4M-7 4L7-4"},
    {"Boost pad", "M-8-6L-2 0L-8 6M1-6L7 0L1 6"},
    {"Ramp", "M-9 6L9-5L9 6L-9 6"},
    {"Road section", "M-9-6L9-6M-9 6L9 6M-8 0L-3 0M3 0L8 0"},
    {"Label", "M-6-7L6-7M0-7L0 7"},
};

static const char *drawing_of(const char *name, const Family *family) {
    for (int i = 0; i < COUNT_OF(icons); i++) {
        if (strcmp(icons[i].name, name) == 0) {
            return icons[i].drawing;
        }
    }
    switch (family ? family->form : FORM_NONE) {
    case FORM_SPOT:
        return family_is_aimed(family) ? "D-3 3 5M-3 3L8-6" : family->radius ? "D0 0 7" : "D0 0 4";
    case FORM_BOX:
        return "M-8-2L-8-6L-3-6M3-6L8-6L8-2M8 2L8 6L3 6M-3 6L-8 6L-8 2";
    case FORM_PATH:
        return "M-9 6L-4-5L4 4L9-6";
    case FORM_GROUND:
        return "M-10 6L-4-6L1 1L5-3L10 6L-10 6";
    default:
        return "M-9-5L9 5";
    }
}

static double next_number(const char **at) {
    char *end = NULL;
    double number = strtod(*at, &end);
    *at = end;
    return number;
}

void icon_draw(const Ui *ui, Vec2 center, const char *name, const Family *family, Color color) {
    Vec2 pen = center;
    for (const char *at = drawing_of(name, family); *at;) {
        char verb = *at++;
        Vec2 point = center;
        point.x += next_number(&at);
        point.y += next_number(&at);
        double radius = verb == 'O' || verb == 'D' ? next_number(&at) : 0;
        if (verb == 'L') {
            ui_line(ui, pen, point, PEN_POINTS, color);
        } else if (verb == 'D') {
            ui_dot(ui, point, radius, color);
        }
        for (int i = 0; verb == 'O' && i < RING_PIECES; i++) {
            ui_line(ui, vec2_along(point, trig_direction(360.0 * i / RING_PIECES), radius),
                    vec2_along(point, trig_direction(360.0 * (i + 1) / RING_PIECES), radius),
                    PEN_POINTS, color);
        }
        pen = point;
    }
}
