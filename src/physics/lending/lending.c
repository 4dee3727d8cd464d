#include "physics/lending/lending.h"

#include "base/units.h"
#include "physics/lending/scenery.h"
#include "physics/world/loans.h"
#include "system/workers.h"

enum {
    MOST_ROUNDS = 3,  // of lending in a tick; each may bring fast balls within reach of a guest
    REVIEW_EVERY = 8, // ticks, for whether a guest can go back
    LOAN_GRAIN = 256,
    UNBOUND = -1
};

struct Lending {
    World *balls;
    BodyWorld *bodies;
    Scenery *scenery;
    int own_bodies;
    int *ball_of; // by own body: the id of the ball that it stands for
    int *body_of; // the reverse, for the balls that the scene began with
    int first_balls;
    int32_t *review; // picture: counts ticks round REVIEW_EVERY
    Guest *guests;
    int *indices;        // of the guests, or of the balls about to be lent
    bool *changes_hands; // by ball
    double margin;       // how far a blow in this tick may throw a body that is still now
    bool lends_all;
};

void lending_reserve(BodyCapacity *capacity, const World *balls) {
    capacity->guests = world_capacity(balls).balls;
    scenery_reserve(capacity, balls);
}

static int *make_unbound(Store *store, int count) {
    int *ids = store_scratch(store, count, sizeof *ids);
    for (int i = 0; i < count; i++) {
        ids[i] = UNBOUND;
    }
    return ids;
}

Lending *lending_create(Store *store, World *balls, BodyWorld *bodies) {
    Lending *lending = store_scratch(store, 1, sizeof *lending);
    *lending = (Lending){balls, bodies, scenery_create(store, balls, bodies),
                         body_world_counts(bodies).ids};
    lending->first_balls = world_counts(balls).balls;
    lending->ball_of = make_unbound(store, lending->own_bodies);
    lending->body_of = make_unbound(store, lending->first_balls);
    lending->review = store_picture(store, sizeof *lending->review);
    lending->guests = store_scratch(store, world_capacity(balls).balls, sizeof *lending->guests);
    lending->indices = store_scratch(store, world_capacity(balls).balls, sizeof *lending->indices);
    lending->changes_hands = store_scratch(store, world_capacity(balls).balls, sizeof(bool));
    return lending;
}

void lending_bind(Lending *lending, int ball_id, int body_id) {
    lending->ball_of[body_id] = ball_id;
    lending->body_of[ball_id] = body_id;
    if (world_ball(lending->balls, world_find_ball(lending->balls, ball_id)).fixed) {
        scenery_leave_out(lending->scenery, ball_id);
    }
}

static int bound_body(const Lending *lending, int ball_id) {
    return ball_id < lending->first_balls ? lending->body_of[ball_id] : UNBOUND;
}

static BodyMaterial material_of(const Ball *ball) {
    return (BodyMaterial){ball->bounce, ball->friction, BODY_INHERIT, ball->rolling_resistance};
}

// Brings each bound body up to date with whatever has been done to its ball.
static void update_bound(const Lending *lending) {
    int count = 0;
    for (int id = 0; id < lending->own_bodies; id++) {
        if (lending->ball_of[id] == UNBOUND) {
            continue;
        }
        int index = world_find_ball(lending->balls, lending->ball_of[id]);
        if (index < 0) {
            body_remove(lending->bodies, id);
            continue;
        }
        Ball ball = world_ball(lending->balls, index);
        body_set_pose(lending->bodies, id,
                      (BodyPose){ball.pos, body_get(lending->bodies, id).angle});
        body_set_velocity(lending->bodies, id, ball.vel, ball.spin);
        if (!ball.fixed && !world_is_lent(lending->balls, index)) {
            lending->indices[count++] = index;
        }
    }
    world_lend(lending->balls, lending->indices, count);
}

static double blow_margin(const Lending *lending) {
    double speed = 0;
    for (int id = 0; id < lending->own_bodies; id++) {
        Body body = body_get(lending->bodies, id);
        speed = scalar_max(speed, body.gone || body.fixed ? 0 : vec2_length(body.vel));
    }
    return speed * TICK_SECONDS;
}

