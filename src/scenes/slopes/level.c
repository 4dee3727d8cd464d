#include "scenes/slopes/level.h"

#define STILL_SPEED 0.3 // radii a second

enum {
    HOME_TICKS = 30, // a ball that only skims through a cup does not count
    STUCK_TICKS = 45,
    FOOTPRINT_TICKS = 3,
    FOOTPRINT_BALLS = 6
};

static const SlopeRecord *slope_record(const Level *level, int index) {
    return list_at(&level->arena.content->slopes, index, sizeof(SlopeRecord));
}

// Notes where the slopes stood this many seconds ago.
static void note_homes(const Level *level, double seconds) {
    for (int i = 0; i < level->arena.content->slopes.count; i++) {
        Segment slope = world_segment(level->arena.world, i);
        if (seconds > 0 && slope.spin != 0) {
            slope = slope_after(slope_record(level, i), slope, -seconds);
        }
        level->homes[i] = (Line){slope.from, slope.to};
    }
}

void level_start(Level *level, Store *store, const SlopesGoal *goal) {
    World *world = level->arena.world;
    level->goal = goal;
    level->lines = lines_create(world, goal, level->arena.frame);
    level->balls = world_counts(world).balls;
    level->spins = store_scratch(store, level->balls, sizeof *level->spins);
    level->try = store_state(store, sizeof *level->try);
    level->homes = store_state(store, (size_t)level->arena.content->slopes.count * sizeof(Line));
    level->taken = store_state(store, (size_t)goal->gems.count * sizeof *level->taken);
    level->footprint_count = store_picture(store, sizeof *level->footprint_count);
    level->footprints =
        store_picture_list(store, MOST_FOOTPRINTS, sizeof(Footprint), level->footprint_count);

    for (int i = 0; i < level->balls; i++) {
        Ball ball = world_ball(world, i);
        level->free_balls += !ball.fixed;
        level->spins[i] = goal->has_rolled && !ball.fixed ? 0 : ball.spin;
    }
    level->swept = box_empty();
    for (int i = 0; i < level->arena.content->slopes.count; i++) {
        if (slope_record(level, i)->spin != 0) {
            level->swept = box_join(level->swept, slope_reach(slope_record(level, i)));
        }
    }
    level->wanted = goal->has_balls ? goal->balls : int_max(level->free_balls, 1);
    *level->try = (Try){goal->tries, .ticks = goal->has_rolled ? goal->rolled : WAITING};
    for (int i = 0; i < goal->gems.count; i++) {
        level->taken[i] = goal->has_rolled && goal_gem(goal, i)->taken;
    }
    note_homes(level, goal->has_rolled ? goal->rolled * TICK_SECONDS : 0);
}

int level_gems_taken(const Level *level) {
    int taken = 0;
    for (int i = 0; i < level->goal->gems.count; i++) {
        taken += level->taken[i];
    }
    return taken;
}

static bool has_every_ball(const Level *level) {
    return world_counts(level->arena.world).balls == level->balls;
}

bool level_can_retry(const Level *level) {
    return !level_is_waiting(level) && has_every_ball(level);
}

static void put_balls_back(const Level *level) {
    const Arena *arena = &level->arena;
    for (int i = 0; i < level->balls; i++) {
        Launch launch = arena->starts.of[i].launch;
        Ball ball = world_ball(arena->world, i);
        ball.pos = launch.pos;
        ball.vel = launch.vel;
        ball.spin = level->spins[i];
        world_set_ball(arena->world, i, &ball);
    }
}

static void retry(const Level *level) {
    const Arena *arena = &level->arena;
    if (!level_can_retry(level)) {
        return;
    }
    for (int i = 0; i < arena->content->slopes.count; i++) {
        Segment slope = world_segment(arena->world, i);
        if (slope.spin != 0) {
            slope.from = level->homes[i].from;
            slope.to = level->homes[i].to;
            world_set_segment(arena->world, i, &slope);
        }
    }
    put_balls_back(level);
    for (int i = 0; i < level->balls; i++) {
        if (!world_ball(arena->world, i).fixed) {
            arena_announce(arena, i);
        }
    }
    for (int i = 0; i < level->goal->gems.count; i++) {
        level->taken[i] = false;
    }
    cups_count(&arena->cups, arena->sim);
    *level->try = (Try){level->try->number, .ticks = WAITING};
    sim_reopen(arena->sim);
}

