#include "parts/fills.h"

#include "base/number.h"

#define USUAL_SPACING 2.2  // radii
#define SPACING_SLACK 1e-9 // keeps 0.3 / 0.1 from rounding down to two columns

enum Pattern {
    PATTERN_SQUARE,
    PATTERN_STAGGERED
};
static const char *const pattern_names[] = {"square", "staggered", NULL};

enum Colors {
    COLORS_MIXED,
    COLORS_LAYERS,
    COLORS_COLUMNS
};
static const char *const colors_names[] = {"mixed", "layers", "columns", NULL};

static const Field fill_rows[] = {
    {KEY(FillRecord, box), AS_EXTENT, .initial = {0, 0, 2, 2}, .essential = true,
     .help = "The region, which is filled row by row from the bottom."},
    {OPTIONAL_KEY(FillRecord, count), AS_INT(0, LIMIT_BALLS), .initial = {100},
     .help = "How many balls; by default as many as the lattice holds."},
    {KEY(FillRecord, radius), AS_RADIUS, .initial = {0.1},
     .help = "The balls' radius, or the least of them."},
    {OPTIONAL_KEY(FillRecord, max_radius), AS_RADIUS, .initial = {0.2},
     .help = "Radii are drawn at random up to this."},
    {OPTIONAL_KEY(FillRecord, spacing), AS_LENGTH(2 * LIMIT_RADIUS_MIN, LIMIT_COORDINATE),
     .initial = {0.5},
     .help = "From one centre to the next; by default `count` balls spread over the box, or they "
             "nearly touch."},
    {KEY(FillRecord, pattern), AS_CHOICE(pattern_names),
     .help = "`staggered` sets every other row in the gaps of the one below."},
    {KEY(FillRecord, jitter), AS_NUMBER(0, 1, NULL),
     .help = "How far a ball strays from its place at random, as a share of the free room."},
    {KEY(FillRecord, vel), AS_VELOCITY, .help = "The velocity that the balls share."},
    {KEY(FillRecord, speed), AS_NUMBER(0, LIMIT_SPEED, "m/s"),
     .help = "Added to each ball in a random direction."},
    {OPTIONAL_KEY(FillRecord, bounce), AS_BOUNCE, .help = "Their own, in place of the scene's."},
    {OPTIONAL_KEY(FillRecord, friction), AS_FRICTION,
     .help = "Their own, in place of the scene's."},
    {KEY(FillRecord, fixed), .type = FIELD_BOOL, .help = "Makes them pegs."},
    {KEY(FillRecord, colors), AS_CHOICE(colors_names),
     .help = "How the palette's colours are dealt out."},
    {OPTIONAL_KEY(FillRecord, ink), AS_CHOICE(ball_ink_names), .label = "Colour",
     .help = "One colour from the palette for them all."},
};
const FieldTable fill_table = {"fill", TABLE_OF(FillRecord, fill_rows)};

// The counts are doubles, because a vast box of tiny balls overflows an int.
typedef struct Lattice {
    double spacing, row_height;
    double columns, odd_columns, rows;
} Lattice;

static double largest_radius(const FillRecord *fill) {
    return fill->has_max_radius ? fill->max_radius : fill->radius;
}

static Lattice lattice_spaced(const FillRecord *fill, double spacing) {
    Vec2 size = box_size(fill->box);
    double columns = scalar_max(floor(size.x / spacing + SPACING_SLACK), 1);
    bool staggered = fill->pattern == PATTERN_STAGGERED && columns > 1;
    double row_height = staggered ? spacing * sqrt(0.75) : spacing;
    double rows = 1 + scalar_max(floor((size.y - spacing) / row_height + SPACING_SLACK), 0);
    return (Lattice){spacing, row_height, columns, staggered ? columns - 1 : columns, rows};
}

static double lattice_places(Lattice lattice) {
    double odd_rows = floor(lattice.rows / 2);
    return (lattice.rows - odd_rows) * lattice.columns + odd_rows * lattice.odd_columns;
}

static Lattice lattice_of(const FillRecord *fill) {
    if (fill->has_spacing || !fill->has_count) {
        return lattice_spaced(fill, fill->has_spacing ? fill->spacing
                                                      : USUAL_SPACING * largest_radius(fill));
    }
    // The widest spacing that still has a place for every ball.
    double fits = 2 * largest_radius(fill);
    double too_wide = fits + vec2_length(box_size(fill->box));
    for (int i = 0; i < 50; i++) {
        double middle = (fits + too_wide) / 2;
        if (lattice_places(lattice_spaced(fill, middle)) >= fill->count) {
            fits = middle;
        } else {
            too_wide = middle;
        }
    }
    return lattice_spaced(fill, fits);
}

