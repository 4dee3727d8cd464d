// Each shipped puzzle needs a plan, and forgives a hand that is steady but not exact.
#include "formats/script.h"
#include "parts/puzzle/snap.h"
#include "scenes/playground/scene.h"
#include "support/play.h"
#include "system/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The most by which the hand misses, either way. A metre is about 80 pixels in the usual window.
#define MISS_METRES 0.05
#define TREMOR_METRES 0.015 // more, for each point of a stroke
#define MISS_DEGREES 1.0
#define SNAP_METRES 0.18 // what the window forgives

enum {
    MISS_TICKS = 2,
    TRIES = 4,
    FEWEST_PUZZLES = 20
};

static Vec2 miss(Random *random, double reach) {
    double x = random_between(random, -reach, reach);
    return vec2(x, random_between(random, -reach, reach));
}

static void nudge_numbers(const SceneKind *kind, Action *action, Random *random) {
    Vec2 aim = miss(random, MISS_METRES);
    for (int i = 0, at = 0; at < action->count; i++) {
        const Field *parameter = action_parameter(kind, action, i);
        if (parameter->type == FIELD_POINT) {
            Vec2 offset = vec2_add(aim, miss(random, TREMOR_METRES));
            action->numbers[at] += offset.x;
            action->numbers[at + 1] += offset.y;
        } else if (parameter->unit && strcmp(parameter->unit, "°") == 0) {
            action->numbers[at] += random_between(random, -MISS_DEGREES, MISS_DEGREES);
        }
        at += field_number_count(parameter);
    }
}

// The help that the window gives to the same hand.
static void snap(const Sim *sim, Action *action) {
    const Pieces *pieces = &((const Scene *)sim->scene)->plan.pieces;
    Piece piece = {action_vector(action, 1), action_vector(action, 3),
                   .item = (int)action->numbers[0]};
    if (action->verb == PLAN_PUT) {
        piece.angle = action->count > 3 ? action->numbers[3] : 0;
        piece = snap_piece(pieces, piece, SNAP_METRES, -1);
    } else if (action->verb == PLAN_JOIN) {
        piece.pos = snap_to_node(pieces, piece.pos, SNAP_METRES, -1);
        piece = snap_end(pieces, piece, SNAP_METRES, -1);
    } else {
        return;
    }
    *action = plan_action_for(pieces, &piece, -1);
}

// Returns the ticks that the solution is said to take.
static int read_solution(const char *level, const SceneKind *kind, List *lines) {
    char path[4096];
    snprintf(path, sizeof path, "%.*s.input", (int)(strlen(level) - strlen(".json")), level);
    Source source;
    Error error;
    if (!source_read(&source, path, &error) || !script_read(&source, kind, lines, &error)) {
        fail_msg("%s", error.message);
    }
    int ticks = (int)strtol(text_string(&source.text) + strlen("# ticks "), NULL, 10);
    source_free(&source);
    return ticks;
}

static bool wins_when_nudged(const char *level, Random *random) {
    Play play = play_file(level);
    const SimCore *core = play.sim->core;
    List lines = {0};
    int limit = 2 * read_solution(level, play.sim->kind, &lines);
    for (int i = 0; i < lines.count; i++) {
        Action *action = &((ScriptLine *)list_at(&lines, i, sizeof(ScriptLine)))->action;
        nudge_numbers(play.sim->kind, action, random);
        // What is done while the machine waits has no moment to miss.
        if (action->tick > 0) {
            action->tick += random_below(random, 2 * MISS_TICKS + 1) - MISS_TICKS;
        }
        while (core->tick < action->tick) {
            sim_step(play.sim);
        }
        Error error;
        snap(play.sim, action);
        assert_true(sim_act(play.sim, action, &error));
    }
    while (core->status == STATUS_PLAYING && core->tick < limit) {
        sim_step(play.sim);
    }
    bool won = core->status == STATUS_WON;
    list_free(&lines);
    play_end(&play);
    return won;
}

// Until the try ends, which is soon for most.
static bool wins_with_nothing_placed(const char *level) {
    Play play = play_file(level);
    const Level *running = &((const Scene *)play.sim->scene)->level;
    play_do(&play, "go");
    while (play.sim->core->status == STATUS_PLAYING && !level_is_waiting(running)) {
        sim_step(play.sim);
    }
    bool won = play.sim->core->status == STATUS_WON;
    play_end(&play);
    return won;
}

TEST(no_level_wins_by_itself_and_every_solution_does_with_small_errors) {
    List paths = {0};
    system_list_folder(CAROM_SOURCE_DIR "/scenes/playground/", ".json", &paths);
    int puzzles = 0, failures = 0;
    for (int i = 0; i < paths.count; i++) {
        const char *path = text_string(list_at(&paths, i, sizeof(Text)));
        if (!strstr(path_name(path), "level-")) {
            continue;
        }
        puzzles++;
        if (wins_with_nothing_placed(path)) {
            print_error("%s wins by itself\n", path_name(path));
            failures++;
        }
        Random random = random_seeded(1);
        for (int try = 1; try <= TRIES; try++) {
            if (!wins_when_nudged(path, &random)) {
                print_error("%s is lost at try %d\n", path_name(path), try);
                failures++;
            }
        }
    }
    text_free_list(&paths);
    expect_at_least(puzzles, FEWEST_PUZZLES);
    assert_int_equal(failures, 0);
}

int main(void) {
    RUN_TESTS(CASE(no_level_wins_by_itself_and_every_solution_does_with_small_errors));
}
