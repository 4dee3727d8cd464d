// Plays the game through its events and frames, as the window does, in a sandbox of its own.
#pragma once

#include "app/game/documents.h"
#include "app/game/update.h"
#include "support/expect.h"
#include "support/sandbox.h"

typedef struct Player {
    Sandbox sandbox;
    Library library;
    Game game;
    Frame frame; // the last
    int width, height;
    Vec2 pointer;
} Player;

// `scene` is a name, or JSON with ' for ", which is saved as scene.json; NULL opens the home
// screen.
Player *player_start(const char *scene);
void player_end(Player *player);

// Ends the game without its quitting, as a crash would, and starts it again in the same folders.
void player_start_again(Player *player, const char *scene);

void player_send(Player *player, InputEvent event);
void player_frames(Player *player, int count, double seconds_each);
void player_wait(Player *player, double seconds);
// Plays until the level's result comes up, which it must within ten seconds.
void player_await_result(Player *player);

// Each is followed by a frame in which no time passes.
void player_tap(Player *player, Key key);
void player_hold(Player *player, Key key, bool down);
void player_command(Player *player, Key letter, bool shift); // with Ctrl
void player_point(Player *player, Vec2 pixel);
void player_click(Player *player, Vec2 pixel);
void player_drag(Player *player, Vec2 from, Vec2 to);

// Clicks on the topmost text that holds `label`.
void player_choose(Player *player, const char *label);

// Whether the last frame has text that holds `part`, and where the topmost of it is.
bool player_sees(const Player *player, const char *part);
Vec2 player_find(const Player *player, const char *part);

static inline Session *player_session(const Player *player) {
    return game_session(&player->game);
}

static inline const Sim *player_sim(const Player *player) {
    return player_session(player)->timeline.sim;
}

static inline Vec2 player_pixel(const Player *player, double x, double y) {
    return camera_to_screen(&player->game.viewport.camera, vec2(x, y));
}

SceneObject player_body(const Player *player, int id);
