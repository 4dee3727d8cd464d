#include "parts/puzzle/assembly.h"

#include "parts/machine/additions.h"

#define CHAIN_SLACK 1.02

static bool comes_before(const Body *a, const Body *b) {
    return a->fixed != b->fixed ? b->fixed : a->reach < b->reach;
}

static void add_holder(Holders *holders, const BodyWorld *world, int id) {
    Body body = body_get(world, id);
    int place = holders->count++;
    for (; place > 0; place--) {
        Body other = body_get(world, holders->bodies[place - 1]);
        if (!comes_before(&body, &other)) {
            break;
        }
        holders->bodies[place] = holders->bodies[place - 1];
    }
    holders->bodies[place] = id;
    holders->free += !body.fixed;
}

static bool touches_scenery(const Arena *arena, Vec2 point) {
    bool touches = arena->content->has_walls &&
                   !box_contains(box_grow(arena->content->walls, -HOLD_REACH), point);
    for (int i = 0; i < arena->content->slopes.count; i++) {
        Segment slope = world_segment(arena->world, i);
        touches |= slope.spin == 0 && segment_distance(slope.from, slope.to, point) <= HOLD_REACH;
    }
    return touches;
}

Holders holders_at(const Pieces *pieces, Vec2 point, int except) {
    const Arena *arena = pieces->level->arena;
    const Machine *machine = arena->machine;
    Holders holders = {.scenery = touches_scenery(arena, point)};
    Convex spot = convex_disc(point, HOLD_REACH);
    for (int i = 0; i < pieces->goal->anchors.count; i++) {
        holders.anchor |= vec2_distance(point, anchor_at(pieces->goal, i)) <= HOLD_REACH;
    }
    for (int id = machine_first(machine); id >= 0 && holders.count < MOST_HOLDERS;
         id = machine_next(machine, id)) {
        const Addition *added = machine_addition(machine, id);
        bool is_link = id >= machine->first_link && !machine_body_record(machine, id);
        Body body = body_get(machine->world, id);
        if (!is_link && !body.gone && !(added && added->owner == except) &&
            vec2_distance(body.center, point) <= body.reach + HOLD_REACH &&
            convex_gap_to_body(&spot, machine->world, id, 1) <= 0) {
            add_holder(&holders, machine->world, id);
        }
    }
    return holders;
}

int holders_span_end(const Holders *holders, bool is_nailed) {
    if (holders->count > 0 && !holders->anchor) {
        return holders->bodies[0];
    }
    return holders->anchor || holders->scenery || is_nailed ? BODY_GROUND : END_LOOSE;
}

bool holders_pin_ends(const Holders *holders, const BinRecord *item, int ends[2]) {
    bool takes_two = item->part != BIN_THRUSTER && holders->count > 1 && !holders->anchor;
    ends[0] = holders->bodies[0];
    ends[1] = takes_two ? holders->bodies[1] : BODY_GROUND;
    return holders->free > 0 && (takes_two || item->part == BIN_THRUSTER || item->fixed ||
                                 holders->anchor || holders->scenery);
}

static const Machine *machine_of(const Pieces *pieces) {
    return pieces->level->arena->machine;
}

static int add_body(const Pieces *pieces, int owner, int pattern, BodyPose pose, List stroke) {
    BodyRecord record = pieces->bodies[pattern];
    record.pos = pose.pos;
    record.angle = pose.angle;
    record.stroke = stroke;
    BodyDef def = body_record_def(&record);
    return machine_add_body(machine_of(pieces), &def, pattern, owner);
}

static void add_joint(const Pieces *pieces, int owner, const int ends[2], Vec2 from, Vec2 to) {
    const Piece *piece = &pieces->of[owner];
    JointDef def =
        joint_record_def(&pieces->joints[piece->item], bin_part_joint(piece_part(pieces, piece)));
    def.a = ends[0];
    def.b = ends[1];
    def.from = from;
    def.to = to;
    def.angle = def.kind == JOINT_THRUSTER ? piece->angle + 90 : 0;
    if (def.kind == JOINT_SPRING || def.kind == JOINT_CHAIN) {
        def.length = vec2_distance(from, to) * (def.kind == JOINT_SPRING ? 0.5 : CHAIN_SLACK);
    }
    machine_add_joint(machine_of(pieces), &def, piece->item, owner);
}