static void go(const Level *level) {
    note_homes(level, 0);
    level->try->number += level->try->number < INT32_MAX;
    level->try->ticks = 0;
    *level->footprint_count = 0;
    sim_cue(level->arena.sim, (Cue){CUE_BEEP, .strength = 0.5});
}

static void draw(const Level *level, Line line, int index) {
    Sim *sim = level->arena.sim;
    const char *refusal = lines_draw(&level->lines, line, index);
    if (refusal) {
        sim_notice(sim, "%s", refusal);
    }
    sim_cue(sim,
            (Cue){refusal ? CUE_DENIED : CUE_APPEAR, line.from, .size = 0.25, .strength = 0.4});
}

static void erase(const Level *level, int index) {
    Line line = lines_at(&level->lines, index);
    lines_erase(&level->lines, index);
    sim_cue(level->arena.sim, (Cue){CUE_APPEAR, vec2_lerp(line.from, line.to, 0.5),
                                    .size = line_length(line) / 2, .strength = 0.3});
}

static bool edit_line(const Level *level, const Action *action, Error *error) {
    bool is_new = action->verb == LEVEL_DRAW && action->count == 4;
    int index = is_new ? -1 : (int)action->numbers[action->count - 1];
    if (index >= lines_count(&level->lines)) {
        return error_set(error, "there is no line %d: lines are numbered from 0, and %d are drawn",
                         index, lines_count(&level->lines));
    }
    if (level_is_waiting(level) && action->verb == LEVEL_DRAW) {
        draw(level, (Line){action_vector(action, 0), action_vector(action, 2)}, index);
    } else if (level_is_waiting(level)) {
        erase(level, index);
    }
    return true;
}

static bool tilt(const Level *level, const Action *action, Error *error) {
    int index = (int)action->numbers[0];
    bool exists = index < level->arena.content->slopes.count;
    if (exists && !(level_is_waiting(level) && slope_record(level, index)->loose)) {
        return true;
    }
    if (!hand_act(&level->arena, action, error)) {
        return false;
    }
    put_balls_back(level); // the slope may have lifted them
    return true;
}

bool level_act(const Level *level, const Action *action, Error *error) {
    switch (action->verb) {
    case LEVEL_GO:
        if (level_is_waiting(level)) {
            go(level);
        }
        return true;
    case LEVEL_RETRY:
        retry(level);
        return true;
    case LEVEL_DRAW:
    case LEVEL_ERASE:
        return edit_line(level, action, error);
    case HAND_TILT:
        return tilt(level, action, error);
    default:
        return true; // nobody handles the balls
    }
}

// The whole tick's travel is tested, so a fast ball cannot skip a gem.
static void take_gems(const Level *level, int index, const Ball *ball) {
    Vec2 before = world_ball_shown(level->arena.world, index, 0);
    for (int i = 0; i < level->goal->gems.count; i++) {
        const GemRecord *gem = goal_gem(level->goal, i);
        if (!level->taken[i] &&
            segment_distance(before, ball->pos, gem->pos) <= gem->radius + ball->radius) {
            level->taken[i] = true;
            sim_cue(level->arena.sim,
                    (Cue){CUE_REWARD, gem->pos, .size = 3 * gem->radius, .strength = 0.6});
        }
    }
}

// Out of the picture, on a side from which gravity will not bring it back.
static bool has_fallen(const Arena *arena, const Ball *ball) {
    Vec2 back = vec2_sub(box_clamp(arena->frame, ball->pos), ball->pos);
    return !arena->content->has_walls && vec2_length(back) > ball->radius &&
           vec2_dot(back, arena->settings->gravity) <= 0;
}

typedef struct Census {
    int fallen, moving;
} Census;

