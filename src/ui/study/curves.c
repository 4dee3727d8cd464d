#include "ui/study/curves.h"

typedef struct AxisRow {
    const char *name, *unit, *slope_unit, *area_unit;
    Quantity first;
    int count; // of quantities from the first: 2 for x and y
    Ink ink;
} AxisRow;

// clang-format off
static const AxisRow axes[AXIS_COUNT] = {
    [AXIS_TIME] = {"Time", "s", "", "s²", .count = 1},
    [AXIS_POSITION] = {"Position", "m", "m/s", "m s", QUANTITY_X, 2},
    [AXIS_X] = {"x", "m", "m/s", "m s", QUANTITY_X, 1, INK_ORANGE},
    [AXIS_Y] = {"y", "m", "m/s", "m s", QUANTITY_Y, 1, INK_BLUE},
    [AXIS_VELOCITY] = {"Velocity", "m/s", "m/s²", "m", QUANTITY_VX, 2},
    [AXIS_VX] = {"vx", "m/s", "m/s²", "m", QUANTITY_VX, 1, INK_ORANGE},
    [AXIS_VY] = {"vy", "m/s", "m/s²", "m", QUANTITY_VY, 1, INK_BLUE},
    [AXIS_SPEED] = {"Speed", "m/s", "m/s²", "m", QUANTITY_SPEED, 1, INK_GREEN},
    [AXIS_ACCELERATION] = {"Acceleration", "m/s²", "m/s³", "m/s", QUANTITY_AX, 2},
    [AXIS_AX] = {"ax", "m/s²", "m/s³", "m/s", QUANTITY_AX, 1, INK_ORANGE},
    [AXIS_AY] = {"ay", "m/s²", "m/s³", "m/s", QUANTITY_AY, 1, INK_BLUE},
    [AXIS_MOMENTUM] = {"Momentum", "kg m/s", "N", "kg m", QUANTITY_MOMENTUM_X, 2},
    [AXIS_PX] = {"px", "kg m/s", "N", "kg m", QUANTITY_MOMENTUM_X, 1, INK_ORANGE},
    [AXIS_PY] = {"py", "kg m/s", "N", "kg m", QUANTITY_MOMENTUM_Y, 1, INK_BLUE},
    [AXIS_ANGLE] = {"Angle", "°", "°/s", "° s", QUANTITY_ANGLE, 1, INK_YELLOW},
    [AXIS_SPIN] = {"Spin", "°/s", "°/s²", "°", QUANTITY_SPIN, 1, INK_PINK},
    [AXIS_FORCE] = {"Net force", "N", "N/s", "N s", QUANTITY_FORCE_X, 2},
    [AXIS_ENERGY] = {"Energy", "J", "W", "J s", QUANTITY_ENERGY, 0},
    [AXIS_KINETIC] = {"Kinetic", "J", "W", "J s", QUANTITY_KINETIC, 1, INK_ORANGE},
    [AXIS_ROTATIONAL] = {"Rotational", "J", "W", "J s", QUANTITY_ROTATIONAL, 1, INK_PINK},
    [AXIS_POTENTIAL] = {"Potential", "J", "W", "J s", QUANTITY_POTENTIAL, 1, INK_BLUE},
    [AXIS_HEAT] = {"Heat", "J", "W", "J s", QUANTITY_HEAT, 1, INK_RED},
    [AXIS_READING] = {"Reading", "", "", "", .count = 1},
    [AXIS_SPEEDS] = {"Spread of speeds", "m/s"},
    [AXIS_BARS] = {"Energy bars", "J"}};
// clang-format on

AxisWords axis_words(const Series *series, AxisChoice choice) {
    const AxisRow *row = &axes[choice.axis];
    AxisWords words = {
        .unit = row->unit, .slope_unit = row->slope_unit, .area_unit = row->area_unit};
    snprintf(words.name, sizeof words.name, "%s", row->name);
    if (choice.axis == AXIS_READING && choice.reading < series->reading_count) {
        const ReadingLabel *label = &series->readings[choice.reading];
        snprintf(words.name, sizeof words.name, "%s %s", label->owner, label->quantity);
        words.unit = label->unit;
    }
    return words;
}

bool axis_is_single(PlotAxis axis) {
    return axes[axis].count == 1;
}

