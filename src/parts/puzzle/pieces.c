#include "parts/puzzle/pieces.h"

#include "sim/record.h"

#define SKETCH_DENSITY 4.0 // a metre of it weighs as much as a large ball
#define SEESAW_SWING 25.0
#define LINK_LENGTH 0.25
#define PIN_RADIUS 0.07

JointKind bin_part_joint(BinPart part) {
    static const JointKind kinds[BIN_SKETCH + 1] = {
        [BIN_WELD] = JOINT_WELD, [BIN_THRUSTER] = JOINT_THRUSTER, [BIN_ROD] = JOINT_ROD,
        [BIN_ROPE] = JOINT_ROPE, [BIN_SPRING] = JOINT_SPRING,     [BIN_CHAIN] = JOINT_CHAIN};
    _Static_assert(JOINT_HINGE == 0, "the rest bring hinges, if anything");
    return kinds[part];
}

static int links_of(const BinRecord *item) {
    return scalar_to_int(item->length / LINK_LENGTH, 4, 20);
}

BodyCapacity pieces_capacity(const PuzzleGoal *goal) {
    BodyCapacity room = {0};
    if (goal->sketch) {
        room = (BodyCapacity){MOST_PIECES, MOST_PLAN_POINTS, 2 * MOST_PLAN_POINTS};
    }
    for (int i = 0; i < goal->bin.count; i++) {
        const BinRecord *item = bin_record(goal, i);
        int links = item->part == BIN_CHAIN ? links_of(item) : 0, count = int_max(item->count, 1);
        int bodies = 2 + links; // itself, or a knot at each end
        room.bodies += count * bodies;
        room.parts += count * bodies;
        room.corners += count * 2 * bodies;
        room.joints += count * (item->part == BIN_BEAM ? 2 * MOST_HOLDERS : 2 + links);
    }
    return room;
}

static BodyRecord body_pattern(const BinRecord *item) {
    static const BoxSize sizes[BIN_SKETCH] = {
        [BIN_PLANK] = {2, 0.12}, [BIN_BOX] = {0.5, 0.5}, [BIN_SEESAW] = {3, 0.12}};
    BodyRecord body;
    record_init(&body_table, &body);
    body.material = item->material;
    body.fixed = item->fixed && item->part < BIN_SEESAW;
    body.has_radius = item->part == BIN_BALL;
    body.has_stroke = item->part == BIN_BEAM;
    body.has_box = !body.has_radius && !body.has_stroke;
    body.box = item->has_size ? item->size : sizes[item->part];
    body.radius = item->radius;
    body.thickness = body.has_stroke ? BEAM_THICKNESS : body.thickness;
    body.has_mass = item->has_mass;
    body.mass = item->mass;
    body.has_bounce = item->has_bounce;
    body.bounce = item->bounce;
    return body;
}

static JointRecord joint_pattern(const BinRecord *item) {
    JointRecord joint;
    record_init(&joint_tables[bin_part_joint((BinPart)item->part)], &joint);
    joint.has_breaks = item->has_breaks;
    joint.breaks = item->breaks;
    joint.has_limits = item->part == BIN_SEESAW;
    joint.limits = (JointLimits){-SEESAW_SWING, SEESAW_SWING};
    joint.has_motor = joint.has_torque = item->has_motor && item->part == BIN_HINGE;
    joint.motor = item->motor;
    joint.torque = joint.force = item->force;
    joint.stiffness = item->stiffness;
    joint.damping = item->stiffness / 50;
    joint.links = item->part == BIN_CHAIN ? links_of(item) : 0;
    joint.mass = item->has_mass ? item->mass : 0.1 * item->length;
    return joint;
}

static void make_patterns(Pieces *pieces) {
    for (int i = 0; i < pieces->goal->bin.count; i++) {
        pieces->bodies[i] = body_pattern(bin_record(pieces->goal, i));
        pieces->joints[i] = joint_pattern(bin_record(pieces->goal, i));
    }
    BodyRecord *sketch = &pieces->bodies[SKETCH_ITEM], *knot = &pieces->bodies[KNOT_PATTERN];
    record_init(&body_table, sketch);
    sketch->has_stroke = sketch->has_density = sketch->has_friction = sketch->has_bounce = true;
    sketch->has_ink = true;
    sketch->ink = INK_ORANGE - INK_BLUE;
    sketch->thickness = SKETCH_THICKNESS;
    sketch->density = SKETCH_DENSITY;
    sketch->friction = materials[MATERIAL_WOOD].friction;
    sketch->bounce = materials[MATERIAL_WOOD].bounce;
    record_init(&body_table, knot);
    knot->has_radius = true;
    knot->radius = KNOT_RADIUS;
    knot->material = MATERIAL_STEEL;
}

static void load_piece(const Pieces *pieces, const PieceRecord *record) {
    PieceCounts *counts = pieces->counts;
    Piece piece = {record->pos, record->has_to ? record->to : record->pos, record->angle,
                   record->item};
    if (!record->has_item) {
        piece.item = SKETCH_ITEM;
        piece.first_point = (int16_t)counts->pool;
        piece.points = (int16_t)record->points.count;
    }
    for (int i = 0; i < piece.points; i++) {
        pieces->pool[counts->pool++] = *(const Vec2 *)list_at(&record->points, i, sizeof(Vec2));
    }
    pieces->of[counts->pieces++] = piece;
}