static Census follow_balls(const Level *level) {
    Census census = {0};
    for (int i = 0, seen = 0; i < level->balls; i++) {
        Ball ball = world_ball(level->arena.world, i);
        if (ball.fixed) {
            census.moving += !vec2_equal(ball.vel, vec2(0, 0));
            continue;
        }
        take_gems(level, i, &ball);
        if (has_fallen(&level->arena, &ball)) {
            census.fallen++;
            continue;
        }
        census.moving += vec2_length(ball.vel) > STILL_SPEED * ball.radius ||
                         box_overlaps(level->swept, box_around(ball.pos, ball.radius));
        if (seen++ < FOOTPRINT_BALLS && level->try->ticks % FOOTPRINT_TICKS == 0 &&
            *level->footprint_count < MOST_FOOTPRINTS) {
            level->footprints[(*level->footprint_count)++] = (Footprint){ball.pos, i};
        }
    }
    return census;
}

static void win(const Level *level) {
    const Cups *cups = &level->arena.cups;
    Verdict verdict =
        goal_verdict(level->goal, level_gems_taken(level), lines_ink(&level->lines, -1),
                     (level->try->ticks - HOME_TICKS) * TICK_SECONDS);
    sim_conclude(level->arena.sim, &verdict);
    for (int i = 0; i < cups->records->count; i++) {
        const CupRecord *record = list_at(cups->records, i, sizeof *record);
        if (cups->of[i].inside > 0) {
            sim_cue(level->arena.sim,
                    (Cue){CUE_REWARD, record->pos, vec2(0, 1), 3 * record->radius, .strength = 1});
        }
    }
}

static void fail(const Level *level, const char *reason) {
    sim_notice(level->arena.sim, "%s", reason);
    sim_cue(level->arena.sim, (Cue){CUE_DENIED, .strength = 0.3});
    retry(level);
}

static void judge(const Level *level) {
    Try *try = level->try;
    Census census = follow_balls(level);
    bool is_home = cups_inside(&level->arena.cups) >= level->wanted;
    bool is_short = census.fallen > 0 && level->free_balls - census.fallen < level->wanted;
    try->home_ticks = is_home ? try->home_ticks + 1 : 0;
    try->stuck_ticks = !is_home && (is_short || census.moving == 0) ? try->stuck_ticks + 1 : 0;
    if (try->home_ticks == HOME_TICKS) {
        win(level);
    } else if (try->stuck_ticks == STUCK_TICKS) {
        fail(level, census.fallen > 0 ? "Missed. The dots show the way it went"
                                      : "Stuck. The dots show the way it went");
    } else if (try->ticks == TRY_TICKS && !is_home) {
        fail(level, "Out of time: a try lasts a minute at most");
    }
}

void level_step(const Level *level) {
    Sim *sim = level->arena.sim;
    if (level_is_waiting(level)) {
        return;
    }
    level->try->ticks += level->try->ticks < TRY_TICKS;
    arena_step(&level->arena);
    if (!has_every_ball(level)) {
        sim_conclude(sim, &(Verdict){STATUS_LOST, .summary = "A ball has flown out of range."});
    } else if (sim->core->status == STATUS_PLAYING) {
        judge(level);
    }
}

void level_report(const Level *level, JsonWriter *json) {
    json_put_bool(json, "waiting", level_is_waiting(level));
    json_put_number(json, "tries", level->try->number);
    json_put_number(json, "gems", level_gems_taken(level));
    json_put_number(json, "ink_used", lines_ink(&level->lines, -1));
    json_open_rows(json, "lines");
    for (int i = 0; i < lines_count(&level->lines); i++) {
        json_open_object(json, NULL);
        json_put_vector(json, "from", lines_at(&level->lines, i).from);
        json_put_vector(json, "to", lines_at(&level->lines, i).to);
        json_close(json);
    }
    json_close(json);
}

bool level_capture(const Level *level, SlopesGoal *goal) {
    if (!list_resize(&goal->lines, lines_count(&level->lines), sizeof(Line))) {
        return false;
    }
    for (int i = 0; i < goal->lines.count; i++) {
        *(Line *)list_at(&goal->lines, i, sizeof(Line)) = lines_at(&level->lines, i);
    }
    for (int i = 0; i < goal->gems.count; i++) {
        ((GemRecord *)list_at(&goal->gems, i, sizeof(GemRecord)))->taken = level->taken[i];
    }
    goal->tries = level->try->number;
    goal->has_rolled = !level_is_waiting(level);
    goal->rolled = int_max(level->try->ticks, 0);
    return true;
}
