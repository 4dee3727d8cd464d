#include "physics/lending/scenery.h"

#include "physics/world/loans.h"

// The slots are the walls, the segments and the fixed balls. A slot's body has the tag -2 less it.
enum {
    SIDES = 4,
    FIRST_TAG = -2,
    LEFT_OUT = -1
};

#define SHORTEST_HALF 1e-5 // so that every segment has two corners, and any can take another's body
#define IN_PLACE 1e-9      // metres and degrees: the two worlds round a moving thing differently

struct Scenery {
    const World *balls;
    BodyWorld *bodies;
    int segment_room, peg_count;
    int *peg_ids;
    int32_t *mirrors;        // by slot: one more than the id of its body, or 0 while it has none
    int32_t *segments_shown; // or -1 before the first update
};

static int count_pegs(const World *balls, int *ids) {
    int count = 0;
    for (int i = 0; i < world_counts(balls).balls; i++) {
        Ball ball = world_ball(balls, i);
        if (ball.fixed && ids) {
            ids[count] = ball.id;
        }
        count += ball.fixed;
    }
    return count;
}

void scenery_reserve(BodyCapacity *capacity, const World *balls) {
    int segments = world_capacity(balls).segments, pegs = count_pegs(balls, NULL);
    capacity->bodies += SIDES + segments + pegs;
    capacity->parts += SIDES + segments + pegs;
    capacity->corners += 4 * SIDES + 2 * segments + pegs;
}

Scenery *scenery_create(Store *store, const World *balls, BodyWorld *bodies) {
    Scenery *scenery = store_scratch(store, 1, sizeof *scenery);
    *scenery = (Scenery){balls, bodies, world_capacity(balls).segments, count_pegs(balls, NULL)};
    scenery->peg_ids = store_scratch(store, scenery->peg_count, sizeof *scenery->peg_ids);
    count_pegs(balls, scenery->peg_ids);
    int slots = SIDES + scenery->segment_room + scenery->peg_count;
    scenery->mirrors = store_picture(store, (size_t)slots * sizeof *scenery->mirrors);
    scenery->segments_shown = store_picture(store, sizeof *scenery->segments_shown);
    *scenery->segments_shown = -1;
    return scenery;
}

void scenery_leave_out(Scenery *scenery, int ball_id) {
    for (int k = 0; k < scenery->peg_count; k++) {
        if (scenery->peg_ids[k] == ball_id) {
            scenery->mirrors[SIDES + scenery->segment_room + k] = LEFT_OUT;
        }
    }
}

static void hide(const Scenery *scenery, int slot) {
    if (scenery->mirrors[slot] > 0) {
        body_remove(scenery->bodies, scenery->mirrors[slot] - 1);
    }
}

// `reach` tells whether the shape is the same. What is unchanged must wake nothing.
static void show(const Scenery *scenery, int slot, BodyDef def, double reach) {
    int id = scenery->mirrors[slot] - 1;
    def.fixed = true;
    def.tag = FIRST_TAG - slot;
    if (id < 0) {
        scenery->mirrors[slot] = body_add(scenery->bodies, &def) + 1;
        return;
    }
    Body body = body_get(scenery->bodies, id);
    if (body.gone || fabs(body.reach - reach) > IN_PLACE * (1 + reach) ||
        body.one_way != def.shape.one_way) {
        body_reshape(scenery->bodies, id, &def);
        return;
    }
    bool is_turned =
        def.shape.kind == BODY_SEGMENT &&
        fabs(trig_wrap(body.angle - def.angle)) * reach > IN_PLACE * DEGREES_PER_RADIAN;
    if (is_turned || vec2_distance(body.pos, def.pos) > IN_PLACE) {
        body_set_pose(scenery->bodies, id, (BodyPose){def.pos, def.angle});
    }
    body_set_velocity(scenery->bodies, id, def.vel, def.spin);
    body_set_material(scenery->bodies, id, def.material);
}

// As slabs that overlap at the corners, so that a body which starts in a wall comes out on the
// inside.
static void show_walls(const Scenery *scenery) {
    WorldRules rules = world_rules(scenery->balls);
    Vec2 size = box_size(rules.walls);
    double depth = scalar_max(size.x, size.y);
    for (int side = 0; side < SIDES; side++) {
        Vec2 out = side % 2 ? vec2(0, (size.y + depth) / 2) : vec2((size.x + depth) / 2, 0);
        Vec2 slab = side % 2 ? vec2(size.x + 2 * depth, depth) : vec2(depth, size.y + 2 * depth);
        BodyDef def = {{BODY_BOX, slab},
                       vec2_along(box_center(rules.walls), out, side < 2 ? -1 : 1),
                       .material = BODY_PLAIN};
        if (rules.has_walls) {
            show(scenery, side, def, vec2_length(slab) / 2);
        } else {
            hide(scenery, side);
        }
    }
}

static void show_segment(const Scenery *scenery, int index, const Segment *segment) {
    Vec2 span = vec2_sub(segment->to, segment->from);
    double half = scalar_max(vec2_length(span) / 2, SHORTEST_HALF);
    Vec2 ends[2] = {{-half, 0}, {half, 0}};
    BodyDef def = {
        .shape = {BODY_SEGMENT, .points = ends, .point_count = 2, .one_way = segment->one_way},
        .pos = vec2_lerp(segment->from, segment->to, 0.5),
        .vel = segment->vel,
        .angle = trig_angle(span),
        .spin = segment->spin,
        .material = {segment->bounce, segment->friction, BODY_INHERIT, 0},
    };
    show(scenery, SIDES + index, def, half);
}

static void show_peg(const Scenery *scenery, int peg) {
    int slot = SIDES + scenery->segment_room + peg,
        index = world_find_ball(scenery->balls, scenery->peg_ids[peg]);
    Ball ball = index >= 0 ? world_ball(scenery->balls, index) : (Ball){0};
    if (!ball.fixed) {
        hide(scenery, slot);
    } else if (scenery->mirrors[slot] != LEFT_OUT) {
        BodyDef def = {{BODY_DISC, .radius = ball.radius},
                       ball.pos,
                       ball.vel,
                       ball.angle,
                       ball.spin,
                       .material = {ball.bounce, ball.friction, BODY_INHERIT, 0}};
        show(scenery, slot, def, ball.radius);
    }
}

void scenery_update(Scenery *scenery) {
    int segments = world_counts(scenery->balls).segments;
    bool changed = world_solids_changed(scenery->balls) || *scenery->segments_shown < 0;
    if (changed) {
        show_walls(scenery);
    }
    for (int i = 0; i < segments; i++) {
        Segment segment = world_segment(scenery->balls, i);
        if (changed || segment.spin != 0 || !vec2_equal(segment.vel, vec2(0, 0))) {
            show_segment(scenery, i, &segment);
        }
    }
    for (int i = segments; i < *scenery->segments_shown; i++) {
        hide(scenery, SIDES + i);
    }
    *scenery->segments_shown = segments;
    for (int peg = 0; peg < scenery->peg_count; peg++) {
        show_peg(scenery, peg);
    }
}

bool scenery_find(const Scenery *scenery, int tag, Touched *touched, int *index) {
    int slot = FIRST_TAG - tag, peg = slot - SIDES - scenery->segment_room;
    if (peg >= 0) {
        *touched = TOUCHED_BALL;
        *index = world_find_ball(scenery->balls, scenery->peg_ids[peg]);
    } else {
        *touched = slot < SIDES ? TOUCHED_WALL : TOUCHED_SEGMENT;
        *index = slot < SIDES ? slot : slot - SIDES;
    }
    return *index >= 0;
}
