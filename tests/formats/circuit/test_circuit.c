#include "formats/circuit/circuit_checks.h"

#include "base/units.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define REAL_TRACKS "../shared/tracks/"

static CircuitFormat format_of(const char *name, const char *text) {
    Source source = {name, {.bytes = (char *)text, .length = strlen(text)}};
    return circuit_format(&source);
}

TEST(formats_go_by_extension_and_json_by_content) {
    assert_int_equal(format_of("a.CSV", ""), CIRCUIT_CSV);
    assert_int_equal(format_of("a.Tsv", ""), CIRCUIT_CSV);
    assert_int_equal(format_of("a.txt", "1 2"), CIRCUIT_CSV);
    assert_int_equal(format_of("a.GPX", ""), CIRCUIT_GPX);
    assert_int_equal(format_of("a.GeoJSON", ""), CIRCUIT_GEOJSON);
    assert_int_equal(format_of("a.json", "{\"a\": [], \"type\": /**/ \"Feature\"}"),
                     CIRCUIT_GEOJSON);
    assert_int_equal(format_of("a.json", "{\"a\": {\"type\": \"Feature\"}}"), CIRCUIT_NONE);
    assert_int_equal(format_of("a.json", "{\"scene\": 1, \"type\": \"Point\"}"), CIRCUIT_NONE);
    assert_int_equal(format_of("a.json.txt", " {\"scene\": \"track\"}"), CIRCUIT_NONE);
}

// Round a rectangle 40 m high from the origin, in steps of 10 m, and down to `gap` from the start.
static bool closes(int width, double gap, int repeats) {
    Text text = {0};
    for (int i = 0; i <= 2 * width + 40; i += 10) {
        int x = int_min(int_min(i, width), 2 * width + 40 - i), y = int_clamp(i - width, 0, 40);
        for (int again = 0; again < repeats; again++) {
            text_format(&text, "%d,%d\n", x, y);
        }
    }
    text_format(&text, "0,%g\n", gap);
    Circuit circuit = circuit_from("a.csv", text.bytes);
    bool closed = circuit.closed;
    circuit_free(&circuit);
    text_free(&text);
    return closed;
}

TEST(closed_within_twice_the_median_spacing) {
    for (int repeats = 1; repeats <= 3; repeats++) {
        assert_true(closes(100, 20, repeats));
        assert_false(closes(100, 20.01, repeats));
    }
}

TEST(closed_within_a_hundredth_of_the_length) {
    assert_true(closes(1500, 30.4, 1)); // 3,049.6 m long
    assert_false(closes(1500, 30.6, 1));
}

TEST(never_closed_beyond_a_quarter_of_the_length) {
    const char *const texts[] = {"0,0\n150,0\n150,100\n0,100\n", "0,0\n149,0\n149,100\n0,100\n",
                                 "0,0\n10,0\n", "0,0\n10,0\n20,0\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Circuit circuit = circuit_from("a.csv", texts[i]);
        assert_int_equal(circuit.closed, i == 0);
        circuit_free(&circuit);
    }
}

TEST(a_repeated_first_point_closes_the_track_and_is_dropped) {
    expect_same_circuit("a.csv", "0,0\n0,0\n200,0\n200,60\n200,60\n0,60\n1e-14,0\n0,0\n", "a.csv",
                        "0,0\n200,0\n200,60\n0,60\n");
    Circuit triangle = circuit_from("a.csv", "0,0\n30,0\n30,40\n0,0\n");
    assert_int_equal(triangle.points.count, 3);
    expect_near(circuit_length(&triangle), 120, 0);
    circuit_free(&triangle);
}

TEST(far_metres_move_only_when_named_as_a_grid) {
    expect_circuit_refused("a.csv", "x,y\n0,0\n100000.5,0\n", "3:1", "limit of 100000 m");
    expect_circuit_refused("a.csv", "521000,5051000\n521200,5051050\n", "1:1", "easting");
    expect_same_circuit("a.csv", "Northing,Easting\n5051000,521000\n5051050,521200\n", "a.csv",
                        "0,0\n200,50\n");
}