static bool is_near_body(const Lending *lending, int index, Vec2 pos, double margin) {
    return body_world_near(lending->bodies,
                           box_around(pos, world_ball_reach(lending->balls, index) + margin),
                           BODIES_OWN);
}

// A guest finds itself too.
static bool has_guests_near(const Lending *lending, int index, Vec2 pos, int count) {
    Box box = box_around(pos, world_ball_reach(lending->balls, index));
    return world_rules(lending->balls).ball_collisions &&
           body_world_count_near(lending->bodies, box, BODIES_GUESTS, count) == count;
}

// Runs a job that searches the body world for each ball. Gives the number of balls.
static int search_for_each_ball(Lending *lending, WorkerJob *job) {
    int balls = world_counts(lending->balls).balls;
    if (balls > 0) {
        body_world_prepare_searches(lending->bodies);
    }
    workers_share(balls, LOAN_GRAIN, job, lending);
    return balls;
}

static void find_clear(void *context, int first, int end) {
    const Lending *lending = context;
    for (int i = first; i < end; i++) {
        Ball ball =
            world_is_lent(lending->balls, i) ? world_ball(lending->balls, i) : (Ball){.id = -1};
        lending->changes_hands[i] =
            ball.id % REVIEW_EVERY == *lending->review && bound_body(lending, ball.id) == UNBOUND &&
            !has_guests_near(lending, i, ball.pos, 2) &&
            !is_near_body(lending, i, ball.pos, lending->margin + ball.radius);
    }
}

static void take_back_clear(Lending *lending) {
    *lending->review = (*lending->review + 1) % REVIEW_EVERY;
    int balls = search_for_each_ball(lending, find_clear);
    for (int i = 0; i < balls; i++) {
        if (lending->changes_hands[i]) {
            world_take_back(lending->balls, i);
        }
    }
}

static void describe_guests(void *context, int first, int end) {
    const Lending *lending = context;
    for (int k = first; k < end; k++) {
        Ball ball = world_ball(lending->balls, lending->indices[k]);
        lending->guests[k] = (Guest){ball.id,    ball.pos,  ball.vel,  ball.radius,
                                     ball.angle, ball.spin, ball.mass, material_of(&ball)};
    }
}

// Makes the lent balls the body world's guests.
static void send_guests(Lending *lending) {
    int count = 0;
    for (int i = 0, balls = world_counts(lending->balls).balls; i < balls; i++) {
        lending->indices[count] = i;
        count += world_is_lent(lending->balls, i) &&
                 bound_body(lending, world_ball_id(lending->balls, i)) == UNBOUND;
    }
    workers_share(count, 2 * LOAN_GRAIN, describe_guests, lending);
    body_world_lend(lending->bodies, lending->guests, count);
}

static void find_near(void *context, int first, int end) {
    const Lending *lending = context;
    for (int i = first; i < end; i++) {
        lending->changes_hands[i] = false;
        if (!world_is_lent(lending->balls, i)) {
            Ball ball = world_ball(lending->balls, i);
            lending->changes_hands[i] =
                !ball.fixed &&
                (lending->lends_all || is_near_body(lending, i, ball.pos, lending->margin) ||
                 has_guests_near(lending, i, ball.pos, 1));
        }
    }
}

static bool lend_more(Lending *lending) {
    int count = 0, balls = search_for_each_ball(lending, find_near);
    for (int i = 0; i < balls; i++) {
        lending->indices[count] = i;
        count += lending->changes_hands[i];
    }
    world_lend(lending->balls, lending->indices,
               lending->lends_all ? count
                                  : world_add_neighbours(lending->balls, lending->indices, count));
    return count > 0;
}

int lending_body_of(const Lending *lending, int ball_id) {
    int low = 0, high = body_world_guest_count(lending->bodies);
    while (low < high) {
        int middle = (low + high) / 2, id = body_world_guest(lending->bodies, middle).id;
        if (id == ball_id) {
            return body_world_guest_body(lending->bodies, middle);
        }
        *(id < ball_id ? &low : &high) = middle + (id < ball_id);
    }
    return bound_body(lending, ball_id);
}

