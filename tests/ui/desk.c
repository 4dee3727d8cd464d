#include "ui/desk.h"

#include "formats/scene_file.h"
#include "scenes/registry.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static double still_clock(void) {
    return 0;
}

static void load_kit(Kits *kits) {
    const Desk *desk = kits->context;
    if (desk->kit_path) {
        Play play = play_file(desk->kit_path);
        assert_true(kits_add(kits, document_copy(play.document)));
        play_end(&play);
    }
}

Desk *desk_open_with_clock(Play play, double (*clock)(void)) {
    Desk *desk = calloc(1, sizeof *desk);
    Error error;
    assert_non_null(desk);
    *desk = (Desk){.play = play, .width = 1280, .height = 720};
    memset(&desk->palette, UINT8_MAX, sizeof desk->palette);
    assert_true(timeline_start(&desk->timeline, play.document, (TimelineSetup){0}, &error));
    desk->kits = (Kits){.context = desk, .load = load_kit};
    desk->editor =
        editor_create(play.document, (EditorSetup){clock, &desk->clipping, &desk->kits}, &error);
    assert_non_null(desk->editor);
    desk_frame(desk);
    return desk;
}

Desk *desk_open(Play play) {
    return desk_open_with_clock(play, still_clock);
}

void desk_close(Desk *desk) {
    editor_destroy(desk->editor);
    clipping_free(&desk->clipping);
    kits_clear(&desk->kits);
    timeline_free(&desk->timeline);
    play_end(&desk->play);
    draw_free(&desk->list);
    text_free(&desk->text);
    free(desk);
}

void desk_draw(Desk *desk) {
    static const Control shortcuts[SHORTCUT_COUNT] = {[SHORTCUT_EDIT] = {.label = "Edit"},
                                                      [SHORTCUT_KEEP] = {.label = "Keep"},
                                                      [SHORTCUT_CANCEL] = {.label = "Cancel"},
                                                      [SHORTCUT_HELP] = {.label = "Help"}};
    Screen screen = {.registry = &scene_registry,
                     .keymap = &(Keymap){.shortcuts = shortcuts},
                     .timeline = &desk->timeline,
                     .title = "Test",
                     .overlays = desk->overlays,
                     .editor = desk->editor};
    ui_begin(&desk->ui, &desk->list, desk->width, desk->height, &desk->palette, 1);
    desk->camera = screen_draw(&screen, &desk->ui).camera;
    ui_end(&desk->ui);
}

void desk_frame(Desk *desk) {
    editor_update(desk->editor);
    desk_draw(desk);
}

bool desk_send(Desk *desk, InputEvent event) {
    event.pointer = desk->held.pointer;
    event.shift = event.shift || desk->held.shift;
    event.alt = event.alt || desk->held.alt;
    desk->gestures += event.type == INPUT_PRESS;
    bool was_used = editor_event(desk->editor, &desk->ui, &event);
    bool was_click = desk->ui.released;
    desk_frame(desk);
    if (was_click) {
        desk_frame(desk);
    }
    return was_used;
}

static bool strike(Desk *desk, Key key, bool control) {
    InputEvent event = {INPUT_PRESS, key, .control = control,
                        .letter = key <= KEY_Z ? key : KEY_NONE};
    bool was_used = desk_send(desk, event);
    event.type = INPUT_RELEASE;
    editor_event(desk->editor, &desk->ui, &event);
    return was_used;
}

bool desk_key(Desk *desk, Key key) {
    return strike(desk, key, false);
}

void desk_control(Desk *desk, Key letter) {
    strike(desk, letter, true);
}

void desk_type(Desk *desk, const char *text) {
    desk_send(desk, (InputEvent){INPUT_TEXT, .text = text});
}

void desk_point(Desk *desk, Vec2 pixel) {
    desk->held.pointer = pixel;
    desk_send(desk, (InputEvent){.type = INPUT_POINTER});
}

void desk_button(Desk *desk, InputType type) {
    desk_send(desk, (InputEvent){.type = type, .key = KEY_MOUSE_LEFT});
}

void desk_tap(Desk *desk, Vec2 pixel) {
    desk->held.pointer = pixel;
    desk_button(desk, INPUT_PRESS);
    desk_button(desk, INPUT_RELEASE);
}