static double fill_count(const FillRecord *fill) {
    return fill->has_count ? fill->count : lattice_places(lattice_of(fill));
}

static bool check_fill(const FillRecord *fill, int index, Fault *fault) {
    if (largest_radius(fill) < fill->radius) {
        return fault_set(fault, "fills", index, "max_radius is less than radius");
    }
    if (fill->has_spacing && fill->spacing < 2 * largest_radius(fill)) {
        return fault_set(
            fault, "fills", index, "a spacing of %s m is too close for balls %s m wide",
            number_text(fill->spacing).text, number_text(2 * largest_radius(fill)).text);
    }
    double places = lattice_places(lattice_of(fill));
    return fill_count(fill) <= places ||
           fault_set(fault, "fills", index, "the box has room for %s balls, not %d",
                     number_text(places).text, fill->count);
}

bool fills_check(const List *fills, int listed, Fault *fault) {
    double total = listed;
    for (int i = 0; i < fills->count; i++) {
        const FillRecord *fill = list_at(fills, i, sizeof *fill);
        if (!check_fill(fill, i, fault)) {
            return false;
        }
        total += fill_count(fill);
        if (total > LIMIT_BALLS) {
            return fault_set(fault, "fills", i, "this makes %s balls, past the limit of %d",
                             number_text(total).text, LIMIT_BALLS);
        }
    }
    return true;
}

int fills_count(const List *fills) {
    int total = 0;
    for (int i = 0; i < fills->count; i++) {
        total += (int)fill_count(list_at(fills, i, sizeof(FillRecord)));
    }
    return total;
}

int fills_free_count(const List *fills) {
    int total = 0;
    for (int i = 0; i < fills->count; i++) {
        const FillRecord *fill = list_at(fills, i, sizeof *fill);
        total += fill->fixed ? 0 : (int)fill_count(fill);
    }
    return total;
}

// `across` and `up` run from 0 to 1 over the fill's balls.
static int32_t paint_at(const FillRecord *fill, double across, double up, Random *random) {
    const int inks = INK_COUNT - INK_BLUE;
    if (fill->has_ink) {
        return PAINT_INK + fill->ink;
    }
    if (fill->colors == COLORS_MIXED) {
        return fill->fixed ? PAINT_USUAL : PAINT_INK + random_below(random, inks);
    }
    double share = fill->colors == COLORS_LAYERS ? up : across;
    return PAINT_INK + scalar_to_int(share * inks, 0, inks - 1);
}

static Ball ball_near(const FillRecord *fill, Vec2 place, double spacing, Random *random) {
    double radius = random_between(random, fill->radius, largest_radius(fill));
    double stray = fill->jitter * (spacing / 2 - radius) * sqrt(random_between(random, 0, 1));
    Vec2 aside = trig_direction(random_between(random, 0, 360));
    Vec2 heading = trig_direction(random_between(random, 0, 360));
    Ball ball = ball_plain(box_clamp(fill->box, vec2_along(place, aside, stray)), radius);
    ball.vel = vec2_limit(vec2_along(fill->vel, heading, fill->speed), LIMIT_SPEED);
    ball.bounce = fill->has_bounce ? fill->bounce : WORLD_INHERIT;
    ball.friction = fill->has_friction ? fill->friction : WORLD_INHERIT;
    ball.fixed = fill->fixed;
    return ball;
}

static void load_fill(World *world, const FillRecord *fill, Random *random) {
    Lattice lattice = lattice_of(fill);
    Vec2 center = box_center(fill->box);
    int count = (int)fill_count(fill);
    for (int row = 0, made = 0; made < count; row++) {
        double columns = row % 2 ? lattice.odd_columns : lattice.columns;
        double y = center.y + (row - (lattice.rows - 1) / 2) * lattice.row_height;
        double up = (double)made / count;
        for (int column = 0; column < columns && made < count; column++, made++) {
            double x = center.x + (column - (columns - 1) / 2) * lattice.spacing;
            Ball ball = ball_near(fill, vec2(x, y), lattice.spacing, random);
            ball.tag.role = paint_at(fill, (column + 0.5) / columns, up, random);
            world_add_ball(world, &ball);
        }
    }
}

void fills_load(World *world, const List *fills, Random random) {
    for (int i = 0; i < fills->count; i++) {
        load_fill(world, list_at(fills, i, sizeof(FillRecord)), &random);
    }
}