// Heat is the whole scene's, since one thing's loss may be another's gain.
static CurveSource source_of(AxisChoice choice, int track) {
    return choice.axis == AXIS_READING ? (CurveSource){FROM_READING, .index = choice.reading}
           : choice.axis == AXIS_TIME || axis_is_chart(choice.axis)
               ? (CurveSource){FROM_TIME}
               : (CurveSource){FROM_QUANTITY, choice.axis == AXIS_HEAT ? TRACK_SCENE : track,
                               (int)axes[choice.axis].first};
}

typedef struct Listing {
    const Series *series;
    PlotChoice plot;
    Curve *curves;
    int count;
} Listing;

static void add(Listing *listing, int track, Quantity quantity, Ink ink, const char *owner,
                const char *part) {
    if (listing->count < MOST_CURVES) {
        Curve *curve = &listing->curves[listing->count++];
        // The whole scene's energy against a thing's place is still against that thing's.
        int x_track = track == TRACK_SCENE && listing->series->subject_count > 0 ? 1 : track;
        *curve = (Curve){listing->series,
                         source_of(listing->plot.x, x_track),
                         {FROM_QUANTITY, track, (int)quantity},
                         .ink = ink};
        snprintf(curve->name, sizeof curve->name, "%s%s%s", owner, *owner && *part ? " " : "",
                 part);
    }
}

// Where only one thing moves, the scene's energy is its own, with its spring's and its heat.
static void add_energies(Listing *listing) {
    const Series *series = listing->series;
    int track = series->subject_count == 1 && series->things > 1 ? 1 : TRACK_SCENE;
    add(listing, track, QUANTITY_KINETIC, INK_ORANGE, "", "kinetic");
    add(listing, track, QUANTITY_ROTATIONAL, INK_PINK, "", "rotational");
    add(listing, track, QUANTITY_POTENTIAL, INK_BLUE, "", "potential");
    if (track == TRACK_SCENE) {
        add(listing, track, QUANTITY_HEAT, INK_RED, "", "heat");
    }
    add(listing, track, track == TRACK_SCENE ? QUANTITY_TOTAL : QUANTITY_ENERGY, INK_TEXT, "",
        "total");
}

static void add_track(Listing *listing, int track, const char *owner, bool is_alone) {
    const AxisRow *row = &axes[listing->plot.y.axis];
    for (int i = 0; i < row->count; i++) {
        Ink own = row->count == 1 ? row->ink : i == 0 ? INK_ORANGE : INK_BLUE;
        Ink other =
            track == TRACK_SCENE ? (i == 0 ? INK_TEXT : INK_MUTED) : ink_series(listing->count);
        add(listing, track, row->first + (Quantity)i, is_alone ? own : other, owner,
            row->count == 1 ? ""
            : i == 0        ? "x"
                            : "y");
    }
}

int curves_of(const Series *series, PlotChoice plot, Curve curves[MOST_CURVES]) {
    Listing listing = {series, plot, curves};
    PlotAxis axis = plot.y.axis;
    if (axis == AXIS_ENERGY) {
        add_energies(&listing);
    } else if (axis == AXIS_READING || axis == AXIS_TIME || axis == AXIS_HEAT) {
        add(&listing, TRACK_SCENE, QUANTITY_X, axis == AXIS_HEAT ? INK_RED : INK_GREEN, "", "");
        curves[0].y = source_of(plot.y, TRACK_SCENE);
    } else if (series->subject_count <= 1) {
        add_track(&listing, series->subject_count, "", true);
    } else {
        for (int i = 0; i < series->subject_count; i++) {
            add_track(&listing, 1 + i, series->subjects[i].label, false);
        }
        if ((axis >= AXIS_MOMENTUM && axis <= AXIS_PY) || axis == AXIS_KINETIC) {
            add_track(&listing, TRACK_SCENE, "all", false);
        }
    }
    return listing.count;
}

static double value_of(const Series *series, CurveSource source, int index) {
    if (source.from == FROM_QUANTITY) {
        const double *of = series_at(series, source.track, index);
        return of ? of[source.index] : NAN;
    }
    return source.from == FROM_READING ? series_reading(series, source.index, index)
                                       : (double)series_tick(series, index) * TICK_SECONDS;
}

bool curve_point(const void *curve, int index, Vec2 *point) {
    const Curve *own = curve;
    *point = vec2(value_of(own->series, own->x, index), value_of(own->series, own->y, index));
    return isfinite(point->x) && isfinite(point->y);
}
