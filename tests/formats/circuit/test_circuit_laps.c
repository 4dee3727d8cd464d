// Recordings and maps made from a known circuit, against that circuit's own length and shape.
#include "formats/circuit/circuit_checks.h"

#include "base/random.h"
#include "base/trig.h"

#define METRE_EAST (1 / 111319.49) // in degrees, at the equator
#define METRE_NORTH (1 / 110574.28)

enum {
    KNOTS = 2000
};

typedef struct Shape {
    Vec2 knots[KNOTS + 1];
    double distances[KNOTS + 1], length;
} Shape;

// A kart track of three lobes with bends down to 13 m in radius, or a figure of eight.
static Shape shape_of(bool crosses, double size) {
    Shape shape = {0};
    for (int i = 0; i <= KNOTS; i++) {
        double turn = 2 * M_PI * i / KNOTS, radius = size * (1 + 0.45 * cos(3 * turn));
        shape.knots[i] = crosses ? vec2(2 * size * cos(turn), size * sin(2 * turn))
                                 : vec2(radius * cos(turn), radius * sin(turn));
        shape.length += i > 0 ? vec2_distance(shape.knots[i - 1], shape.knots[i]) : 0;
        shape.distances[i] = shape.length;
    }
    return shape;
}

static Vec2 place_at(const Shape *shape, double distance) {
    distance = scalar_wrap(distance, shape->length);
    int low = 0;
    for (int step = 1024; step > 0; step /= 2) {
        low += low + step < KNOTS && shape->distances[low + step] <= distance ? step : 0;
    }
    return vec2_lerp(shape->knots[low], shape->knots[low + 1],
                     (distance - shape->distances[low]) /
                         (shape->distances[low + 1] - shape->distances[low]));
}

static double gaussian(Random *random) {
    double radius = sqrt(-2 * log(random_between(random, 1e-12, 1)));
    return radius * cos(random_between(random, 0, 2 * M_PI));
}

typedef struct Session {
    double laps, spacing;
    double noise, memory; // its deviation, and the share of it that lasts to the next point
    double run_in;        // metres from a paddock, where the logger first stands for a while
} Session;

static Text record(const Shape *shape, Session session, uint64_t seed) {
    Random random = random_seeded(seed);
    Text text = {0};
    text_add(&text, "x_m,y_m\n");
    Vec2 error = {0};
    double fresh = session.noise * sqrt(1 - session.memory * session.memory);
    int first = session.run_in > 0 ? -(int)(session.run_in / session.spacing) - 100 : 0;
    for (int i = first; i * session.spacing <= session.laps * shape->length; i++) {
        double distance = scalar_max(i * session.spacing, -session.run_in);
        Vec2 at = distance < 0 ? vec2_along(shape->knots[0], vec2(-0.6, 0.8), distance)
                               : place_at(shape, distance);
        error.x = session.memory * error.x + fresh * gaussian(&random);
        error.y = session.memory * error.y + fresh * gaussian(&random);
        text_format(&text, "%.3f,%.3f\n", at.x + error.x, at.y + error.y);
    }
    return text;
}

static double farthest_from(const Shape *shape, const Circuit *circuit) {
    double farthest = 0;
    for (int i = 0; i < circuit->points.count; i += 1 + circuit->points.count / 100) {
        double nearest = INFINITY;
        for (int k = 0; k < KNOTS; k += 2) {
            nearest = fmin(nearest, segment_distance(shape->knots[k], shape->knots[k + 2],
                                                     circuit_point(circuit, i).pos));
        }
        farthest = fmax(farthest, nearest);
    }
    return farthest;
}

TEST(a_session_gives_one_clean_lap) {
    const Session sessions[] = {
        {3, 15, 0.5, 0, 0},     {5.4, 15, 1.5, 0, 60}, {2.5, 1.5, 0.5, 0, 60},
        {4.3, 1.5, 1.5, 0, 80}, {3.6, 0.6, 2, 0, 40},  {6.2, 1.5, 2, 0.98, 150},
        {3.5, 3, 1.5, 0.9, 60}, {1.2, 5, 0.3, 0, 0},   {1.05, 2, 0, 0, 50},
        {40, 4, 1, 0.5, 2000},  {2, 0.05, 1, 0, 0},
    };
    for (int kind = 0; kind < 3; kind++) {
        Shape shape = shape_of(kind == 1, kind == 2 ? 500 : 80);
        for (int i = 0; i < COUNT_OF(sessions) - (kind == 2); i++) {
            Text text = record(&shape, sessions[i], (uint64_t)i + 1);
            Circuit circuit = circuit_from("a.csv", text.bytes);
            assert_true(circuit.closed);
            expect_near(circuit_length(&circuit), shape.length, 0.02 * shape.length);
            assert_true(farthest_from(&shape, &circuit) <= 4 * sessions[i].noise + 1);
            assert_true(vec2_distance(circuit_point(&circuit, 0).pos, shape.knots[0]) <
                        0.03 * shape.length);
            expect_contains(text_string(&circuit.note), "kept one lap");
            circuit_free(&circuit);
            text_free(&text);
        }
    }
}

static void expect_untouched(const Text *text, int count, bool closed) {
    Circuit circuit = circuit_from("a.csv", text->bytes);
    assert_string_equal(text_string(&circuit.note), "");
    assert_int_equal(circuit.points.count, count);
    assert_int_equal(circuit.closed, closed);
    circuit_free(&circuit);
}