// The hand's pull on a ball goes with it.
static void pass_on_pull(const Lending *lending) {
    int index = world_pulled(lending->balls), held = body_held(lending->bodies, NULL);
    Ball ball = index >= 0 ? world_ball(lending->balls, index) : (Ball){0};
    int id =
        index >= 0 && world_is_lent(lending->balls, index) ? lending_body_of(lending, ball.id) : -1;
    if (id >= 0) {
        if (held != id) {
            body_grab(lending->bodies, id, ball.pos);
        }
        body_drag(lending->bodies, world_pull_target(lending->balls));
    } else if (held >= lending->own_bodies) {
        body_let_go(lending->bodies);
    }
}

static void receive_guests(void *context, int first, int end) {
    const Lending *lending = context;
    for (int place = first; place < end; place++) {
        lending->guests[place] = body_world_guest(lending->bodies, place);
    }
}

// Ids ascend with indices, so one pass finds them all.
static void receive_balls(Lending *lending) {
    workers_share(body_world_guest_count(lending->bodies), 2 * LOAN_GRAIN, receive_guests, lending);
    for (int i = 0, place = 0, balls = world_counts(lending->balls).balls; i < balls; i++) {
        if (!world_is_lent(lending->balls, i)) {
            continue;
        }
        int id = bound_body(lending, world_ball_id(lending->balls, i));
        if (id == UNBOUND) {
            const Guest *guest = &lending->guests[place++];
            world_move_lent(lending->balls, i, guest->pos, guest->vel, trig_wrap(guest->angle),
                            guest->spin);
        } else {
            Body body = body_get(lending->bodies, id);
            world_move_lent(lending->balls, i, body.pos, body.vel, trig_wrap(body.angle),
                            body.spin);
        }
    }
}

// What a body is to the ball world. False for one of the body world's own.
static bool identify(const Lending *lending, int id, const Body *body, Touched *touched,
                     int *index) {
    if (id >= lending->own_bodies && !body->guest) {
        return scenery_find(lending->scenery, body->tag, touched, index);
    }
    *touched = TOUCHED_BALL;
    *index = world_find_ball(lending->balls, body->guest ? body->tag : lending->ball_of[id]);
    return *index >= 0;
}

static void tell_touch(const BodyContact *touch, void *context) {
    const Lending *lending = context;
    Body a = body_get(lending->bodies, touch->a), b = body_get(lending->bodies, touch->b);
    const Body *moving = a.fixed ? &b : &a, *other = a.fixed ? &a : &b;
    Contact contact = {.point = touch->points[0],
                       .normal = vec2_scale(touch->normal, a.fixed ? -1 : 1),
                       .impulse = vec2_length(touch->normal_force) * TICK_SECONDS};
    Touched own;
    if (!identify(lending, a.fixed ? touch->b : touch->a, moving, &own, &contact.ball) ||
        !identify(lending, a.fixed ? touch->a : touch->b, other, &contact.touched,
                  &contact.other)) {
        return;
    }
    double least = world_tell_touch(lending->balls, &contact);
    Ball ball = world_ball(lending->balls, contact.ball);
    double lacking = least - vec2_dot(vec2_sub(ball.vel, other->vel), contact.normal);
    if (other->fixed && least > 0 && lacking > 0) {
        world_set_ball_velocity(
            lending->balls, contact.ball,
            vec2_limit(vec2_along(ball.vel, contact.normal, lacking), LIMIT_SPEED), ball.spin);
    }
}

void lending_step(Lending *lending) {
    lending->lends_all = body_world_rules(lending->bodies).gravitation != 0;
    lending->margin = blow_margin(lending);
    scenery_update(lending->scenery);
    update_bound(lending);
    if (!lending->lends_all) {
        take_back_clear(lending);
    }
    send_guests(lending);
    for (int round = 0; round < MOST_ROUNDS && lend_more(lending); round++) {
        send_guests(lending);
    }
    pass_on_pull(lending);
    world_step(lending->balls);
    body_world_step(lending->bodies);
    receive_balls(lending);
    if (world_hears_touches(lending->balls)) {
        body_world_visit_contacts(lending->bodies, tell_touch, lending);
    }
    world_remove_lent_strays(lending->balls);
}

int lending_fixed_ball(const Lending *lending, int body_id) {
    Body body = body_get(lending->bodies, body_id);
    Touched touched;
    int index;
    return body.fixed && identify(lending, body_id, &body, &touched, &index) &&
                   touched == TOUCHED_BALL
               ? index
               : -1;
}
