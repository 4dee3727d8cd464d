#include "parts/level/level.h"

#include <stdio.h>

#define STILL_SPEED 0.3     // radii a second
#define FOOTPRINT_SPEED 0.2 // m/s, for a body

enum {
    FOOTPRINT_TICKS = 3,
    FOOTPRINT_BALLS = 6
};

Counters level_counters(const Level *level) {
    const Try *try = level->tries.now;
    Counters counters = {{
        [COUNTER_GEMS] = gems_taken(level->gems),
        [COUNTER_CAUGHT] = cups_caught(&level->arena->cups),
        [COUNTER_SECONDS] = int_max(try->ticks - try->home_ticks, 0) * TICK_SECONDS,
        [COUNTER_INK] = lines_ink(&level->tries.lines, -1),
        [COUNTER_TRIES] = try->number,
    }};
    if (level->machines.count) {
        level->machines.count(level->arena->sim, &counters);
    }
    counters.of[COUNTER_POINTS] = level_points(level->goal, &counters);
    return counters;
}

static void conclude_as_saved(Sim *sim, const LevelGoal *goal) {
    Verdict verdict = {STATUS_WON, int_max(goal->stars, 1), goal->score,
                       .summary = "It was saved as won."};
    snprintf(verdict.score_text, sizeof verdict.score_text, "%.31s",
             counter_text(COUNTER_POINTS, goal->score).text);
    sim_conclude(sim, &verdict);
}

void level_start(Level *level, Store *store, const Arena *arena, const LevelGoal *goal,
                 LevelMachines machines) {
    *level = (Level){arena, goal, machines, .swept = box_empty()};
    if (!goal) {
        return;
    }
    level->tries =
        tries_create(store, arena, goal, machines.exist || machine_is_running(arena->machine));
    level->tries.builder = machines.builder;
    level->machines.try_ticks = machines.try_ticks > 0 ? machines.try_ticks : TRY_TICKS;
    level->gems = gems_create(arena->sim, store, arena->world, &goal->gems);
    gems_put_back(level->gems, goal->has_rolled);
    level->footprint_count = store_picture(store, sizeof *level->footprint_count);
    level->footprints =
        store_picture_list(store, MOST_FOOTPRINTS, sizeof(Footprint), level->footprint_count);
    for (int i = 0, count = world_counts(arena->world).balls; i < count; i++) {
        Ball ball = world_ball(arena->world, i);
        level->free_balls += !ball.fixed && machine_ball_body(arena->machine, ball.id) < 0;
    }
    for (int i = 0; i < arena->content->slopes.count; i++) {
        const SlopeRecord *slope = list_at(&arena->content->slopes, i, sizeof *slope);
        if (slope->spin != 0) {
            level->swept = box_join(level->swept, slope_reach(slope));
        }
    }
    level->marks = level_marks(goal, level->free_balls, machines.conditions);
    if (goal->has_rolled && goal->won) {
        conclude_as_saved(arena->sim, goal);
    }
}

bool level_offer_retry(const Level *level, Action *action) {
    *action = action_plain(LEVEL_RETRY);
    return level->goal && tries_can_retry(&level->tries);
}

static void retry(const Level *level) {
    if (tries_can_retry(&level->tries)) {
        tries_retry(&level->tries);
        gems_put_back(level->gems, level->tries.resumes);
        sim_reopen(level->arena->sim);
    }
}

static void go(const Level *level) {
    if (level_is_waiting(level)) {
        tries_go(&level->tries);
        *level->footprint_count = 0;
        sim_cue(level->arena->sim, (Cue){CUE_BEEP, .strength = 0.5});
    }
}

static void draw(const Level *level, Line line, int index) {
    Sim *sim = level->arena->sim;
    const char *refusal = lines_draw(&level->tries.lines, line, index);
    if (refusal) {
        sim_notice(sim, "%s", refusal);
    }
    sim_cue(sim,
            (Cue){refusal ? CUE_DENIED : CUE_APPEAR, line.from, .size = 0.25, .strength = 0.4});
}

static void erase(const Level *level, int index) {
    Line line = lines_at(&level->tries.lines, index);
    lines_erase(&level->tries.lines, index);
    sim_cue(level->arena->sim, (Cue){CUE_APPEAR, vec2_lerp(line.from, line.to, 0.5),
                                     .size = line_length(line) / 2, .strength = 0.3});
}

static bool edit_line(const Level *level, const Action *action, Error *error) {
    bool is_new = action->verb == LEVEL_DRAW && action->count == 4;
    int index = is_new ? -1 : (int)action->numbers[action->count - 1];
    if (index >= lines_count(&level->tries.lines)) {
        return error_set(error, "there is no line %d: lines are numbered from 0, and %d are drawn",
                         index, lines_count(&level->tries.lines));
    }
    if (level_is_waiting(level) && action->verb == LEVEL_DRAW) {
        draw(level, (Line){action_vector(action, 0), action_vector(action, 2)}, index);
    } else if (level_is_waiting(level)) {
        erase(level, index);
    }
    return true;
}

