// A seeded stream of random keys, clicks, drags and resizes through the whole interface.
// CAROM_MONKEY_SEEDS sets how many streams to run.
#include "scenes/registry.h"
#include "support/player.h"

#include <stdlib.h>

enum {
    EVENTS = 800,
    USUAL_SEEDS = 6
};

static Key random_key(Random *random) {
    for (;;) {
        Key key = (Key)random_below(random, KEY_COUNT);
        // A screenshot needs real fonts.
        if (key_name(key).text[0] != '#' && key != KEY_NONE && key != KEY_F12) {
            return key;
        }
    }
}

static void do_something(Player *player, Random *random) {
    Vec2 pixel = {random_between(random, -20, player->width + 20), 0};
    pixel.y = random_between(random, -20, player->height + 20);
    Key key = random_key(random);
    int choice = random_below(random, 100);
    if (choice < 30) {
        player_tap(player, key);
    } else if (choice < 38) {
        player_hold(player, key, choice < 33);
    } else if (choice < 42) {
        player_command(player, key, choice == 41);
    } else if (choice < 62) {
        player_click(player, pixel);
    } else if (choice < 76) {
        player_drag(player, player->pointer, pixel);
    } else if (choice < 84) {
        player_point(player, pixel);
    } else if (choice < 88) {
        player_send(player, (InputEvent){INPUT_WHEEL, .wheel = random_between(random, -6, 6)});
    } else if (choice < 90) {
        player_send(player, (InputEvent){INPUT_TEXT, .text = choice == 88 ? "2" : "é"});
    } else if (choice < 91) {
        player->width = 16 + random_below(random, 2600);
        player->height = 16 + random_below(random, 1500);
    } else if (choice < 92) {
        player_send(player, (InputEvent){INPUT_FOCUS_LOST});
    } else {
        player_frames(player, 2, 0.05);
    }
}

static void expect_sane_frame(const DrawList *list) {
    for (int i = 0; i < list->shapes.count; i++) {
        const Shape *shape = list_at(&list->shapes, i, sizeof *shape);
        if (shape->type == SHAPE_DISC || shape->type == SHAPE_RING) {
            expect_between(shape->circle.center.x + shape->circle.radius, -DRAW_REACH,
                           2 * DRAW_REACH);
        }
    }
}

// Whatever was done, the run on show must be what its recording gives.
static void expect_replayable(Session *session) {
    Timeline *timeline = &session->timeline;
    Recording borrowed = timeline->recording;
    Timeline again;
    Error error;
    assert_true(timeline_start(&again, timeline->sim->document,
                               (TimelineSetup){.recording = &borrowed}, &error));
    while (timeline_tick(&again) < timeline_tick(timeline)) {
        timeline_step(&again);
    }
    assert_true(store_hash(again.sim->store) == store_hash(timeline->sim->store));
    again.recording = (Recording){0};
    timeline_free(&again);
}

TEST(nothing_breaks_and_every_run_replays) {
    const char *asked = getenv("CAROM_MONKEY_SEEDS");
    long seeds = asked ? strtol(asked, NULL, 10) : USUAL_SEEDS;
    for (long seed = 0; seed < seeds; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Player *player = player_start(scene_registry.kinds[seed % scene_registry.count]->name);
        for (int i = 0; i < EVENTS; i++) {
            do_something(player, &random);
            const Sim *sim = player_sim(player);
            if (sim->kind->tally && sim->kind->tally(sim).balls > 3000) {
                game_open(&player->game, sim->kind->name); // the largest scenes would take too long
            }
            if (i % 100 == 99) {
                expect_sane_frame(&player->frame.list);
                expect_replayable(player_session(player));
            }
        }
        player_end(player);
    }
}

int main(void) {
    RUN_TESTS(CASE(nothing_breaks_and_every_run_replays));
}
