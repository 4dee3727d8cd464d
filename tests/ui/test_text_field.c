#include "support/expect.h"

#include "ui/text_field.h"

#include <string.h>

static const char *read_board(void *context) {
    return text_string(context);
}

static void write_board(void *context, const char *text) {
    text_cut(context, 0);
    text_add(context, text);
}

static void type(TextField *field, const char *text) {
    text_field_event(field, &(Ui){0}, &(InputEvent){INPUT_TEXT, .text = text});
}

static TextOutcome press(TextField *field, Key key, bool shift, bool control) {
    return text_field_event(field, &(Ui){0},
                            &(InputEvent){INPUT_PRESS, key, .shift = shift, .control = control});
}

TEST(the_caret_moves_by_whole_characters_and_words) {
    TextField field;
    text_field_set(&field, "old");
    type(&field, "один два€");
    press(&field, KEY_BACKSPACE, false, false);
    press(&field, KEY_LEFT, true, false);
    type(&field, "e");
    assert_string_equal(field.text, "один двe");
    press(&field, KEY_BACKSPACE, false, true);
    press(&field, KEY_HOME, false, false);
    press(&field, KEY_DELETE, false, false);
    assert_string_equal(field.text, "дин ");
    assert_int_equal(press(&field, KEY_ENTER, false, false), TEXT_ACCEPTED);
    assert_int_equal(press(&field, KEY_ESCAPE, false, false), TEXT_CANCELLED);
    assert_int_equal(press(&field, KEY_MOUSE_LEFT, false, false), TEXT_IGNORED);
}

TEST(only_whole_printable_characters_get_in) {
    TextField field;
    text_field_set(&field, "a\n\xff\xc0\x80\xed\xa0\x80z\xe2\x82");
    assert_string_equal(field.text, "az");
    for (int i = 0; i < TEXT_FIELD_BYTES; i++) {
        type(&field, "é");
    }
    assert_int_equal(strlen(field.text), (TEXT_FIELD_BYTES - 1) / 2 * 2);
}

TEST(cutting_and_pasting_follow_the_layouts_letters) {
    Text board = {0};
    Ui ui = {.clipboard = {read_board, write_board, &board}};
    TextField field;
    text_field_set(&field, "ab");
    InputEvent event = {INPUT_PRESS, KEY_B, .control = true, .letter = KEY_X};
    text_field_event(&field, &ui, &event);
    event.letter = KEY_V;
    text_field_event(&field, &ui, &event);
    text_field_event(&field, &ui, &event);
    assert_string_equal(field.text, "abab");
    event.alt = true; // AltGr
    text_field_event(&field, &ui, &event);
    assert_string_equal(field.text, "abab");
    text_free(&board);
}

TEST(keys_are_the_input_methods_while_it_composes) {
    TextField field;
    text_field_set(&field, "");
    const InputEvent composition = {INPUT_COMPOSITION, .text = "にほ"};
    text_field_event(&field, &(Ui){0}, &composition);
    assert_int_equal(press(&field, KEY_ENTER, false, false), TEXT_TAKEN);
    type(&field, "日本");
    assert_int_equal(press(&field, KEY_ENTER, false, false), TEXT_ACCEPTED);
    text_field_event(&field, &(Ui){0}, &composition);
    assert_int_equal(press(&field, KEY_ESCAPE, false, false), TEXT_TAKEN);
    assert_int_equal(press(&field, KEY_ESCAPE, false, false), TEXT_CANCELLED);
    assert_string_equal(field.text, "日本");
}

int main(void) {
    RUN_TESTS(CASE(keys_are_the_input_methods_while_it_composes),
              CASE(the_caret_moves_by_whole_characters_and_words),
              CASE(only_whole_printable_characters_get_in),
              CASE(cutting_and_pasting_follow_the_layouts_letters));
}
