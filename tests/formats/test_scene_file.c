#include "formats/scene_file.h"
#include "scenes/registry.h"
#include "support/play.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static const char clean[] = "{\n"
                            "  \"scene\": \"slopes\",\n"
                            "  \"version\": 1,\n"
                            "  \"title\": \"Café 坂 🎱\",\n"
                            "  \"gravity\": [0, -3],\n"
                            "  \"bounce\": 0.25,\n"
                            "  \"friction\": 0.3,\n"
                            "  \"balls\": [\n"
                            "  ],\n"
                            "  \"slopes\": []\n"
                            "}\n";

// What the bytes are saved as, or the message with which they are refused.
static Text resaved(const void *bytes, size_t size, Overrides *overrides) {
    Source source;
    Error error;
    Text out = {0};
    Document *document = source_from_bytes(&source, "f", bytes, size, &error)
                             ? scene_read(&source, &scene_registry, overrides, &error)
                             : NULL;
    if (document) {
        scene_write(document, &out);
    } else {
        text_add(&out, error.message);
    }
    document_destroy(document);
    source_free(&source);
    return out;
}

static void expect_as_clean(const void *bytes, size_t size) {
    Text expected = resaved(clean, strlen(clean), NULL);
    Text found = resaved(bytes, size, NULL);
    expect_contains(expected.bytes, "\"title\": \"Café 坂 🎱\",\n  \"gravity\": [0, -3],\n");
    assert_string_equal(found.bytes, expected.bytes);
    text_free(&expected);
    text_free(&found);
}

TEST(loose_spelling_gives_the_same_scene) {
    const char loose[] = "\xef\xbb\xbf// a scene, with [ and \" in a comment\r\n"
                         "{\"$schema\": \"http://a/b\", \"SCENE\": /* é */ \"Slopes\",\r"
                         "\"Title\": \"Caf\\u00e9 坂 🎱\", \"gravity\": [-0, -3e0,],\n"
                         "\"bounce\": 25E-2, \"version\": 1.0, // end\n}";
    expect_as_clean(loose, strlen(loose));
}

TEST(utf16_in_either_order_gives_the_same_scene) {
    static const uint16_t units[] = u"\xfeff{\"scene\": \"slopes\", \"title\": \"Café 坂 🎱\",\r\n"
                                    u"\"gravity\": [0, -3], \"bounce\": 0.25}";
    unsigned char bytes[sizeof units - 2];
    for (size_t big = 0; big <= 1; big++) {
        for (size_t i = 0; i < sizeof bytes; i++) {
            bytes[i] = (unsigned char)(units[i / 2] >> (i % 2 == big ? 0 : 8));
        }
        expect_as_clean(bytes, sizeof bytes);
        expect_as_clean(bytes + 2, sizeof bytes - 2);
    }
}

TEST(windows_text_keeps_its_accents) {
    const char latin[] = "{\"scene\": \"orbit\", \"title\": \"Caf\xe9 \x96 5 \x80\"}";
    Text saved = resaved(latin, strlen(latin), NULL);
    expect_contains(saved.bytes, "Café – 5 €");
    text_free(&saved);
}

TEST(a_decimal_comma_locale_changes_nothing) {
    Text plain = resaved(clean, strlen(clean), NULL);
    if (!setlocale(LC_ALL, "de_DE.UTF-8")) {
        text_free(&plain);
        print_error("there is no German locale, nor localedef to make one\n");
        skip();
    }
    assert_string_equal(localeconv()->decimal_point, ",");
    Text german = resaved(clean, strlen(clean), NULL);
    setlocale(LC_ALL, "C");
    expect_contains(german.bytes, "0.25");
    assert_string_equal(german.bytes, plain.bytes);
    text_free(&plain);
    text_free(&german);
}

