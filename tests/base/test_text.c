#include "base/json_writer.h"
#include "base/number.h"
#include "base/random.h"
#include "support/expect.h"

#include <string.h>

TEST(numbers_are_as_short_as_they_can_be) {
    assert_string_equal(number_text(0.1).text, "0.1");
    assert_string_equal(number_text(-9.81).text, "-9.81");
    assert_string_equal(number_text(100000).text, "100000");
    assert_string_equal(number_text(-0.0).text, "0");
    assert_string_equal(number_text(0.1 + 0.2).text, "0.30000000000000004");
}

TEST(any_number_reads_back_exactly) {
    Random random = random_seeded(1);
    for (int i = 0; i < 20000; i++) {
        uint64_t bits = random_next(&random);
        double value;
        memcpy(&value, &bits, sizeof value);
        double read = 0;
        assert_int_equal(number_parse(number_text(value).text, &read), isfinite(value) != 0);
        assert_true(read == value || !isfinite(value));
    }
}

TEST(only_plain_decimals_are_numbers) {
    const char *wrong[] = {"", "1,5", "0x10", "nan", "inf", "1e999", " 1", "1 ", "1.2.3", "-", "e"};
    double value = 0;
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(number_parse(wrong[i], &value));
    }
    assert_true(number_parse("+3e0", &value) && value == 3);
}

TEST(edit_distance_counts_a_swap_as_one) {
    assert_int_equal(text_edit_distance("kitten", "sitting"), 3);
    assert_int_equal(text_edit_distance("raduis", "Radius"), 1);
    assert_int_equal(text_edit_distance("", "pos"), 3);
}

TEST(json_has_an_item_a_line_and_escapes_text) {
    Text out = {0};
    JsonWriter json = {.out = &out};
    json_open_object(&json, NULL);
    json_put_text(&json, "title", "a \"b\"\\\n");
    json_open_rows(&json, "none");
    json_close(&json);
    json_open_rows(&json, "points");
    json_put_vector(&json, NULL, vec2(1, 2));
    json_put_vector(&json, NULL, vec2(3, 0.5));
    json_close(&json);
    json_close(&json);
    assert_string_equal(out.bytes, "{\n  \"title\": \"a \\\"b\\\"\\\\\\u000a\",\n  \"none\": [],\n"
                                   "  \"points\": [\n    [1, 2],\n    [3, 0.5]\n  ]\n}\n");
    text_free(&out);
}

int main(void) {
    RUN_TESTS(CASE(numbers_are_as_short_as_they_can_be), CASE(any_number_reads_back_exactly),
              CASE(only_plain_decimals_are_numbers), CASE(edit_distance_counts_a_swap_as_one),
              CASE(json_has_an_item_a_line_and_escapes_text));
}
