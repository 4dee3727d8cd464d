#include "physics/body/chain.h"

#include "physics/body/query.h"

#define USUAL_THICKNESS 0.05

// A slack chain starts as an arc of a circle, hanging the way that gravity pulls.
typedef struct Arc {
    Vec2 first;  // the first link
    double bend; // from each link to the next
} Arc;

static Arc arc_between(Vec2 from, Vec2 to, double length, int links, Vec2 down) {
    Vec2 span = vec2_sub(to, from);
    double distance = vec2_length(span), link = length / links, low = 0, high = 360.0 / links;
    if (distance >= length || links == 1) {
        return (Arc){distance > 0 ? vec2_scale(span, 1.0 / links) : vec2(0, -link), 0};
    }
    for (int i = 0; i < 60; i++) {
        double bend = (low + high) / 2;
        double chord = link * trig_rotation(bend * links / 2).sin / trig_rotation(bend / 2).sin;
        *(chord > distance ? &low : &high) = bend;
    }
    Vec2 along = distance > 0 ? vec2_unit(span) : vec2(1, 0);
    double bend = vec2_cross(along, down) > 0 ? -high : high;
    return (Arc){vec2_rotate(vec2_scale(along, link), trig_rotation(-bend * (links - 1) / 2)),
                 bend};
}

// A link that starts in the body at an end of its chain never collides with it.
static void ignore_ends(BodyWorld *world, RigidBody *link, const JointDef *def) {
    for (int end = 0; end < 2; end++) {
        int id = end ? def->b : def->a;
        bool by_anchor =
            id != BODY_GROUND && vec2_distance(link->center, end ? def->to : def->from) <
                                     2 * world->bodies[id].reach + link->reach;
        if (by_anchor && query_distance(world, id, link->center) < link->thickness) {
            link->ignores[end] = id;
        }
    }
}

void chain_build(BodyWorld *world, int id, const JointDef *def) {
    BodyJoint *chain = &world->joints[id];
    chain->length = scalar_max(chain->length, 1e-6);
    double each = chain->length / def->links;
    double thickness = def->thickness > 0 ? def->thickness : scalar_max(USUAL_THICKNESS, each / 5);
    double radius = scalar_min(thickness, each / 2) / 2;
    Vec2 gravity = world->state->rules.gravity;
    Arc arc = arc_between(def->from, def->to, chain->length, def->links,
                          vec2_taxicab(gravity) > 0 ? gravity : vec2(0, -1));
    chain->first_link = world->state->bodies;
    chain->links = def->links;

    Vec2 at = def->from, tip = at;
    int before = def->a;
    for (int i = 0; i <= def->links; i++) {
        int next = def->b;
        Vec2 tail = def->to, step = vec2_rotate(arc.first, trig_rotation(arc.bend * i));
        Vec2 middle = vec2_along(at, step, 0.5), half = vec2_scale(vec2_unit(step), each / 2);
        if (i < def->links) {
            // The end links stop short, to stay clear of a wall that the chain is fixed to.
            const Vec2 ends[] = {{(i == 0 ? 1.5 * radius : 0) - each / 2, 0},
                                 {each / 2 - (i + 1 == def->links ? 1.5 * radius : 0), 0}};
            next = body_add(world, &(BodyDef){.shape = {BODY_STROKE, .radius = radius,
                                                        .points = ends, .point_count = 2},
                                              .pos = middle,
                                              .angle = trig_angle(step),
                                              .mass = def->mass / def->links,
                                              .material = BODY_PLAIN,
                                              .tag = -1});
            ignore_ends(world, &world->bodies[next], def);
            tail = vec2_sub(middle, half);
        }
        JointDef pin = {JOINT_HINGE, before, next, tip, .breaks = def->breaks};
        BodyJoint *hinge = &world->joints[joint_add(world, &pin)];
        hinge->anchors[1] = body_local_point(body_or_ground(world, next), tail);
        hinge->chain = id;
        before = next;
        tip = vec2_add(middle, half);
        at = vec2_add(at, step);
    }
}