static bool tilt(const Level *level, const Action *action, Error *error) {
    const List *slopes = &level->arena->content->slopes;
    int index = (int)action->numbers[0];
    if (index >= slopes->count) {
        return hand_act(level->arena, action, error); // which refuses it
    }
    const SlopeRecord *slope = list_at(slopes, index, sizeof *slope);
    if (level_is_waiting(level) && slope->loose) {
        tries_tilt(&level->tries, index, action->numbers[1]);
    }
    return true;
}

bool level_act(const Level *level, const Action *action, Error *error) {
    if (!level->goal) {
        return action->verb >= HAND_VERB_COUNT || hand_act(level->arena, action, error);
    }
    switch (action->verb) {
    case LEVEL_GO:
        go(level);
        return true;
    case LEVEL_RETRY:
        retry(level);
        return true;
    case LEVEL_DRAW:
    case LEVEL_ERASE:
        return edit_line(level, action, error);
    case HAND_TILT:
        return tilt(level, action, error);
    case HAND_MOTOR:
        return hand_act(level->arena, action, error);
    default:
        return true; // nobody handles the balls
    }
}

bool level_has_fallen(const Arena *arena, Vec2 pos, double reach) {
    Vec2 back = vec2_sub(box_clamp(arena->frame, pos), pos);
    return !arena->content->has_walls && vec2_length(back) > reach &&
           vec2_dot(back, arena->settings->gravity) <= 0;
}

typedef struct BallCounts {
    int fallen, in_play, moving;
} BallCounts;

static void leave_footprint(const Level *level, Footprint footprint) {
    if (level->tries.now->ticks % FOOTPRINT_TICKS == 0 &&
        *level->footprint_count < MOST_FOOTPRINTS) {
        level->footprints[(*level->footprint_count)++] = footprint;
    }
}

static BallCounts follow_balls(const Level *level) {
    const World *world = level->arena->world;
    BallCounts counts = {0};
    for (int i = 0, balls = world_counts(world).balls; i < balls; i++) {
        Ball ball = world_ball(world, i);
        if (ball.fixed) {
            counts.moving += !vec2_equal(ball.vel, vec2(0, 0));
            continue;
        }
        if (level_has_fallen(level->arena, ball.pos, ball.radius)) {
            counts.fallen++;
            continue;
        }
        counts.moving += vec2_length(ball.vel) > STILL_SPEED * ball.radius ||
                         box_overlaps(level->swept, box_around(ball.pos, ball.radius));
        if (counts.in_play++ < FOOTPRINT_BALLS) {
            leave_footprint(level, (Footprint){ball.pos, ball.tag, ball.id});
        }
    }
    return counts;
}

// A body that a cup would count stands for a ball, and any that moves may yet move one. Of the
// scene's own, that with the most momentum leaves footprints.
static void follow_bodies(const Level *level, BallCounts *counts) {
    const Arena *arena = level->arena;
    Footprint leader = {0};
    double most = 0;
    for (int id = machine_first(arena->machine); id >= 0; id = machine_next(arena->machine, id)) {
        Body body = body_get(arena->machine->world, id);
        bool counts_as_ball = id < arena->machine->bodies && cups_fit(&arena->cups, &body);
        double speed = vec2_length(body.vel) + fabs(body.spin) * RADIANS_PER_DEGREE * body.reach;
        if (level_has_fallen(arena, body.center, body.reach)) {
            counts->fallen += counts_as_ball;
        } else if (!body.gone) {
            counts->in_play += counts_as_ball;
            counts->moving += speed > STILL_SPEED * body.thickness || (body.fixed && speed > 0);
            if (id < arena->machine->bodies && !body.fixed &&
                vec2_length(body.vel) > FOOTPRINT_SPEED &&
                body.mass * vec2_length(body.vel) > most) {
                most = body.mass * vec2_length(body.vel);
                leader = (Footprint){body.center};
            }
        }
    }
    if (most > 0) {
        leave_footprint(level, leader);
    }
}

// Whether so many balls have been lost that the rest are too few.
static bool has_missed(const Level *level, BallCounts balls, const Counters *counters) {
    double emptied = counters->of[COUNTER_CAUGHT] - cups_inside(&level->arena->cups);
    double drained = counters->of[COUNTER_DRAINED];
    double wanted = scalar_max(goal_target(&level->marks, COUNTER_CAUGHT) - emptied, 0) +
                    scalar_max(goal_target(&level->marks, COUNTER_DRAINED) - drained, 0);
    bool needs_balls = level->machines.conditions == 0;
    return !level->machines.make_balls && balls.fallen + drained > 0 &&
           balls.in_play < scalar_max(wanted, needs_balls);
}

