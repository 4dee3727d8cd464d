#include "parts/puzzle/snap.h"

#include "parts/puzzle/fit.h"

enum {
    RINGS = 10,
    WAYS = 8
};

typedef struct Nearest {
    Vec2 to, found;
    double distance;
} Nearest;

static void offer(Nearest *nearest, Vec2 point) {
    if (vec2_distance(nearest->to, point) < nearest->distance) {
        nearest->distance = vec2_distance(nearest->to, point);
        nearest->found = point;
    }
}

Vec2 snap_to_node(const Pieces *pieces, Vec2 point, double reach, int except) {
    const Machine *machine = pieces->level->arena->machine;
    Nearest nearest = {point, point, reach};
    for (int i = 0; i < pieces->goal->anchors.count; i++) {
        offer(&nearest, anchor_at(pieces->goal, i));
    }
    for (int i = 0; i < pieces->counts->pieces; i++) {
        if (i != except && bin_part_spans(piece_part(pieces, &pieces->of[i]))) {
            offer(&nearest, pieces->of[i].pos);
            offer(&nearest, pieces->of[i].to);
        }
    }
    for (int id = machine_first(machine); id >= 0; id = machine_next(machine, id)) {
        const BodyRecord *record = machine_body_record(machine, id);
        const Addition *added = machine_addition(machine, id);
        if (record && record->has_radius && !(added && added->owner == except)) {
            offer(&nearest, body_get(machine->world, id).pos);
        }
    }
    return nearest.found;
}

Piece snap_end(const Pieces *pieces, Piece piece, double reach, int except) {
    double longest = bin_record(pieces->goal, piece.item)->length;
    Vec2 snapped = snap_to_node(pieces, piece.to, reach, except);
    if (vec2_distance(piece.pos, snapped) <= longest) {
        piece.to = snapped;
    } else {
        piece.to = vec2_add(piece.pos, vec2_limit(vec2_sub(piece.to, piece.pos), longest));
    }
    return piece;
}

// Ever farther from the start, and upward first, since things mostly stand on the ground.
static Vec2 trial_offset(int trial, double reach) {
    static const Vec2 ways[WAYS] = {{0, 1},     {0, -1},     {1, 0},      {-1, 0},
                                    {0.7, 0.7}, {-0.7, 0.7}, {0.7, -0.7}, {-0.7, -0.7}};
    int ring = (trial + WAYS - 1) / WAYS;
    Vec2 offset = vec2_scale(ways[(trial + WAYS - 1) % WAYS], reach * ring / RINGS);
    return vec2(scalar_round(offset.x, 1000), scalar_round(offset.y, 1000));
}

Piece snap_piece(const Pieces *pieces, Piece piece, double reach, int except) {
    if (bin_part_is_pin(piece_part(pieces, &piece))) {
        piece.to = piece.pos = snap_to_node(pieces, piece.pos, reach, except);
        return piece;
    }
    for (int trial = 0; trial <= RINGS * WAYS; trial++) {
        Piece moved = piece;
        moved.to = moved.pos = vec2_add(piece.pos, trial_offset(trial, 2 * reach));
        if (!piece_refusal(pieces, &moved, except)) {
            return moved;
        }
    }
    return piece;
}

Vec2 snap_pen(const Pieces *pieces, const Vec2 *last, Vec2 point, double reach) {
    for (int trial = 0; trial <= RINGS * WAYS; trial++) {
        Vec2 moved = vec2_add(point, trial_offset(trial, reach));
        if (!stroke_refusal(pieces, last ? *last : moved, moved)) {
            return moved;
        }
    }
    return point;
}