TEST(each_fault_is_named_with_its_place) {
    const char *cases[][2] = {
        {"", ":1:1: the file is empty"},
        {"[1]", ":1:1: a scene is one object"},
        {"x,y\n0,0\n", "a circuit's name ends in .csv"},
        {"{scene: 'orbit'}", "a key goes in double quotes"},
        {"{“scene”: “orbit”}", "straight double quotes"},
        {"{'scene': orbit}", "text goes in double quotes"},
        {"{'scene': 'orbit' # mine\n}", "a comment starts with //"},
        {"{'scene': 'orbit', 'speed': 0,5}", "decimals follow a point"},
        {"{'scene': 'orbit', 'speed': .5}", "a number is written like"},
        {"{'scene': 'orbit', 'speed': 5deg}", "with no unit"},
        {"{'scene': 'orbit', 'speed': -Infinity}", "must be finite"},
        {"{}", ":1:1: the key 'scene' is missing"},
        {"{'secne': 'orbit'}", ":1:2: unknown key 'secne'; the nearest valid key is 'scene'"},
        {"{'scene': 'orbits'}", ":1:11: scene: 'orbits' is not a kind of scene; the kinds are"},
        {"{'scene': 'x', 'version': 2}", ":1:27: version: this file has format version 2"},
        {"{'scene': 'orbit',\n'speed': 1", ":2:11: the file ends too soon"},
        {"{'scene': 'orbit' 'speed': 1}", ":1:19: "},
        {"{'scene': 'orbit', /* speed}", ":1:20: this comment is never closed"},
        {"{'scene': 'orbit', 'speed': 1, 'speed': 2}", ":1:32: duplicate key"},
        {"{'scene': 'orbit', 'speed': 1, 'Speed': 2}", ":1:32: duplicate key"},
        {"{'scene': 'orbit', 'Scene': 'orbit'}", ":1:20: duplicate key"},
        {"{'title': 'éé', /*é*/ 'scene': 'orbit', 'speed': 'x'}", ":1:50: speed: expected a num"},
        {"{'scene': 'orbit', 'speed': 1e999}", ":1:29: 1e999 is too large"},
        {"{'scene': 'orbit', 'seed': 1.5}", ":1:28: seed: 1.5 is not a whole number"},
        {"{'scene': 'orbit', 'method': 'spin'}", ":1:30: method: 'spin' is not one of rotation"},
        {"{'scene': 'orbit', 'center': [1]}", ":1:30: center: expected [x, y]"},
        {"{'scene': 'orbit', 'center': [1, null]}", ":1:34: center[1]: expected a number"},
        {"{'scene': 'orbit', 'center': [100001, 0]}", "100001 is past the limit of 100000 m"},
        {"{'scene': 'slopes', 'balls': [{},\n {'position': [0, 0]}]}",
         ":2:3: balls[1]: unknown key 'position'; the nearest valid key is 'pos'"},
        {"{'scene': 'slopes', 'balls': [{'radius': 0}]}", ":1:42: balls[0].radius: 0 is outside"},
        {"{'scene': 'slopes', 'balls': [{'vel': [8000, 8000]}]}", "the limit of 10000 m/s"},
        {"{'scene': 'slopes', 'balls': [{'color': '#12'}]}", "expected a colour"},
        {"{'scene': 'slopes', 'walls': [5, 0, 1, 4]}", "left must be less than right"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error = play_refusal("%s", cases[i][0]);
        for (char *quote = strchr(error.message, '"'); quote; quote = strchr(quote, '"')) {
            *quote = '\'';
        }
        expect_contains(error.message, cases[i][1]);
    }
}

static Error refusal_of_list(const char *key, const char *item, int count) {
    Text items = {0};
    for (int i = 0; i < count; i++) {
        text_add(&items, item);
    }
    Error error = play_refusal("{'scene': 'slopes', '%s': [%s]}", key, text_string(&items));
    text_free(&items);
    return error;
}

TEST(limits_are_named) {
    expect_contains(refusal_of_list("balls", "{},", 200001).message, "the limit of 200000");
    expect_contains(refusal_of_list("slopes", "{},", 300000).message, "the limit of 50000");
    expect_contains(refusal_of_list("balls", "[", 31).message, "the limit of 32 levels");
}

TEST(overrides_replace_add_and_remove_keys) {
    const char *items[] = {"GRAVITY=[1, 2]", "color_by=speed", "title=null"};
    Overrides overrides = {items, COUNT_OF(items), false};
    Text saved = resaved(clean, strlen(clean), &overrides);
    expect_contains(saved.bytes, "\"version\": 1,\n  \"gravity\": [1, 2],");
    expect_contains(saved.bytes, "\"color_by\": \"speed\"");
    assert_false(overrides.at_fault);
    text_free(&saved);

    items[0] = "bounce=7";
    saved = resaved(clean, strlen(clean), &overrides);
    expect_contains(saved.bytes, "--set: bounce: 7 is outside");
    assert_true(overrides.at_fault);
    text_free(&saved);
}

int main(void) {
    RUN_TESTS(CASE(loose_spelling_gives_the_same_scene),
              CASE(utf16_in_either_order_gives_the_same_scene),
              CASE(windows_text_keeps_its_accents), CASE(a_decimal_comma_locale_changes_nothing),
              CASE(each_fault_is_named_with_its_place), CASE(limits_are_named),
              CASE(overrides_replace_add_and_remove_keys));
}