void pieces_start(Pieces *pieces, Store *store, const Level *level, const PuzzleGoal *goal) {
    *pieces = (Pieces){level, goal};
    if (!puzzle_has_parts(goal)) {
        pieces->counts = store_scratch(store, 1, sizeof *pieces->counts);
        pieces->of = store_scratch(store, 1, sizeof *pieces->of);
        return;
    }
    pieces->counts = store_state(store, sizeof *pieces->counts);
    pieces->of = store_state_list(store, MOST_PIECES, sizeof(Piece), &pieces->counts->pieces);
    pieces->pool = store_state_list(store, POOL_POINTS, sizeof(Vec2), &pieces->counts->pool);
    make_patterns(pieces);
    for (int i = 0; i < goal->pieces.count; i++) {
        load_piece(pieces, list_at(&goal->pieces, i, sizeof(PieceRecord)));
    }
}

static int count_of_item(const Pieces *pieces, int item) {
    int count = 0;
    for (int i = 0; i < pieces->counts->pieces; i++) {
        count += pieces->of[i].item == item;
    }
    return count;
}

int pieces_left(const Pieces *pieces, int item) {
    return bin_record(pieces->goal, item)->count - count_of_item(pieces, item);
}

int pieces_parts_used(const Pieces *pieces) {
    return pieces->goal->spent_parts + pieces->counts->pieces - count_of_item(pieces, SKETCH_ITEM);
}

static double stroke_length(const Pieces *pieces, int first, int count) {
    double length = 0;
    for (int i = first + 1; i < first + count; i++) {
        length += vec2_distance(pieces->pool[i - 1], pieces->pool[i]);
    }
    return length;
}

double pieces_ink(const Pieces *pieces) {
    const PieceCounts *counts = pieces->counts;
    double ink =
        pieces->goal->spent_ink + stroke_length(pieces, counts->pool - counts->pen, counts->pen);
    for (int i = 0; i < counts->pieces; i++) {
        ink += stroke_length(pieces, pieces->of[i].first_point, pieces->of[i].points);
    }
    return ink;
}

int piece_shape_count(const Piece *piece) {
    return piece->item == SKETCH_ITEM ? piece->points - 1 : 1;
}

Convex piece_shape(const Pieces *pieces, const Piece *piece, int index) {
    const BodyRecord *body = &pieces->bodies[piece->item];
    BinPart part = piece_part(pieces, piece);
    BodyPose pose = {piece->pos, piece->angle};
    if (part == BIN_SKETCH) {
        const Vec2 *points = &pieces->pool[piece->first_point + index];
        return convex_placed(convex_capsule(points[0], points[1], SKETCH_THICKNESS / 2), pose);
    }
    if (bin_part_spans(part)) {
        return convex_capsule(piece->pos, piece->to, part == BIN_BEAM ? BEAM_THICKNESS / 2 : 0.02);
    }
    if (bin_part_is_pin(part) || part == BIN_BALL) {
        return convex_disc(piece->pos, part == BIN_BALL ? body->radius : PIN_RADIUS);
    }
    return convex_box(vec2(body->box.width, body->box.height), pose);
}

int pieces_pick(const Pieces *pieces, Vec2 point, double reach) {
    Convex pointer = convex_disc(point, 0);
    int picked = -1;
    double best = INFINITY;
    for (int i = 0; i < pieces->counts->pieces; i++) {
        const Piece *piece = &pieces->of[i];
        double lead = bin_part_is_pin(piece_part(pieces, piece)) ? reach : 0;
        for (int k = 0; k < piece_shape_count(piece); k++) {
            Convex shape = piece_shape(pieces, piece, k);
            double gap = positive_part(convex_gap(&shape, &pointer));
            if (gap <= reach && gap - lead <= best) {
                best = gap - lead;
                picked = i;
            }
        }
    }
    return picked;
}

void pieces_report(const Pieces *pieces, JsonWriter *json) {
    json_put_number(json, "parts_used", pieces_parts_used(pieces));
    json_open_rows(json, "pieces");
    for (const Piece *piece = pieces->of; piece < pieces->of + pieces->counts->pieces; piece++) {
        BinPart part = piece_part(pieces, piece);
        json_open_object(json, NULL);
        json_put_text(json, "part", part == BIN_SKETCH ? "sketch" : bin_part_names[part]);
        json_put_vector(json, "pos", piece->pos);
        if (bin_part_spans(part)) {
            json_put_vector(json, "to", piece->to);
        } else {
            json_put_number(json, "angle", piece->angle);
        }
        json_close(json);
    }
    json_close(json);
}

static bool capture_piece(const Pieces *pieces, const Piece *piece, PieceRecord *record) {
    *record = (PieceRecord){piece->item % SKETCH_ITEM,
                            piece->pos,
                            piece->to,
                            piece->angle,
                            .has_item = piece->item != SKETCH_ITEM,
                            .has_to = bin_part_spans(piece_part(pieces, piece))};
    bool is_whole = true;
    for (int i = 0; i < piece->points; i++) {
        Vec2 point = point_in_range(pieces->pool[piece->first_point + i]);
        is_whole &= list_append(&record->points, &point, sizeof point);
    }
    return is_whole;
}

bool pieces_capture(const Pieces *pieces, PuzzleGoal *goal, bool are_spent) {
    record_resize_list(&piece_table, &goal->pieces, 0);
    if (are_spent) {
        goal->spent_parts = pieces_parts_used(pieces);
        goal->spent_ink = scalar_min(pieces_ink(pieces), 1e9);
        for (int i = 0; i < goal->bin.count; i++) {
            bin_record(goal, i)->count = pieces_left(pieces, i);
        }
        return true;
    }
    bool is_whole = record_resize_list(&piece_table, &goal->pieces, pieces->counts->pieces);
    for (int i = 0; i < goal->pieces.count; i++) {
        is_whole &=
            capture_piece(pieces, &pieces->of[i], list_at(&goal->pieces, i, sizeof(PieceRecord)));
    }
    return is_whole;
}
