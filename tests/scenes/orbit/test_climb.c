// The endless climb, and slingshots, black holes and wormholes.
#include "scenes/orbit/scene.h"
#include "support/play.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEEDS = 24,
    REACTION_TICKS = 12,
    WINDOW_TICKS = 5, // the shortest chance that the bot takes: a twelfth of a second
    LONGEST_FLIGHT = 200
};

static Play start_climb(double seed) {
    return play_start("{'scene': 'orbit', 'seed': %.0f, 'goal': {'endless': true},"
                      " 'rider': {'pos': [-1.3, 0]}}",
                      seed);
}

static const Orbit *orbit_of(const Play *play) {
    return play->sim->scene;
}

static const RideState *rider_of(const Play *play) {
    return orbit_of(play)->ride->state;
}

static int height_of(const Play *play) {
    return orbit_of(play)->climb->state->height;
}

static void fly(Play *play) {
    Error error;
    assert_true(sim_act(play->sim, &(Action){.verb = ORBIT_RELEASE}, &error));
    for (int i = 0; i < LONGEST_FLIGHT && rider_of(play)->phase == RIDE_FLYING; i++) {
        sim_step(play->sim);
    }
}

// Roughly, which saves trying flights that have no hope.
static bool faces_next_ring(const Play *play) {
    const Clockwork *clockwork = orbit_of(play)->clockwork;
    int next = CLIMB_SLOTS + (height_of(play) + 1) % CLIMB_SLOTS;
    Vec2 way = vec2_unit(ride_plan_release(orbit_of(play)->ride).vel);
    Vec2 toward = vec2_sub(clockwork->sweeps[next].pos, rider_of(play)->sweep.pos);
    double slack = clockwork->mounts[next].carrier < 0 ? 0.3 : 1;
    return vec2_dot(way, toward) > 0 &&
           fabs(vec2_cross(way, toward)) < clockwork->mounts[next].radius + slack;
}

// With one key. It lets go on the last of WINDOW_TICKS ticks in a row that would each have done.
static void climb_one(Play *play, void *snapshot) {
    int height = height_of(play), crashes = rider_of(play)->crashes;
    play_steps(play, REACTION_TICKS);
    for (int good = 0;; sim_step(play->sim)) {
        if (rider_of(play)->phase != RIDE_HOLDING || rider_of(play)->crashes > crashes) {
            fail_msg("seed %.0f has no way up from ring %d", play->document->head.seed, height);
        }
        if (!faces_next_ring(play)) {
            good = 0;
            continue;
        }
        store_save(play->sim->store, snapshot);
        fly(play);
        good = height_of(play) > height && rider_of(play)->crashes == crashes ? good + 1 : 0;
        if (good == WINDOW_TICKS) {
            return;
        }
        store_restore(play->sim->store, snapshot);
    }
}

static void climb_to(Play *play, int height) {
    void *snapshot = malloc(store_snapshot_size(play->sim->store));
    while (height_of(play) < height) {
        climb_one(play, snapshot);
    }
    free(snapshot);
}

TEST(a_player_with_one_key_can_climb_past_the_hardest_rung_on_any_seed) {
    const char *wanted = getenv("CAROM_CLIMB_SEEDS");
    long seeds = wanted ? strtol(wanted, NULL, 10) : SEEDS;
    for (long i = 0; i < seeds; i++) {
        Play play = start_climb((double)(i % 2 ? i : 20270101 + i));
        climb_to(&play, LADDER_HARDEST + 30);
        assert_int_equal(rider_of(&play)->crashes, 0);
        play_end(&play);
    }
}

TEST(the_seed_decides_the_rings_and_none_touches_another) {
    for (int seed = 1; seed <= 200; seed++) {
        Rung rungs[150] = {ladder_first()};
        bool has[RUNG_TYPE_COUNT] = {0};
        for (int i = 1; i < COUNT_OF(rungs); i++) {
            rungs[i] = ladder_next(seed, &rungs[i - 1]);
            has[rungs[i].type] = true;
            for (int below = int_max(i - 3, 0); below < i; below++) {
                double gap = vec2_distance(rungs[i].pos, rungs[below].pos);
                const Rung *pair[] = {&rungs[i], &rungs[below]};
                for (int k = 0; k < 2; k++) {
                    gap -= pair[k]->type == RUNG_GUARDED ? pair[k]->rail_radius + 0.22
                                                         : pair[k]->radius + pair[k]->rail_radius;
                }
                expect_at_least(gap, i - below == 1 ? 0.32 : 0); // the rider's width
            }
        }
        assert_null(memchr(has, false, sizeof has));
        assert_false(vec2_equal(ladder_next(seed + 1, rungs).pos, rungs[1].pos));
    }
}