TEST(one_lap_or_a_stage_is_left_as_it_is) {
    for (int kind = 0; kind < 4; kind++) {
        Shape shape = shape_of(kind % 2, 80);
        double share = kind < 2 ? 0.999 : 0.9;
        Text text = record(&shape, (Session){share, 2}, 1);
        expect_untouched(&text, (int)(share * shape.length / 2) + 1, kind < 2);
        text_free(&text);
    }
    Text spiral = {0}, hairpins = {0};
    for (int i = 0; i < 2000; i++) {
        double turn = i / 50.0, radius = 60 + 15 * turn / (2 * M_PI);
        text_format(&spiral, "%.3f,%.3f\n", radius * cos(turn), radius * sin(turn));
        text_format(&hairpins, "%.3f,%.3f\n", 150 * sin(turn), 15 * turn / (2 * M_PI));
    }
    expect_untouched(&spiral, 2000, false);
    expect_untouched(&hairpins, 2000, false);
    text_free(&spiral);
    text_free(&hairpins);
}

static void add_position(Text *text, Vec2 at) {
    text_format(text, "[%.9f,%.9f],", at.x * METRE_EAST, at.y * METRE_NORTH);
}

// From one distance round the shape to another, swinging out to the left by `swing` on the way.
static void add_way(Text *text, const Shape *shape, double from, double to, double swing,
                    const char *name) {
    text_format(text,
                "{\"type\":\"Feature\",\"properties\":{\"name\":\"%s\"},\"geometry\":"
                "{\"type\":\"LineString\",\"coordinates\":[",
                name);
    for (int i = 0, steps = (int)fmax(1, fabs(to - from) / 5); i <= steps; i++) {
        double distance = scalar_lerp(from, to, (double)i / steps);
        Vec2 at = place_at(shape, distance);
        Vec2 left = vec2_left(vec2_unit(vec2_sub(place_at(shape, distance + 1), at)));
        add_position(text, vec2_along(at, left, swing * fmin(1, fmin(i, steps - i) / 8.0)));
    }
    text_add(text, "]}},\n");
}

static Text map_of(const Shape *shape, int ways, double gap, uint64_t seed, Text *extra) {
    Random random = random_seeded(seed);
    Text text = {0};
    text_format(&text, "{\"type\":\"FeatureCollection\",\"features\":[%s", text_string(extra));
    for (int i = 0; i < ways; i++) {
        int way = (int)((int64_t)i * 7919 % ways); // a prime, so each comes once
        double from = shape->length * way / ways, to = from + shape->length / ways - gap;
        bool backward = random_below(&random, 2);
        add_way(&text, shape, backward ? to : from, backward ? from : to, 0, "Pit Straight");
    }
    text_add(&text, "]}");
    text_free(extra);
    return text;
}

static void expect_map(Text text, const Shape *shape, const char *note) {
    Circuit circuit = circuit_from("a.geojson", text.bytes);
    assert_true(circuit.closed);
    expect_near(circuit_length(&circuit), shape->length, 0.5); // chords of 5 m lose less
    expect_circuit_note("a.geojson", text.bytes, note);
    circuit_free(&circuit);
    text_free(&text);
}

TEST(ways_join_in_any_order_across_gaps) {
    for (int kind = 0; kind < 2; kind++) {
        Shape shape = shape_of(kind, 500);
        for (int gap = 0; gap <= 10; gap += 5) {
            expect_map(map_of(&shape, 12, gap, 1, &(Text){0}), &shape, NULL);
        }
        expect_map(map_of(&shape, 5000, 0.1, 2, &(Text){0}), &shape, NULL);
        Text apart = map_of(&shape, 12, 25, 3, &(Text){0});
        Source source = {"a.geojson", apart};
        Circuit circuit;
        Error error;
        assert_false(circuit_read(&source, CIRCUIT_GEOJSON, false, &circuit, &error));
        expect_contains(error.message, kind ? "a gap of " : "a gap of 2");
        text_free(&apart);
    }
}

TEST(a_maps_pit_lane_and_links_are_left_out) {
    Shape shape = shape_of(false, 500);
    double way = shape.length / 12;
    for (int trial = 0; trial < 8; trial++) {
        Text extra = {0};
        // Inside the bend or outside it, and so longer than the road; wide out, only its name
        // tells.
        double swing = trial % 2 == 0 ? 15 : trial < 4 ? -15 : -80;
        add_way(&extra, &shape, -way, way, swing, trial < 4 ? "" : "Pit Lane");
        text_add(&extra, "{\"type\":\"LineString\",\"coordinates\":[");
        add_position(&extra, place_at(&shape, 2 * way));
        add_position(&extra, place_at(&shape, 6 * way));
        text_add(&extra, "]},{\"type\":\"LineString\",\"coordinates\":[");
        add_position(&extra, place_at(&shape, 8 * way));
        add_position(&extra, vec2(-900, -900));
        text_add(&extra, "]},");
        expect_map(map_of(&shape, 12, trial % 4 < 2 ? 0 : 6, (uint64_t)trial, &extra), &shape,
                   "left out");
    }
}

TEST(a_grid_of_streets_is_refused) {
    Text text = {0};
    text_add(&text, "{\"type\":\"MultiLineString\",\"coordinates\":[\n");
    for (int i = 0; i < 2 * 400; i++) {
        Vec2 corner = vec2(i / 2 % 20 * 100, floor(i / 40.0) * 100);
        text_add(&text, "[");
        add_position(&text, corner);
        add_position(&text, vec2_add(corner, i % 2 ? vec2(100, 0) : vec2(0, 100)));
        text_add(&text, "],");
    }
    text_add(&text, "]}");
    expect_circuit_refused("a.geojson", text.bytes, "2:2", "too many ways round");
    text_free(&text);
}

int main(void) {
    RUN_TESTS(CASE(a_session_gives_one_clean_lap), CASE(one_lap_or_a_stage_is_left_as_it_is),
              CASE(ways_join_in_any_order_across_gaps),
              CASE(a_maps_pit_lane_and_links_are_left_out), CASE(a_grid_of_streets_is_refused));
}
