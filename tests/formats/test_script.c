#include "formats/script.h"
#include "formats/trace.h"
#include "scenes/registry.h"
#include "support/expect.h"

#include <string.h>

// The script as it is written back, or the message with which it is refused.
static void expect_read_as(const char *kind_name, const char *script, const char *expected) {
    const SceneKind *kind = registry_find(&scene_registry, kind_name);
    Source source;
    List lines = {0};
    Error error;
    Text out = {0};
    assert_true(source_from_bytes(&source, "s", script, strlen(script), &error));
    if (script_read(&source, kind, &lines, &error)) {
        for (int i = 0; i < lines.count; i++) {
            script_write_action(kind, &((ScriptLine *)lines.items)[i].action, &out);
        }
        assert_string_equal(text_string(&out), expected);
    } else {
        assert_non_null(strstr(expected, "s:"));
        expect_contains(error.message, expected);
    }
    text_free(&out);
    list_free(&lines);
    source_free(&source);
}

TEST(actions_read_back_in_their_plain_form) {
    expect_read_as("laser",
                   "\xef\xbb\xbf# aim\r\n\r\n 0\tAIM +45.0 # left\r0 fire\n1e1 beam Pierce",
                   "0 aim 45\n0 fire\n10 beam pierce\n");
    expect_read_as("slopes", "0 set gravity [0,-5]\n0 set gravity 1 2\n0 set sleep false\n",
                   "0 set gravity 0 -5\n0 set gravity 1 2\n0 set sleep off\n");
    expect_read_as("orbit", "2 set method \"trig\"", "2 set method trig\n");
    expect_read_as("slopes", "0 add 1 2\n0 add 1 2 0.1", "0 add 1 2\n0 add 1 2 0.1\n");
    expect_read_as("orbit", "", "");
}

TEST(a_name_is_read_with_or_without_quotes) {
    expect_read_as("slopes", "0 motor m 1\n0 motor  left wheel  -2 # go\n0 motor \"#\\\"1 °\" 3",
                   "0 motor \"m\" 1\n0 motor \"left wheel\" -2\n0 motor \"#\\\"1 °\" 3\n");
    expect_read_as("slopes", "0 motor", "s:1:8: the name is missing");
    expect_read_as("slopes", "0 motor m", "s:1:10: speed: a value is missing");
    expect_read_as("slopes", "0 motor \"m 1\n0 motor m\" 1", "s:1:9: expected a name in quotes");
}

TEST(each_fault_is_named_with_its_place) {
    expect_read_as("laser", "fire", "s:1:1: expected a tick");
    expect_read_as("laser", "-1 fire", "s:1:1: expected a tick");
    expect_read_as("laser", "5 fire\n4 fire", "s:2:1: tick 4 comes after tick 5");
    expect_read_as("laser", "5", "s:1:2: the action is missing");
    expect_read_as("laser", "0 turn 5", "s:1:3: unknown action \"turn\"; laser has aim, fire");
    expect_read_as("laser", "0 aim\n1 fire", "s:1:6: ");
    expect_read_as("laser", "0 aim 4,5", "s:1:7: ");
    expect_read_as("laser", "0 aim nan", "s:1:7: ");
    expect_read_as("laser", "0 fire 2", "s:1:8: \"2\" is one word too many");
    expect_read_as("slopes", "0 set bounce 2", "s:1:14: bounce: 2 is outside");
    expect_read_as("slopes", "0 set balls 2", "s:1:7: unknown setting \"balls\"; the settings are");
    expect_read_as("slopes", "0 throw 10000 10000", "s:1:9: velocity: [10000, 10000] is past");
}

TEST(text_in_a_csv_stays_text) {
    const char *cases[][2] = {{"ship", "ship"},
                              {"=1+1", "'=1+1"},
                              {"@x", "'@x"},
                              {"-2,3", "\"'-2,3\""},
                              {"a \"b\"", "\"a \"\"b\"\"\""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text out = {0};
        trace_write_text(cases[i][0], &out);
        assert_string_equal(out.bytes, cases[i][1]);
        text_free(&out);
    }
}

int main(void) {
    RUN_TESTS(CASE(actions_read_back_in_their_plain_form),
              CASE(a_name_is_read_with_or_without_quotes), CASE(each_fault_is_named_with_its_place),
              CASE(text_in_a_csv_stays_text));
}