TEST(quick_releases_make_a_chain_and_a_whole_turn_breaks_it) {
    Play play = start_climb(1);
    // The bot may let a first chance go by for being too short, so take the run as it comes.
    for (int height = 1, chain = 0, points = 0; height <= 8; height++) {
        double period = 360 / fabs(play_number(&play, "rings[%d].spin", rider_of(&play)->ring));
        int64_t landed = play.sim->core->tick;
        climb_to(&play, height);
        const ClimbState *state = orbit_of(&play)->climb->state;
        bool was_quick = (double)(play.sim->core->tick - landed) * TICK_SECONDS < period;
        assert_true(state->chain == chain + 1 || (!was_quick && state->chain == 1));
        int gain = state->score - points - 100 * (1 + state->chain / 2);
        assert_true(gain == 0 || gain == 50 * (1 + (state->chain - 1) / 2));
        chain = state->chain;
        points = state->score;
    }
    while (play_number(&play, "climb.chain") < 2 ||
           orbit_of(&play)->clockwork->mounts[rider_of(&play)->ring].fuse > 0) {
        climb_to(&play, height_of(&play) + 1);
    }
    double turn = 360 * 60 / fabs(play_number(&play, "rings[%d].spin", rider_of(&play)->ring));
    play_steps(&play, (int)turn - 1);
    assert_true(play_number(&play, "climb.chain") >= 2);
    play_steps(&play, 2);
    expect_near(play_number(&play, "climb.chain"), 0, 0);
    play_end(&play);
}

TEST(the_fire_takes_a_rider_who_waits_and_the_score_outlasts_a_save) {
    Play play = start_climb(7);
    play_steps(&play, 700); // it starts 4.2 m under the rim, and rises at 0.35 m/s
    assert_int_equal(rider_of(&play)->crashes, 0);
    play_steps(&play, 240);
    assert_int_equal(rider_of(&play)->crashes, 1);
    climb_to(&play, 3);
    play_steps(&play, 3000);
    Play saved = play_saved(&play);
    assert_true(play_is(&saved, "status", "'won'"));
    assert_true(saved.sim->verdict->keeps_score);
    expect_near(play_number(&saved, "score"), play_number(&play, "climb.points"), 0);
    play_end(&saved);
    play_end(&play);
}

TEST(a_climb_rewinds_and_goes_on_from_a_saved_file) {
    Play play = start_climb(3);
    climb_to(&play, 31);
    while (play_count(&play, "hazards") == 0) {
        climb_to(&play, height_of(&play) + 1);
    }
    play_do(&play, "reverse");
    Play saved = play_saved(&play);
    play_steps(&play, 50);
    play_steps(&saved, 50);
    const char *paths[] = {"rider.pos", "hazards[0].pos", "rings[13].pos", "rings[20].pos"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Vec2 pos = play_vector(&play, "%s", paths[i]);
        expect_point(play_vector(&saved, "%s", paths[i]), pos.x, pos.y, 1e-6);
    }
    expect_near(play_number(&saved, "rider.collected"), play_number(&play, "rider.collected"), 0);
    expect_restorable(&play, "release", 200);
    play_end(&saved);
    play_end(&play);
    Error error = play_refusal("{'scene': 'orbit', 'goal': {'endless': true}, 'rider': {},"
                               " 'rings': [{'pos': [0, 0]}]}");
    assert_non_null(strstr(error.message, "makes its own rings"));
}

TEST(a_slingshot_multiplies_the_speed_of_its_rim) {
    Play play = play_start("{'scene': 'orbit', 'rider': {'pos': [2, 0]},"
                           " 'rings': [{'pos': [0, 0], 'radius': 2, 'spin': 90, 'boost': 3}]}");
    play_do(&play, "release");
    expect_point(play_vector(&play, "rider.vel"), 0, 3 * PI, 1e-12);
    play_end(&play);
}

#define FAR_RING "'rings': [{'pos': [0, 0], 'radius': 30}]"