void desk_stroke(Desk *desk, const Vec2 *points, int count) {
    desk->held.pointer = camera_to_screen(&desk->camera, points[0]);
    desk_button(desk, INPUT_PRESS);
    for (int i = 1; i < count; i++) {
        desk_point(desk, camera_to_screen(&desk->camera, points[i]));
    }
    desk_button(desk, INPUT_RELEASE);
}

void desk_click(Desk *desk, double x, double y) {
    desk_drag(desk, {x, y});
}

double desk_metres(const Desk *desk, double points) {
    return points * desk->ui.unit / desk->camera.scale;
}

static const Shape *find_text(const Desk *desk, const char *wanted, bool is_whole, double right) {
    for (int i = desk->list.shapes.count - 1; i >= 0; i--) {
        const Shape *shape = list_at(&desk->list.shapes, i, sizeof *shape);
        const char *text =
            shape->type == SHAPE_TEXT ? desk->list.strings.bytes + shape->text.start : "";
        if ((is_whole ? strcmp(text, wanted) == 0 : strstr(text, wanted) != NULL) &&
            shape->text.anchor.x < right) {
            return shape;
        }
    }
    return NULL;
}

bool desk_shows(const Desk *desk, const char *part) {
    return find_text(desk, part, false, HUGE_VAL);
}

static Vec2 find_left_of(const Desk *desk, const char *text, double right) {
    const Shape *shape = find_text(desk, text, true, right);
    if (!shape) {
        fail_msg("the screen has no \"%s\"", text);
        return vec2(0, 0);
    }
    return vec2(shape->text.anchor.x + (shape->text.align == ALIGN_LEFT ? 4.0 : 0),
                shape->text.anchor.y);
}

Vec2 desk_find(const Desk *desk, const char *text) {
    return find_left_of(desk, text, HUGE_VAL);
}

void desk_tool(Desk *desk, const char *name) {
    desk_tap(desk, find_left_of(desk, name, 212 * desk->ui.unit));
}

void desk_press(Desk *desk, const char *text) {
    desk_tap(desk, desk_find(desk, text));
}

void desk_press_row(Desk *desk, const char *name) {
    desk_tap(desk, vec2(desk->width - 30 * desk->ui.unit, desk_find(desk, name).y));
}

void desk_enter(Desk *desk, const char *name, const char *value) {
    desk_press_row(desk, name);
    assert_true(desk->ui.typing);
    desk_type(desk, value);
    desk_key(desk, KEY_ENTER);
}

const char *desk_file(Desk *desk) {
    text_cut(&desk->text, 0);
    scene_write(editor_last_good_document(desk->editor), &desk->text);
    return text_string(&desk->text);
}

// The caller owns the result, which is NULL for what the file lacks.
static json_t *look_up(Desk *desk, const char *path) {
    json_t *root = json_loads(desk_file(desk), 0, NULL);
    json_t *value = root;
    while (*path != '\0') {
        size_t length = strcspn(path, ".[]");
        if (length > 0) {
            value = json_is_array(value) ? json_array_get(value, strtoul(path, NULL, 10))
                                         : json_object_getn(value, path, length);
        }
        path += length > 0 ? length : 1;
    }
    json_incref(value);
    json_decref(root);
    return value;
}

#define SPELL(spelled, format)                                                                     \
    char spelled[100];                                                                             \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    vsnprintf(spelled, sizeof(spelled), format, arguments);                                        \
    va_end(arguments)

double desk_number(Desk *desk, const char *path, ...) {
    SPELL(spelled, path);
    json_t *value = look_up(desk, spelled);
    double number = json_is_number(value) ? json_number_value(value) : NAN;
    json_decref(value);
    return number;
}

Vec2 desk_vector(Desk *desk, const char *path, ...) {
    SPELL(spelled, path);
    return vec2(desk_number(desk, "%s[0]", spelled), desk_number(desk, "%s[1]", spelled));
}

int desk_count(Desk *desk, const char *path) {
    json_t *value = look_up(desk, path);
    int count = (int)json_array_size(value);
    json_decref(value);
    return count;
}
