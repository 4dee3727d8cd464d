#include "formats/scene_file.h"
#include "scenes/registry.h"
#include "support/expect.h"

#include <string.h>

#define STAGE "x,y,right,left\n0.1,0,4,5\n200,0,4,5\n200,150.25,3,6\n"

// The scene that a file opens as, written out; or the message that refuses it.
static Text opened(const char *name, const char *text, const char *setting) {
    Source source;
    Error error;
    Text out = {0};
    Overrides overrides = {&setting, setting != NULL, false};
    assert_true(source_from_bytes(&source, name, text, strlen(text), &error));
    Document *document = scene_read(&source, &scene_registry, &overrides, &error);
    if (document) {
        scene_write(document, &out);
    } else {
        text_add(&out, error.message);
    }
    document_destroy(document);
    source_free(&source);
    return out;
}

static void expect_opens_as(const char *name, const char *text, const char *setting,
                            const char *scene) {
    Text found = opened(name, text, setting), expected = opened("a.json", scene, NULL);
    expect_contains(text_string(&expected), "\"waypoints\": [");
    assert_string_equal(text_string(&found), text_string(&expected));
    text_free(&found);
    text_free(&expected);
}

TEST(a_circuit_opens_as_a_track_scene) {
    expect_opens_as("a.csv", STAGE, NULL,
                    "{\"scene\": \"track\", \"closed\": false,"
                    " \"waypoints\": [[0.1, 0, 4, 5], [200, 0, 4, 5], [200, 150.25, 3, 6]]}");
}

TEST(a_setting_overrules_the_file) {
    expect_opens_as("a.csv", "0,0\n200,0\n200,150\n", "closed=true",
                    "{\"scene\": \"track\", \"waypoints\": [[0, 0], [200, 0], [200, 150]]}");
    expect_opens_as("a.csv", STAGE, "width=12",
                    "{\"scene\": \"track\", \"closed\": false, \"width\": 12,"
                    " \"waypoints\": [[0.1, 0], [200, 0], [200, 150.25]]}");
}

TEST(a_lap_that_is_made_a_stage_keeps_its_last_stretch) {
    expect_opens_as("a.csv", "0,0\n200,0\n200,150\n0,0\n", "closed=false",
                    "{\"scene\": \"track\", \"closed\": false,"
                    " \"waypoints\": [[0, 0], [200, 0], [200, 150], [0, 0]]}");
}

TEST(a_setting_keeps_the_whole_recording) {
#define LAP "0,0\n200,0\n200,150\n0,150\n"
#define CORNERS "[0, 0], [200, 0], [200, 150], [0, 150]"
    expect_opens_as("a.csv", LAP LAP, NULL, "{\"scene\": \"track\", \"waypoints\": [" CORNERS "]}");
    expect_opens_as("a.csv", LAP LAP, "whole=true",
                    "{\"scene\": \"track\", \"waypoints\": [" CORNERS "," CORNERS "]}");
    expect_opens_as("a.csv", LAP LAP, "closed=false",
                    "{\"scene\": \"track\", \"closed\": false, \"waypoints\": [" CORNERS "," CORNERS
                    "]}");
}

TEST(a_text_file_is_a_scene_or_a_table_by_what_it_holds) {
    const char *scene = "// mine\n{\"scene\": \"track\", \"waypoints\": [[0, 0], [9, 0], [9, 9]]}";
    expect_opens_as("a.json.txt", scene, NULL, scene);
    expect_opens_as("a.txt", "// mine\n0,0\n9,0\n9,9\n0,0\n", NULL, scene);
}

TEST(a_json_file_may_be_geojson) {
    Text scene =
        opened("a.json", "{\"type\":\"LineString\",\"coordinates\":[[0,0],[0.01,0]]}", NULL);
    expect_contains(text_string(&scene), "[1113.1949"); // a hundredth of a degree of the equator
    text_free(&scene);
}

TEST(a_bad_setting_is_not_blamed_on_the_file) {
    Text message = opened("a.csv", STAGE, "width=-1");
    expect_contains(text_string(&message), "--set: width");
    text_free(&message);
}

int main(void) {
    RUN_TESTS(CASE(a_circuit_opens_as_a_track_scene), CASE(a_setting_overrules_the_file),
              CASE(a_lap_that_is_made_a_stage_keeps_its_last_stretch),
              CASE(a_setting_keeps_the_whole_recording),
              CASE(a_text_file_is_a_scene_or_a_table_by_what_it_holds),
              CASE(a_json_file_may_be_geojson), CASE(a_bad_setting_is_not_blamed_on_the_file));
}
