#include "parts/puzzle/plan.h"

#include "base/hash.h"
#include "parts/puzzle/assembly.h"
#include "parts/puzzle/fit.h"

#include <string.h>

#define LEAST_PEN_STEP 0.02
#define REFUSAL_SIZE 64

void plan_start(Plan *plan, Store *store, const Level *level, const PuzzleGoal *goal) {
    Pieces *pieces = &plan->pieces;
    pieces_start(pieces, store, level, goal);
    plan->undo = undo_create(store, level->goal ? MOST_UNDOS : 0, sizeof(PlanVersion));
    plan->refusal = store_picture(store, REFUSAL_SIZE);
    level->arena->machine->added.body_patterns = pieces->bodies;
    level->arena->machine->added.joint_patterns = pieces->joints;
    pieces_assemble(pieces);
}

static PlanVersion version_now(const Plan *plan) {
    const Lines *lines = &plan->pieces.level->tries.lines;
    PlanVersion version = {plan->pieces.counts->pieces, lines_count(lines)};
    memcpy(version.piece, plan->pieces.of, (size_t)version.pieces * sizeof(Piece));
    for (int i = 0; i < version.lines; i++) {
        version.line[i] = lines_at(lines, i);
    }
    return version;
}

static uint64_t version_stamp(const PlanVersion *version) {
    return hash_bytes(0, version, sizeof *version);
}

static void set_version(const Plan *plan, const PlanVersion *version) {
    const Lines *lines = &plan->pieces.level->tries.lines;
    while (lines_count(lines) > 0) {
        lines_erase(lines, lines_count(lines) - 1);
    }
    lines_add(lines, version->line, version->lines);
    plan->pieces.counts->pieces = version->pieces;
    memcpy(plan->pieces.of, version->piece, (size_t)version->pieces * sizeof(Piece));
}

static Sim *sim_of(const Plan *plan) {
    return plan->pieces.level->arena->sim;
}

static void refuse(const Plan *plan, const char *reason) {
    const Cues *cues = sim_of(plan)->cues;
    if (strcmp(cues->notice, reason) != 0 ||
        sim_of(plan)->core->tick > cues->notice_tick + NOTICE_TICKS / 4) {
        sim_notice(sim_of(plan), "%s", reason);
        sim_cue(sim_of(plan), (Cue){CUE_DENIED, .strength = 0.3});
    }
    snprintf(plan->refusal, REFUSAL_SIZE, "%s", reason);
}

static void announce(const Plan *plan, Vec2 place) {
    sim_cue(sim_of(plan), (Cue){CUE_APPEAR, place, .size = 0.3, .strength = 0.35});
}

// `index` is the piece that it replaces, or -1.
static void set_piece(const Plan *plan, Piece piece, int index) {
    const Pieces *pieces = &plan->pieces;
    const char *refusal = piece_refusal(pieces, &piece, index);
    if (index < 0 &&
        (pieces_left(pieces, piece.item) <= 0 || pieces->counts->pieces == MOST_PIECES)) {
        refusal = "There are no more of those";
    }
    if (refusal) {
        refuse(plan, refusal);
        return;
    }
    pieces->of[index < 0 ? pieces->counts->pieces++ : index] = piece;
    announce(plan, vec2_lerp(piece.pos, piece.to, 0.5));
}

static bool check_index(int index, int count, const char *noun, Error *error) {
    return index < count ||
           error_set(error, "there is no %s %d: they are numbered from 0, and there are %d", noun,
                     index, count);
}

