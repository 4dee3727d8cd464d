#include "support/player.h"

#include "app/game/events.h"
#include "sim/pick.h"

#include <stdlib.h>
#include <string.h>

static void start_game(Player *player, const char *scene) {
    if (scene && scene[0] == '{') {
        char *text = strdup(scene);
        for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
            *quote = '"';
        }
        sandbox_write("scene.json", text);
        free(text);
        scene = "scene.json";
    }
    Opened opened;
    Error error;
    if (!opened_load(&opened, &player->library, scene ? scene : "laser", NULL, &error) ||
        !game_start(&player->game, &opened,
                    (GameSetup){&player->library, HISTORY_BUDGET, .starts_at_home = !scene},
                    &error)) {
        fail_msg("%s", error.message);
    }
    player_frames(player, 1, 0);
}

Player *player_start(const char *scene) {
    Player *player = calloc(1, sizeof *player);
    player->sandbox = sandbox_enter();
    player->width = 1280;
    player->height = 720;
    library_open(&player->library);
    start_game(player, scene);
    return player;
}

void player_end(Player *player) {
    game_free(&player->game);
    draw_free(&player->frame.list);
    library_close(&player->library);
    sandbox_leave(&player->sandbox);
    free(player);
}

void player_start_again(Player *player, const char *scene) {
    game_free(&player->game);
    start_game(player, scene);
}

void player_send(Player *player, InputEvent event) {
    player->pointer = event.type == INPUT_POINTER ? event.pointer : player->pointer;
    event.pointer = player->pointer;
    game_event(&player->game, &event);
}

void player_frames(Player *player, int count, double seconds_each) {
    for (int i = 0; i < count; i++) {
        game_update(&player->game, seconds_each);
        game_draw(&player->game, player->width, player->height, &player->frame);
        game_obey(&player->game, &player->frame);
    }
}

void player_wait(Player *player, double seconds) {
    player_frames(player, (int)ceil(seconds * TICKS_PER_SECOND), TICK_SECONDS);
}

void player_await_result(Player *player) {
    for (int frames = 0; pages_top(&player->game.pages) != PAGE_RESULT; frames++) {
        assert_true(frames < 10 * TICKS_PER_SECOND);
        player_frames(player, 1, TICK_SECONDS);
    }
    player_frames(player, 1, 0);
}

void player_hold(Player *player, Key key, bool down) {
    player_send(player, (InputEvent){down ? INPUT_PRESS : INPUT_RELEASE, key, .letter = key});
    player_frames(player, 1, 0);
}

void player_tap(Player *player, Key key) {
    player_hold(player, key, true);
    player_hold(player, key, false);
}

void player_command(Player *player, Key letter, bool shift) {
    player_send(player, (InputEvent){INPUT_PRESS, letter, .shift = shift, .control = true,
                                     .letter = letter});
    player_hold(player, letter, false);
}

void player_point(Player *player, Vec2 pixel) {
    player_send(player, (InputEvent){INPUT_POINTER, .pointer = pixel});
    player_frames(player, 1, 0);
}

void player_click(Player *player, Vec2 pixel) {
    player_point(player, pixel);
    player_tap(player, KEY_MOUSE_LEFT);
    player_frames(player, 1, 0);
}

void player_drag(Player *player, Vec2 from, Vec2 to) {
    player_point(player, from);
    player_hold(player, KEY_MOUSE_LEFT, true);
    player_point(player, vec2_lerp(from, to, 0.5));
    player_point(player, to);
    player_hold(player, KEY_MOUSE_LEFT, false);
}

static const Shape *find_text(const Player *player, const char *part) {
    const DrawList *list = &player->frame.list;
    for (int i = list->shapes.count - 1; i >= 0; i--) {
        const Shape *shape = list_at(&list->shapes, i, sizeof *shape);
        if (shape->type == SHAPE_TEXT && strstr(list->strings.bytes + shape->text.start, part)) {
            return shape;
        }
    }
    return NULL;
}

bool player_sees(const Player *player, const char *part) {
    return find_text(player, part);
}

Vec2 player_find(const Player *player, const char *part) {
    const Shape *shape = find_text(player, part);
    if (!shape) {
        fail_msg("\"%s\" is not on the screen", part);
        return vec2(0, 0);
    }
    return vec2(shape->text.anchor.x, shape->text.anchor.y);
}

void player_choose(Player *player, const char *label) {
    player_frames(player, 1, 0);
    player_click(player, vec2_add(player_find(player, label), vec2(4, 0)));
}

SceneObject player_body(const Player *player, int id) {
    SceneObject body;
    assert_true(pick_by_id(player_sim(player), id, &body));
    return body;
}
