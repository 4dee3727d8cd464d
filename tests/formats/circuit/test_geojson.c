#include "formats/circuit/circuit_checks.h"

#define A "[9.28,45.61]"
#define B "[9.29,45.61]"
#define C "[9.29,45.62]"
#define D "[9.28,45.62]"
#define ELSEWHERE "[[9.284,45.614],[9.286,45.614],[9.285,45.616],[9.284,45.614]]"
#define RING "[" A "," B "," C "," D "," A "]"

#define SHAPE(type, coordinates) "{\"type\":\"" type "\",\"coordinates\":" coordinates "}"
#define PARTS(parts) SHAPE("MultiLineString", "[" parts "]")
#define FEATURE(shape) "{\"type\":\"Feature\",\"properties\":null,\"geometry\":" shape "}"
#define FEATURES(features) "{\"features\":[" features "],\"type\":\"FeatureCollection\"}"

#define STAGE_CSV "lon,lat\n9.28,45.61\n9.29,45.61\n9.29,45.62\n9.28,45.62\n"
#define LAP_CSV STAGE_CSV "9.28,45.61\n"

static void expect_lap(const char *text) {
    expect_same_circuit("a.geojson", text, "a.csv", LAP_CSV);
}

static void refused(const char *text, const char *place, const char *cause) {
    expect_circuit_refused("a.geojson", text, place, cause);
}

TEST(every_shape_gives_the_same_lap) {
    expect_lap(SHAPE("LineString", RING));
    expect_lap(
        SHAPE("linestring", "[[\"9.28\",45.61,140]," B "," B "," C "," D ",[9.28,45.61,9,0],]"));
    expect_lap(PARTS(RING ",[]"));
    expect_lap(SHAPE("Polygon", "[" RING "," ELSEWHERE "]"));
    expect_lap(SHAPE("Polygon", "[[" A "," B "," C "," D "]]"));
    expect_lap(SHAPE("MultiPolygon", "[[" RING "]]"));
    expect_lap(FEATURE(SHAPE("Polygon", "[" RING "]")));
    expect_lap("{\"type\":\"GeometryCollection\",\"geometries\":[" SHAPE("LineString", RING) "]}");
    expect_same_circuit("a.JSON", FEATURES(FEATURE(PARTS(RING))), "a.csv", LAP_CSV);
}

TEST(what_lies_beside_the_line_is_passed_over) {
    expect_lap(FEATURES(FEATURE(SHAPE("Point", C)) "," FEATURE("null") "," FEATURE(PARTS(RING))));
    expect_lap(FEATURES(FEATURE(SHAPE("Polygon", "[" ELSEWHERE "]")) "," FEATURE(PARTS(RING))));
}

TEST(parts_join_in_any_order_and_direction) {
    expect_lap(PARTS("[" A "," B "],[" B "," C "," D "],[" D "," A "]"));
    expect_lap(PARTS("[" A "," B "],[" A "," D "],[" D "," C "," B "]"));
    expect_lap(
        FEATURES(FEATURE(PARTS("[" A "," B "," C "]")) "," FEATURE(PARTS("[" A "," D "," C "]"))));
    expect_same_circuit("a.geojson", PARTS("[" B "," C "],[" D "," C "],[" A "," B "]"),
                        "a.geojson", PARTS("[" B "," C "],[" B "," A "],[" C "," D "]"));
}

TEST(parts_in_order_need_not_share_their_ends) {
    expect_same_circuit("a.geojson",
                        PARTS("[[0,0],[1e-4,0],[2e-4,0]],[[3e-4,0],[4e-4,0],[6e-4,0]]"),
                        "a.geojson", PARTS("[[0,0],[1e-4,0],[2e-4,0],[3e-4,0],[4e-4,0],[6e-4,0]]"));
}

TEST(lines_that_do_not_join_are_refused) {
    // A hundredth of a degree of longitude is 780.0 m at this latitude, and of latitude 1,111.4 m.
    refused(PARTS("[" A "," B "],\n[" C "," D "]"), "2:2", "a gap of 1111.4 m");
    refused(PARTS("[" A "," B "," C "],\n[" A "," B "," C "]"), "2:2", "double back");
    refused(PARTS("[[0,0],[1e-3,0],[2e-3,0]],\n[[0,3e-5],[1e-3,3e-5],[2e-3,3e-5]]"), "2:2",
            "double back");
}

TEST(other_roads_are_left_out_with_a_note) {
    const char *const texts[] = {FEATURES(FEATURE(PARTS(ELSEWHERE)) "," FEATURE(PARTS(RING))),
                                 PARTS("[" A "," C "]," RING), PARTS(RING "," RING),
                                 SHAPE("MultiPolygon", "[[" RING "],[" ELSEWHERE "]]")};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Circuit circuit = circuit_from("a.geojson", texts[i]);
        expect_near(circuit_length(&circuit), 2 * (780.0 + 1111.4), 0.2);
        circuit_free(&circuit);
        expect_circuit_note("a.geojson", texts[i], i == 2 ? "one lap of the 2.0" : "left out");
    }
    expect_circuit_note("a.geojson", PARTS("[" A "," B "],[" B "," C "," D "," A "]"), NULL);
}

TEST(properties_and_foreign_members_may_hold_anything) {
#define WITH(members) "{" members ",\"type\":\"Feature\",\"geometry\":" PARTS(RING) "}"
    expect_lap(WITH("\"properties\":{\"a\":1,\"a\":NaN,\"b\":\"\\u0000\",\"c\":1e999}"));
    expect_lap(WITH("\"Type\":\"circuit\",\"id\":1,\"id\":2"));
    expect_lap(WITH("\"crs\":{\"type\":\"name\",\"properties\":{\"name\":\"EPSG:7844\"}}"));
    expect_lap("{\"type\":\"LineString\",\"coordinates\":" RING ",\"bbox\":[1,2,3,4]}");
}

TEST(broken_files_are_refused_at_their_place) {
    refused(SHAPE("LineString", "[" A ",\n [9.3]]"), "2:2", "two numbers");
    refused(SHAPE("LineString", "[" A ",\n [\"east\",45]]"), "2:2", "two numbers");
    refused(SHAPE("LineString", "\n[" A ",null]"), "2:1", "position 1");
    refused(SHAPE("LineString", "[" A ",\n[34.8,136.5]]"), "2:1", "swapped");
    refused(SHAPE("LineString", "[\n[521000,5051000]]"), "2:1", "not a longitude");
    refused(SHAPE("LineString", "[\n" A "]"), "2:1", "at least two");
    refused(SHAPE("LineString", "\n7"), "2:1", "list of [longitude");
    refused(SHAPE("Point", A), "1:1", "no LineString");
    refused(SHAPE("Circle", A), "1:9", "\"type\"");
    refused("{\"type\":\"Polygon\"}", "1:1", "\"coordinates\"");
    refused(SHAPE("LineString", "[\n[1033000,5718000]]"), "2:1", "EPSG:4326");
    refused("{\"type\":\"Polygon\",", "1:19", "cut short");
    refused("", "1:1", "empty");
}

int main(void) {
    RUN_TESTS(CASE(every_shape_gives_the_same_lap), CASE(what_lies_beside_the_line_is_passed_over),
              CASE(parts_join_in_any_order_and_direction),
              CASE(parts_in_order_need_not_share_their_ends),
              CASE(lines_that_do_not_join_are_refused), CASE(other_roads_are_left_out_with_a_note),
              CASE(properties_and_foreign_members_may_hold_anything),
              CASE(broken_files_are_refused_at_their_place));
}