TEST(a_black_hole_holds_a_circular_orbit_and_takes_what_falls_in) {
    // v² = pull / r, so a turn takes 2π s.
    Play play = play_start("{'scene': 'orbit', 'rider': {'pos': [2, 0], 'vel': [0, 2]}, " FAR_RING
                           ", 'black_holes': [{'pos': [0, 0], 'pull': 8}]}");
    for (int tick = 1; tick <= 377; tick++) {
        play_steps(&play, 1);
        expect_near(vec2_length(rider_of(&play)->sweep.pos), 2, 0.02);
    }
    expect_point(rider_of(&play)->sweep.pos, 2, 0, 0.02);
    play_end(&play);

    play = play_start("{'scene': 'orbit', 'rider': {'pos': [2, 0], 'vel': [0, 0.1]}, " FAR_RING
                      ", 'black_holes': [{'pos': [0, 0]}]}");
    play_steps(&play, 80);
    assert_int_equal(rider_of(&play)->crashes, 1);
    play_end(&play);
}

TEST(a_wormhole_works_both_ways_and_keeps_the_velocity) {
    for (int side = -1; side <= 1; side += 2) {
        Play play =
            play_start("{'scene': 'orbit', 'rider': {'pos': [%d, -3], 'vel': [0, 3]}, " FAR_RING
                       ", 'wormholes': [{'from': [-5, 0], 'to': [5, 0]}]}",
                       5 * side);
        play_steps(&play, 120);
        expect_point(play_vector(&play, "rider.pos"), -5 * side, 3, 1e-9);
        expect_point(play_vector(&play, "rider.vel"), 0, 3, 0);
        play_end(&play);
    }
}

static void expect_words_clear_of_mines(const Play *play, DrawList *list) {
    const Clockwork *clockwork = orbit_of(play)->clockwork;
    Palette palette = {0};
    memset(&palette, 0xff, sizeof palette);
    Box screen = box_at(0, 0, 640, 400);
    Canvas canvas = {.list = list,
                     .palette = &palette,
                     .unit = 0.8,
                     .camera = camera_fit(kind_frame(play->sim, 1), screen)};
    draw_begin(list, 640, 400, palette.inks[0]);
    play->sim->kind->draw(play->sim, &(View){.blend = 1, .stage = screen}, &canvas);
    int words = 0;
    for (int i = 0; i < list->shapes.count; i++) {
        const Shape *shape = list_at(&list->shapes, i, sizeof *shape);
        words += shape->type == SHAPE_TEXT;
        for (int k = clockwork->first_hazard; shape->type == SHAPE_TEXT && k < clockwork->count;
             k++) {
            Vec2 anchor = vec2(shape->text.anchor.x, shape->text.anchor.y);
            double gap = vec2_distance(anchor, canvas_pixel(&canvas, clockwork->sweeps[k].pos));
            expect_at_least(gap - clockwork->mounts[k].radius * canvas.camera.scale,
                            shape->text.size);
        }
    }
    assert_true(words > 0);
}

TEST(no_mine_passes_over_what_a_ring_says) {
    const char *levels[] = {"orbit/level-7-orrery", "orbit/level-8-eye-of-the-storm",
                            "orbit/level-9-grand-tour", "orbit/level-13-singularity",
                            "orbit/level-15-binary"};
    DrawList list = {0};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Play play = play_shipped(levels[i]);
        for (int moment = 0; moment < 60; moment++) {
            expect_words_clear_of_mines(&play, &list);
            play_steps(&play, 17);
        }
        play_end(&play);
    }
    draw_free(&list);
}

int main(void) {
    RUN_TESTS(CASE(a_player_with_one_key_can_climb_past_the_hardest_rung_on_any_seed),
              CASE(the_seed_decides_the_rings_and_none_touches_another),
              CASE(quick_releases_make_a_chain_and_a_whole_turn_breaks_it),
              CASE(the_fire_takes_a_rider_who_waits_and_the_score_outlasts_a_save),
              CASE(a_climb_rewinds_and_goes_on_from_a_saved_file),
              CASE(a_slingshot_multiplies_the_speed_of_its_rim),
              CASE(a_black_hole_holds_a_circular_orbit_and_takes_what_falls_in),
              CASE(a_wormhole_works_both_ways_and_keeps_the_velocity),
              CASE(no_mine_passes_over_what_a_ring_says));
}