TEST(a_long_stage_is_centred_to_fit) {
    // A degree of the equator is 111,319.49 m.
    Circuit stage = circuit_from("a.csv", "lon,lat\n179.2,0\n-180,0\n-179.1,0\n");
    expect_near(circuit_length(&stage), 1.7 * 111319.49, 20);
    expect_point(circuit_point(&stage, 0).pos, -0.85 * 111319.49, 0, 10);
    circuit_free(&stage);
    expect_circuit_refused("a.csv", "lon,lat\n9.28,45.6\n9.29,45.6\n0,0\n", "4:1", "100000 m");
}

typedef struct Writing {
    const char *name, *head, *before, *between, *after, *tail;
} Writing;

// A point a line, from line 2.
static Text write_points(Writing writing, int count, bool repeat_first) {
    Text text = {0};
    text_format(&text, "%s\n", writing.head);
    for (int i = 0; i < count + repeat_first; i++) {
        text_format(&text, "%s%de-6%s0%s\n", writing.before, i % count, writing.between,
                    writing.after);
    }
    text_add(&text, writing.tail);
    return text;
}

TEST(the_limit_on_points_is_exact) {
    const Writing writings[] = {
        {"a.csv", "lon,lat", "", ",", "", ""},
        {"a.gpx", "<gpx><rte>", "<rtept lon='", "' lat='", "'/>", "</rte></gpx>"},
        {"a.geojson", "{\"type\":\"LineString\",\"coordinates\":[", "[", ",", "],", "]}"},
    };
    for (int i = 0; i < COUNT_OF(writings); i++) {
        Text most = write_points(writings[i], LIMIT_POINTS, true);
        Circuit circuit = circuit_from(writings[i].name, most.bytes);
        assert_int_equal(circuit.points.count, LIMIT_POINTS);
        circuit_free(&circuit);
        text_free(&most);
        for (int extra = 1; extra <= 100; extra += 99) {
            Text over = write_points(writings[i], LIMIT_POINTS + extra, false);
            expect_circuit_refused(writings[i].name, over.bytes, "200002:1", "limit is 200000");
            text_free(&over);
        }
    }
}

TEST(real_circuits_have_their_known_lengths) {
    const struct {
        const char *name;
        double length;
        bool has_widths;
    } known[] = {
        {"Monza.csv", 5790.2, true},        {"Norisring.csv", 2295.8, true},
        {"Shanghai.csv", 5445.3, true},     {"Spa.csv", 7000.1, true},
        {"Suzuka.csv", 5802.9, true},       {"Monza-raceline.csv", 5758.0, false},
        {"Monza-model.csv", 446.1, true},   {"Monza-model-raceline.csv", 439.2, false},
        {"it-1922.geojson", 5790.3, false}, {"jp-1962.geojson", 5812.7, false},
        {"de-1927.geojson", 5144.1, false},
    };
    if (access(REAL_TRACKS, R_OK) != 0) {
        print_message("# skipped: there is no %s folder\n", REAL_TRACKS);
        skip();
    }
    for (int i = 0; i < COUNT_OF(known); i++) {
        char path[128];
        Source source;
        Error error;
        snprintf(path, sizeof path, REAL_TRACKS "%s", known[i].name);
        assert_true(source_read(&source, path, &error));
        Circuit circuit = circuit_from(path, source.text.bytes);
        assert_true(circuit.closed);
        assert_int_equal(circuit.note.length, 0);
        assert_int_equal(circuit.has_widths, known[i].has_widths);
        expect_near(circuit_length(&circuit), known[i].length, 0.1); // their last digit
        circuit_free(&circuit);
        source_free(&source);
    }
}

int main(void) {
    RUN_TESTS(CASE(formats_go_by_extension_and_json_by_content),
              CASE(closed_within_twice_the_median_spacing),
              CASE(closed_within_a_hundredth_of_the_length),
              CASE(never_closed_beyond_a_quarter_of_the_length),
              CASE(a_repeated_first_point_closes_the_track_and_is_dropped),
              CASE(far_metres_move_only_when_named_as_a_grid), CASE(a_long_stage_is_centred_to_fit),
              CASE(the_limit_on_points_is_exact), CASE(real_circuits_have_their_known_lengths));
}
