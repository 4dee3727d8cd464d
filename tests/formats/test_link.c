#include "formats/link.h"
#include "support/expect.h"

#include <string.h>

#define SCENE "{\"scene\": \"orbit\", \"title\": \"<b>é&#\"}\n"

static Text link_of(const char *site, const char *text) {
    Text file = {0};
    Text link = {0};
    text_add(&file, text);
    link_write(site, &file, &link);
    text_free(&file);
    return link;
}

static void expect_holds(const char *link, const char *text) {
    Source source;
    Error error;
    assert_true(link_is_one(link));
    assert_true(link_read(link, &source, &error));
    assert_string_equal(source.text.bytes, text);
    source_free(&source);
}

static void expect_refused(const char *link, const char *cause) {
    Source source;
    Error error;
    assert_false(link_read(link, &source, &error));
    assert_non_null(strstr(error.message, cause));
    source_free(&source);
}

// Python's base64.urlsafe_b64encode(zlib.compress(...)) made this one.
TEST(a_link_made_elsewhere_opens) {
    expect_holds("https://example.org/#carom-1."
                 "eJyrVipOTs1LVbJSUMovSsosUdJRUCrJLMkBi9gk2R1eqaasVMsFAPYCC_Q",
                 SCENE);
}

TEST(every_length_comes_back_whole_and_needs_no_escapes) {
    for (size_t length = 0; length < strcspn(SCENE, "é"); length++) {
        char text[sizeof SCENE] = "";
        memcpy(text, SCENE, length);
        Text link = link_of("https://example.org/a/?scene=slopes#old", text);
        assert_true(text_has_prefix(link.bytes, "https://example.org/a/#carom-1."));
        assert_null(strpbrk(strchr(link.bytes, '#') + 1, "+/=%#& "));
        expect_holds(link.bytes, text);
        text_free(&link);
    }
}

TEST(a_link_opens_as_mail_leaves_it) {
    Text link = link_of("https://example.org/", SCENE);
    Text mailed = {0};
    text_format(&mailed, " <%.50s\r\n  %s>. See you\n", link.bytes, link.bytes + 50);
    expect_holds(mailed.bytes, SCENE);
    text_free(&mailed);
    text_free(&link);
}

TEST(a_link_cut_anywhere_says_so) {
    Text link = link_of("https://example.org/", SCENE);
    while (link.length > strlen("https://")) {
        text_cut(&link, link.length - 1);
        expect_refused(link.bytes, "cut short");
    }
    text_free(&link);
}

TEST(a_damaged_or_newer_link_says_so) {
    Text link = link_of("https://example.org/", SCENE);
    char *in_checksum = link.bytes + link.length - 3;
    *in_checksum = *in_checksum == 'A' ? 'B' : 'A';
    expect_refused(link.bytes, "damaged");
    expect_refused("#carom-x", "damaged");
    expect_refused("#carom-2.abc", "newer Carom");
    text_free(&link);
}

TEST(a_link_that_unpacks_past_the_limit_is_refused) {
    size_t size = ((size_t)SOURCE_LIMIT_MIB << 20) + 1;
    Text file = {memset(test_malloc(size), ' ', size), size};
    Text link = {0};
    link_write("", &file, &link);
    expect_refused(link.bytes, "limit of 64 MiB");
    text_free(&link);
    test_free(file.bytes);
}

TEST(an_address_may_name_a_scene) {
    Text name = {0};
    assert_false(link_scene_name("https://example.org/?scene=slopes#carom-1.", &name));
    assert_true(link_scene_name("https://example.org/?a=b&scene=slopes%2Fgalton&c=d", &name));
    assert_string_equal(name.bytes, "slopes/galton");
    text_free(&name);
}

int main(void) {
    RUN_TESTS(
        CASE(a_link_made_elsewhere_opens), CASE(every_length_comes_back_whole_and_needs_no_escapes),
        CASE(a_link_opens_as_mail_leaves_it), CASE(a_link_cut_anywhere_says_so),
        CASE(a_damaged_or_newer_link_says_so), CASE(a_link_that_unpacks_past_the_limit_is_refused),
        CASE(an_address_may_name_a_scene));
}