static bool place(const Plan *plan, const Action *action, Error *error) {
    const Pieces *pieces = &plan->pieces;
    int number = (int)action->numbers[0];
    bool is_new = action->verb == PLAN_PUT || action->verb == PLAN_JOIN;
    bool has_ends = action->verb == PLAN_JOIN || action->verb == PLAN_STRETCH;
    if (!check_index(number, is_new ? pieces->goal->bin.count : pieces->counts->pieces,
                     is_new ? "bin item" : "piece", error)) {
        return false;
    }
    Piece piece = is_new ? (Piece){.item = number} : pieces->of[number];
    if (bin_part_spans(piece_part(pieces, &piece)) != has_ends) {
        return error_set(error,
                         has_ends ? "that part has no ends, so it takes `%s`"
                                  : "that part has two ends, so it takes `%s`",
                         has_ends ? (is_new ? "put" : "move") : (is_new ? "join" : "stretch"));
    }
    piece.pos = action_vector(action, 1);
    piece.to = has_ends ? action_vector(action, 3) : piece.pos;
    piece.angle = !has_ends && action->count > 3 ? trig_wrap(action->numbers[3]) : piece.angle;
    set_piece(plan, piece, is_new ? -1 : number);
    return true;
}

static bool take(const Plan *plan, int index, Error *error) {
    const Pieces *pieces = &plan->pieces;
    if (!check_index(index, pieces->counts->pieces, "piece", error)) {
        return false;
    }
    announce(plan, vec2_lerp(pieces->of[index].pos, pieces->of[index].to, 0.5));
    memmove(&pieces->of[index], &pieces->of[index + 1],
            (size_t)(--pieces->counts->pieces - index) * sizeof(Piece));
    return true;
}

// Drops the points that only undo could bring back, and so undo too. Sketches lie in the pool in
// the order of their pieces.
static void compact_pool(const Plan *plan) {
    const Pieces *pieces = &plan->pieces;
    *plan->undo.count = pieces->counts->pool = 0;
    for (Piece *piece = pieces->of; piece < pieces->of + pieces->counts->pieces; piece++) {
        memmove(pieces->pool + pieces->counts->pool, pieces->pool + piece->first_point,
                (size_t)piece->points * sizeof(Vec2));
        piece->first_point = (int16_t)(piece->points > 0 ? pieces->counts->pool : 0);
        pieces->counts->pool += piece->points;
    }
}

static const char *pen_refusal(const Pieces *pieces, double ink_left) {
    int points = pieces->counts->pen;
    for (int i = 0; i < pieces->counts->pieces; i++) {
        points += pieces->of[i].points;
    }
    if (ink_left < LEAST_PEN_STEP) {
        return "Out of ink";
    }
    if (pieces->counts->pen == MOST_SKETCH_POINTS) {
        return "That is as long as one sketch can be";
    }
    return points == MOST_PLAN_POINTS || pieces->counts->pieces == MOST_PIECES
               ? "No room for more sketches"
               : NULL;
}

static void sketch(const Plan *plan, Vec2 point) {
    const Pieces *pieces = &plan->pieces;
    PieceCounts *counts = pieces->counts;
    double ink_left = pieces->level->goal->ink - pieces_ink(pieces);
    Vec2 last = counts->pen > 0 ? pieces->pool[counts->pool - 1] : point;
    if (counts->pen > 0 && vec2_distance(last, point) < LEAST_PEN_STEP) {
        return;
    }
    const char *refusal = pen_refusal(pieces, ink_left);
    if (!refusal) {
        point = vec2_add(last, vec2_limit(vec2_sub(point, last), ink_left));
        refusal = stroke_refusal(pieces, last, point);
    }
    if (refusal) {
        refuse(plan, refusal);
        return;
    }
    if (counts->pen == 0 && counts->pool + MOST_SKETCH_POINTS > POOL_POINTS) {
        compact_pool(plan);
    }
    pieces->pool[counts->pool++] = point;
    counts->pen++;
}

static void lift(const Plan *plan) {
    const Pieces *pieces = &plan->pieces;
    PieceCounts *counts = pieces->counts;
    int count = counts->pen, first = counts->pool - count;
    Box bounds = box_empty();
    counts->pen = 0;
    for (int i = first; i < counts->pool; i++) {
        bounds = box_include(bounds, pieces->pool[i]);
    }
    if (count < 2 || vec2_length(box_size(bounds)) < SHORTEST_LINE) {
        counts->pool = first;
        return;
    }
    Vec2 middle = box_center(bounds);
    for (int i = first; i < counts->pool; i++) {
        pieces->pool[i] = vec2_sub(pieces->pool[i], middle);
    }
    pieces->of[counts->pieces++] =
        (Piece){middle, middle, 0, SKETCH_ITEM, (int16_t)first, (int16_t)count};
    announce(plan, middle);
}