static void add_solid(const Pieces *pieces, int index) {
    const Piece *piece = &pieces->of[index];
    List stroke = {pieces->pool + piece->first_point, piece->points};
    int id = add_body(pieces, index, piece->item, (BodyPose){piece->pos, piece->angle}, stroke);
    if (id >= 0 && piece_part(pieces, piece) == BIN_SEESAW) {
        add_joint(pieces, index, (int[]){id, BODY_GROUND}, piece->pos, piece->pos);
    }
}

// It is hinged to everything at each end, since things on one hinge do not collide. A slope still
// would, so it stops short of one.
static void add_beam(const Pieces *pieces, int index) {
    const Piece *piece = &pieces->of[index];
    Vec2 ends[] = {piece->pos, piece->to}, middle = vec2_lerp(piece->pos, piece->to, 0.5), tips[2];
    Holders holders[2];
    for (int end = 0; end < 2; end++) {
        holders[end] = holders_at(pieces, ends[end], index);
        Vec2 arm = vec2_sub(ends[end], middle);
        tips[end] = vec2_along(arm, vec2_unit(arm), holders[end].scenery ? -BEAM_THICKNESS : 0);
    }
    int id = add_body(pieces, index, piece->item, (BodyPose){middle, 0}, (List){tips, 2});
    for (int end = 0; end < 2 && id >= 0; end++) {
        const Holders *at = &holders[end];
        bool is_nailed = bin_record(pieces->goal, piece->item)->fixed && at->count == 0;
        for (int i = 0; i < at->count; i++) {
            add_joint(pieces, index, (int[]){id, at->bodies[i]}, ends[end], ends[end]);
        }
        if ((at->anchor || at->scenery || is_nailed) && at->count == at->free &&
            at->count < MOST_HOLDERS) {
            add_joint(pieces, index, (int[]){id, BODY_GROUND}, ends[end], ends[end]);
        }
    }
}

static void add_span(const Pieces *pieces, int index) {
    const Piece *piece = &pieces->of[index];
    Vec2 points[] = {piece->pos, piece->to};
    int ends[2];
    for (int end = 0; end < 2; end++) {
        Holders holders = holders_at(pieces, points[end], index);
        ends[end] = holders_span_end(&holders, bin_record(pieces->goal, piece->item)->fixed);
        if (ends[end] == END_LOOSE) {
            ends[end] =
                add_body(pieces, index, KNOT_PATTERN, (BodyPose){points[end], 0}, (List){0});
        }
    }
    bool is_chain = piece_part(pieces, piece) == BIN_CHAIN;
    int first = ends[0] == BODY_GROUND; // the ground is a joint's `b`
    if (ends[0] != ends[1] || (is_chain && ends[0] == BODY_GROUND)) {
        add_joint(pieces, index, (int[]){ends[first], ends[!first]}, points[first], points[!first]);
    }
}

static void add_pin(const Pieces *pieces, int index) {
    const Piece *piece = &pieces->of[index];
    Holders holders = holders_at(pieces, piece->pos, index);
    int ends[2];
    if (holders_pin_ends(&holders, bin_record(pieces->goal, piece->item), ends)) {
        add_joint(pieces, index, ends, piece->pos, piece->pos);
    }
}

typedef void Adder(const Pieces *pieces, int index);

static Adder *adder_of(BinPart part) {
    return part == BIN_BEAM        ? add_beam
           : bin_part_spans(part)  ? add_span
           : bin_part_is_pin(part) ? add_pin
                                   : add_solid;
}

void pieces_assemble(const void *context) {
    static Adder *const order[] = {add_solid, add_beam, add_span, add_pin};
    const Pieces *pieces = context;
    for (int k = 0; k < COUNT_OF(order); k++) {
        for (int i = 0; i < pieces->counts->pieces; i++) {
            if (adder_of(piece_part(pieces, &pieces->of[i])) == order[k]) {
                order[k](pieces, i);
            }
        }
    }
}