static void win(const Level *level, const Counters *counters) {
    char deed[80], ink[40] = "";
    if (level->goal->ink > 0) {
        snprintf(ink, sizeof ink, ", with %.2f m of ink", counters->of[COUNTER_INK]);
    }
    if (counters->of[COUNTER_PARTS] > 0) {
        snprintf(ink, sizeof ink, ", with %.20s",
                 counter_text(COUNTER_PARTS, counters->of[COUNTER_PARTS]).text);
    }
    snprintf(deed, sizeof deed, "%s in %.1f s%s.", level->machines.conditions > 0 ? "Done" : "Home",
             counters->of[COUNTER_SECONDS], ink);
    Verdict verdict = goal_win(&level->marks, counters, COUNTER_POINTS, deed);
    sim_conclude(level->arena->sim, &verdict);
    const Cups *cups = &level->arena->cups;
    for (int i = 0; i < cups->records->count; i++) {
        const CupRecord *record = list_at(cups->records, i, sizeof *record);
        if (cups->of[i].inside > 0) {
            sim_cue(level->arena->sim, (Cue){CUE_REWARD, cup_pos(cups, i), vec2(0, 1),
                                             3 * record->radius, .strength = 1});
        }
    }
}

static void lose(const Level *level, Mark broken) {
    Verdict verdict = {.status = STATUS_LOST};
    snprintf(verdict.summary, sizeof verdict.summary,
             "This level allows %s. Restart keeps your plan.", mark_text(broken).text);
    sim_conclude(level->arena->sim, &verdict);
}

static void fail(const Level *level, const char *reason) {
    sim_notice(level->arena->sim, "%s", reason);
    sim_cue(level->arena->sim, (Cue){CUE_DENIED, .strength = 0.3});
    retry(level);
}

static void judge(const Level *level) {
    Try *try = level->tries.now;
    gems_collect_late(level->gems);
    gems_collect_by_bodies(level->gems, level->arena->machine);
    BallCounts balls = follow_balls(level);
    follow_bodies(level, &balls);
    Counters counters = level_counters(level);
    Sim *sim = level->arena->sim;
    Outlook outlook = level->machines.outlook ? level->machines.outlook(sim) : (Outlook){0};
    bool is_home = goal_is_reached(&level->marks, &counters);
    bool is_missed = outlook.failure || has_missed(level, balls, &counters);
    bool is_still = balls.moving == 0 && !level->machines.move_balls && !outlook.may_change;
    try->home_ticks = is_home ? try->home_ticks + 1 : 0;
    try->stuck_ticks = !is_home && (is_missed || is_still) ? try->stuck_ticks + 1 : 0;
    counters = level_counters(level); // the clock stands while the goal is met
    const Mark *broken = goal_broken_mark(&level->marks, &counters);
    if (broken) {
        lose(level, *broken);
    } else if (outlook.is_lost && !is_home) {
        sim_conclude(sim, &(Verdict){STATUS_LOST, .summary = "Restart keeps your plan."});
    } else if (try->home_ticks == HOME_TICKS) {
        win(level, &counters);
    } else if (try->stuck_ticks == STUCK_TICKS && outlook.failure) {
        fail(level, outlook.failure);
    } else if (try->stuck_ticks == STUCK_TICKS) {
        fail(level, is_missed || balls.fallen > 0 ? "Missed. The dots show the way it went"
                                                  : "Stuck. The dots show the way it went");
    } else if (try->ticks >= level->machines.try_ticks && !is_home) {
        fail(level, level->machines.try_ticks == TRY_TICKS
                        ? "Out of time: a try lasts a minute at most"
                        : "Out of time");
    }
}

void level_judge(const Level *level) {
    Sim *sim = level->arena->sim;
    if (!level->goal) {
        return;
    }
    level->tries.now->ticks += level->tries.now->ticks < level->machines.try_ticks;
    if (world_counts(level->arena->world).removed > 0 && !level->machines.make_balls) {
        sim_conclude(sim, &(Verdict){STATUS_LOST, .summary = "A ball has flown out of range."});
    } else if (sim->core->status == STATUS_PLAYING) {
        judge(level);
    }
}

void level_report(const Level *level, JsonWriter *json) {
    if (!level->goal) {
        return;
    }
    json_put_bool(json, "waiting", level_is_waiting(level));
    json_put_number(json, "tries", level->tries.now->number);
    json_put_number(json, "gems", gems_taken(level->gems));
    json_put_number(json, "ink_used", level_counters(level).of[COUNTER_INK]);
    json_open_rows(json, "lines");
    for (int i = 0; i < lines_count(&level->tries.lines); i++) {
        json_open_object(json, NULL);
        json_put_vector(json, "from", lines_at(&level->tries.lines, i).from);
        json_put_vector(json, "to", lines_at(&level->tries.lines, i).to);
        json_close(json);
    }
    json_close(json);
}

bool level_capture(const Level *level, LevelGoal *goal) {
    if (!level->goal) {
        return true;
    }
    const Try *try = level->tries.now;
    const SimCore *core = level->arena->sim->core;
    bool is_playing = core->status == STATUS_PLAYING;
    gems_capture(level->gems, &goal->gems);
    goal->tries = try->number;
    goal->has_rolled = !level_is_waiting(level);
    goal->rolled = int_max(try->ticks, 0);
    goal->held = is_playing ? try->home_ticks : 0;
    goal->stuck = is_playing ? try->stuck_ticks : 0;
    goal->won = core->status == STATUS_WON;
    goal->stars = core->stars;
    goal->score = core->score;
    return lines_capture(&level->tries.lines, &goal->lines);
}
