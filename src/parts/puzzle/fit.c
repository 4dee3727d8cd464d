#include "parts/puzzle/fit.h"

#include "parts/puzzle/assembly.h"

#define GRAZE 0.002        // a shallower overlap is a touch
#define SPAN_END_ROOM 0.12 // is not tested, since it lies on what it is fixed to

static const char *const in_the_way = "Something is in the way";
static const char *const kept_out = "Nothing may go there";

static bool overlaps(const Convex *shape, Convex other) {
    return convex_gap(shape, &other) < -GRAZE;
}

static bool box_holds(Box box, Box inner) {
    return box_contains(box_grow(box, GRAZE), inner.min) &&
           box_contains(box_grow(box, GRAZE), inner.max);
}

static const char *place_refusal(const Level *level, const Convex *shape) {
    const Arena *arena = level->arena;
    const SceneHead *head = &arena->sim->document->head;
    Box bounds = convex_bounds(shape);
    if (!box_holds(box_range(), bounds) ||
        !box_holds(head->has_view ? box_join(head->view, arena->frame) : arena->frame, bounds) ||
        (arena->content->has_walls && !box_holds(arena->content->walls, bounds))) {
        return "That is outside the scene";
    }
    for (int i = 0; i < level->goal->no_ink.count; i++) {
        Box zone = *(const Box *)list_at(&level->goal->no_ink, i, sizeof(Box));
        if (overlaps(shape, convex_box(box_size(zone), (BodyPose){box_center(zone), 0}))) {
            return kept_out;
        }
    }
    return NULL;
}

static bool is_among(const Holders *holders, int count, int id) {
    bool found = false;
    for (int i = 0; i < count * MOST_HOLDERS; i++) {
        const Holders *at = &holders[i / MOST_HOLDERS];
        found |= i % MOST_HOLDERS < at->count && at->bodies[i % MOST_HOLDERS] == id;
    }
    return found;
}

// `holders` are what a beam or a chain is fixed to at its `ends`.
static bool hits_a_body(const Pieces *pieces, const Convex *shape, int except,
                        const Holders *holders, int ends) {
    const Machine *machine = pieces->level->arena->machine;
    Box bounds = convex_bounds(shape);
    for (int id = machine_first(machine); id >= 0; id = machine_next(machine, id)) {
        const Addition *added = machine_addition(machine, id);
        Body body = body_get(machine->world, id);
        if (body.gone || (added && (added->owner == except || added->pattern == KNOT_PATTERN)) ||
            !box_overlaps(bounds, box_around(body.center, body.reach))) {
            continue;
        }
        // It may graze what it is fixed to, but its middle line must stay near that one's surface.
        double allowed =
            is_among(holders, ends, id) ? (added ? 3 : 2) * shape->radius + GRAZE : GRAZE;
        if (convex_gap_to_body(shape, machine->world, id, 1) < -allowed) {
            return true;
        }
    }
    return false;
}

static bool hits_the_ball_world(const Arena *arena, const Convex *shape) {
    WorldCounts counts = world_counts(arena->world);
    bool hits = false;
    for (int i = 0; i < counts.segments && !hits; i++) {
        Segment segment = world_segment(arena->world, i);
        hits = overlaps(shape, convex_capsule(segment.from, segment.to, 0));
    }
    for (int i = 0; i < counts.balls && !hits; i++) {
        Ball ball = world_ball(arena->world, i);
        hits = machine_ball_body(arena->machine, ball.id) < 0 &&
               overlaps(shape, convex_disc(ball.pos, ball.radius));
    }
    return hits;
}

static const char *solid_refusal(const Pieces *pieces, const Convex *shape, int except) {
    const char *refusal = place_refusal(pieces->level, shape);
    if (!refusal && (hits_the_ball_world(pieces->level->arena, shape) ||
                     hits_a_body(pieces, shape, except, NULL, 0))) {
        return in_the_way;
    }
    return refusal;
}

const char *stroke_refusal(const Pieces *pieces, Vec2 from, Vec2 to) {
    Convex shape = convex_capsule(from, to, SKETCH_THICKNESS / 2);
    return solid_refusal(pieces, &shape, -1);
}

// An anchor may be used wherever the level has put it.
static const char *point_refusal(const Pieces *pieces, Vec2 point, const Holders *holders) {
    const Arena *arena = pieces->level->arena;
    Convex spot = convex_disc(point, 0);
    if (holders->count == MOST_HOLDERS) {
        return "Too much is joined there";
    }
    if (holders->count == 0 && balls_pick(arena->world, point, 0) >= 0) {
        return "Nothing can be fixed to a loose ball";
    }
    return holders->anchor ? NULL : place_refusal(pieces->level, &spot);
}

static const char *span_refusal(const Pieces *pieces, const Piece *piece, int except) {
    const BinRecord *item = bin_record(pieces->goal, piece->item);
    double length = vec2_distance(piece->pos, piece->to);
    if (length < SHORTEST_SPAN || length > item->length + GRAZE) {
        return length < SHORTEST_SPAN ? "That is too short" : "That is too long";
    }
    Holders ends[] = {holders_at(pieces, piece->pos, except),
                      holders_at(pieces, piece->to, except)};
    Convex shape = piece_shape(pieces, piece, 0);
    shape.corners[0] = vec2_lerp(piece->pos, piece->to, SPAN_END_ROOM / length);
    shape.corners[1] = vec2_lerp(piece->to, piece->pos, SPAN_END_ROOM / length);
    const char *refusal = point_refusal(pieces, piece->pos, &ends[0]);
    refusal = refusal ? refusal : point_refusal(pieces, piece->to, &ends[1]);
    refusal = refusal ? refusal : place_refusal(pieces->level, &shape);
    if (refusal) {
        return refusal;
    }
    int a = holders_span_end(&ends[0], item->fixed), b = holders_span_end(&ends[1], item->fixed);
    bool is_solid = item->part == BIN_BEAM || item->part == BIN_CHAIN;
    if (a == b && a != END_LOOSE &&
        (!is_solid || (item->part == BIN_CHAIN && a != BODY_GROUND) ||
         (ends[0].free > 0 && a != BODY_GROUND))) {
        return "It must join two different things";
    }
    return is_solid && (hits_the_ball_world(pieces->level->arena, &shape) ||
                        hits_a_body(pieces, &shape, except, ends, 2))
               ? in_the_way
               : NULL;
}

static const char *pin_refusal(const Pieces *pieces, const Piece *piece, int except) {
    Holders holders = holders_at(pieces, piece->pos, except);
    const char *refusal = point_refusal(pieces, piece->pos, &holders);
    int ends[2];
    if (refusal || holders_pin_ends(&holders, bin_record(pieces->goal, piece->item), ends)) {
        return refusal;
    }
    return holders.free == 0 ? "Put it on something that can move"
                             : "Put it where two things meet, or on an anchor";
}

const char *piece_refusal(const Pieces *pieces, const Piece *piece, int except) {
    BinPart part = piece_part(pieces, piece);
    if (bin_part_spans(part)) {
        return span_refusal(pieces, piece, except);
    }
    if (bin_part_is_pin(part)) {
        return pin_refusal(pieces, piece, except);
    }
    const char *refusal = NULL;
    for (int i = 0; i < piece_shape_count(piece) && !refusal; i++) {
        Convex shape = piece_shape(pieces, piece, i);
        refusal = solid_refusal(pieces, &shape, except);
    }
    return refusal;
}
