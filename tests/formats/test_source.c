#include "base/utf8.h"
#include "formats/source.h"
#include "support/expect.h"

#include <iconv.h>
#include <string.h>

#define expect_text(bytes, text) expect_read(bytes, sizeof(bytes) - 1, text)

static void expect_read(const char *bytes, size_t size, const char *text) {
    Source source;
    Error error;
    assert_true(source_from_bytes(&source, "file", bytes, size, &error));
    assert_string_equal(source.text.bytes, text);
    source_free(&source);
}

TEST(each_encoding_gives_the_same_text) {
    expect_text("\xef\xbb\xbf{é€\r\n", "{é€\n");
    expect_text("{\xe9\x80\r", "{é€\n");
    expect_text("\xff\xfe{\0\xe9\0\xac\x20\x3d\xd8\x00\xde", "{é€😀");
    expect_text("\xfe\xff\0{\0\xe9\x20\xac\xd8\x3d\xde\x00", "{é€😀");
    expect_text("{\0\xe9\0", "{é");
    expect_text("\0{\0\xe9", "{é");
    expect_text("", "");
    expect_text("\xff\xfe", "");
}

TEST(a_unit_that_means_nothing_costs_only_itself) {
    expect_text("<\x81\x9d\xe9>", "<\ufffd\ufffdé>");
    expect_text("\xef\xbb\xbf<\xe9>", "<é>");
    expect_text("<\0\x3d\xd8>\0\x00\xde!\0\x3d\xd8", "<\ufffd>\ufffd!\ufffd");
    expect_text("<\0>\0\n", "<>");
}

TEST(a_long_file_is_converted_whole) {
    Text bytes = {0}, text = {0};
    for (int i = 0; i < 10000; i++) {
        text_add(&bytes, "x\x80\x81");
        text_add(&text, "x€\ufffd");
    }
    expect_read(bytes.bytes, bytes.length, text.bytes);
    text_free(&bytes);
    text_free(&text);
}

TEST(stepping_through_utf8_agrees_with_iconv) {
    static const unsigned char tails[] = {'a', 0x80, 0xbf, 0xc3};
    iconv_t converter = iconv_open("UTF-32LE", "UTF-8");
    for (unsigned i = 0x100 << 4; i < 0x10000 << 4; i++) {
        char text[] = {(char)(i >> 12), (char)(i >> 4), (char)tails[i & 3], (char)tails[i >> 2 & 3],
                       0};
        uint32_t expected = UTF8_REPLACEMENT, code = 0;
        char *from = text, *to = (char *)&expected;
        size_t left = 4, room = sizeof expected;
        iconv(converter, &from, &left, &to, &room);
        assert_int_equal(utf8_decode(text, &code), 4 - left);
        assert_int_equal(code, expected);
    }
    iconv_close(converter);
    assert_int_equal(utf8_floor("a€b", 3), 1);
    assert_int_equal(utf8_floor("a€b", 4), 4);
}

int main(void) {
    RUN_TESTS(CASE(each_encoding_gives_the_same_text),
              CASE(a_unit_that_means_nothing_costs_only_itself),
              CASE(a_long_file_is_converted_whole), CASE(stepping_through_utf8_agrees_with_iconv));
}