static bool change(const Plan *plan, const Action *action, Error *error) {
    switch (action->verb) {
    case PLAN_TAKE:
        return take(plan, (int)action->numbers[0], error);
    case PLAN_LIFT:
        lift(plan);
        return true;
    case PLAN_CLEAR:
        set_version(plan, &(PlanVersion){0});
        sim_notice(sim_of(plan), "Cleared. Undo brings your plan back");
        return true;
    case PLAN_UNDO:
        if (*plan->undo.count > 0) {
            set_version(plan, undo_pop(&plan->undo));
        } else {
            refuse(plan, "Nothing to undo");
        }
        return true;
    case LEVEL_DRAW:
    case LEVEL_ERASE:
        return level_act(plan->pieces.level, action, error);
    default:
        return place(plan, action, error);
    }
}

static bool edit(const Plan *plan, const Action *action, Error *error) {
    PlanVersion before = version_now(plan);
    if (!change(plan, action, error)) {
        return false;
    }
    PlanVersion after = version_now(plan);
    if (version_stamp(&before) != version_stamp(&after)) {
        if (action->verb != PLAN_UNDO) {
            undo_push(&plan->undo, &before);
        }
        if (puzzle_has_parts(plan->pieces.goal)) {
            tries_rebuild(&plan->pieces.level->tries);
        }
    }
    return true;
}

bool plan_act(const Plan *plan, const Action *action, Error *error) {
    const Level *level = plan->pieces.level;
    int verb = action->verb;
    bool sketches = level->goal && plan->pieces.goal->sketch;
    if (verb == (sketches ? LEVEL_DRAW : PLAN_SKETCH)) {
        return error_set(error,
                         sketches ? "this level's ink makes bodies, so it takes `sketch` and `lift`"
                                  : "only a level whose goal has `sketch` can be sketched in");
    }
    if (!level_is_waiting(level)) {
        return verb >= PLAN_PUT || level_act(level, action, error);
    }
    if (verb == PLAN_SKETCH) {
        sketch(plan, action_vector(action, 0));
        return true;
    }
    if (plan->pieces.counts->pen > 0) {
        edit(plan, &(Action){.verb = PLAN_LIFT}, error);
    }
    return verb >= LEVEL_DRAW ? edit(plan, action, error) : level_act(level, action, error);
}

bool plan_has_work(const Plan *plan) {
    return *plan->undo.count + plan->pieces.counts->pieces +
               lines_count(&plan->pieces.level->tries.lines) >
           0;
}

Action plan_action_for(const Pieces *pieces, const Piece *piece, int index) {
    Action action = {
        .verb = index < 0 ? PLAN_PUT : PLAN_MOVE,
        .count = 4,
        .numbers = {index < 0 ? piece->item : index, piece->pos.x, piece->pos.y, piece->angle}};
    if (bin_part_spans(piece_part(pieces, piece))) {
        action.verb = index < 0 ? PLAN_JOIN : PLAN_STRETCH;
        action.numbers[3] = piece->to.x;
        action.numbers[action.count++] = piece->to.y;
    }
    return action;
}

uint64_t plan_stamp(const Plan *plan) {
    const Arena *arena = plan->pieces.level->arena;
    PlanVersion version = version_now(plan);
    uint64_t stamp = version_stamp(&version);
    for (int i = 0; i < arena->content->slopes.count; i++) {
        Vec2 end = world_segment(arena->world, i).to;
        stamp = hash_bytes(stamp, &end, sizeof end);
    }
    return stamp;
}

void plan_report(const Plan *plan, JsonWriter *json) {
    if (puzzle_has_parts(plan->pieces.goal)) {
        pieces_report(&plan->pieces, json);
        if (plan->refusal[0]) {
            json_put_text(json, "last_refusal", plan->refusal);
        } else {
            json_put_null(json, "last_refusal");
        }
    }
}
