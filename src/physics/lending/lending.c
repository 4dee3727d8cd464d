#include "physics/lending/lending.h"

#include "base/units.h"
#include "physics/lending/scenery.h"
#include "physics/world/loans.h"
#include "system/workers.h"

#include <stdlib.h>

enum {
    MOST_ROUNDS = 3,  // of lending in a tick; each may bring fast balls within reach of a guest
    REVIEW_EVERY = 8, // ticks, for whether a guest can go back
    LOAN_GRAIN = 256,
    RETURN_BLOCK = 64,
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
    int *indices; // of the balls or guests that are about to change hands
    int *lent;    // the index of each guest's ball
    int *unlent;  // of the balls that the ball world moves
    int lent_count, unlent_count;
    bool *changes_hands; // by place in one of those lists
    uint64_t in_step;    // one more than world_loan_changes, when the guests were last up to date
    double margin;       // how far a blow in this tick may throw a body that is still now
    bool lends_all, any_bound;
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
    int **lists[] = {&lending->indices, &lending->lent, &lending->unlent};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        *lists[i] = store_scratch(store, world_capacity(balls).balls, sizeof(int));
    }
    lending->changes_hands = store_scratch(store, world_capacity(balls).balls, sizeof(bool));
    return lending;
}

void lending_bind(Lending *lending, int ball_id, int body_id) {
    lending->any_bound = true;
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

// Fills `lent` and `unlent`.
static void list_balls(Lending *lending) {
    int lent = world_list_loans(lending->balls, lending->lent, lending->unlent);
    lending->unlent_count = world_counts(lending->balls).balls - lent;
    lending->lent_count = lending->any_bound ? 0 : lent;
    for (int k = 0; lending->any_bound && k < lent; k++) {
        lending->lent[lending->lent_count] = lending->lent[k];
        lending->lent_count +=
            bound_body(lending, world_ball_id(lending->balls, lending->lent[k])) == UNBOUND;
    }
}

static Guest guest_of(const Lending *lending, int index) {
    Ball ball = world_ball(lending->balls, index);
    return (Guest){ball.id,    ball.pos,  ball.vel,  ball.radius,
                   ball.angle, ball.spin, ball.mass, material_of(&ball)};
}

static void describe_guests(void *context, int first, int end) {
    const Lending *lending = context;
    for (int k = first; k < end; k++) {
        lending->guests[k] = guest_of(lending, lending->lent[k]);
    }
}

// Passes on whatever has been done to the lent balls since the last tick, which is mostly nothing.
static void update_guests(Lending *lending) {
    if (lending->in_step != world_loan_changes(lending->balls) + 1) {
        workers_share(lending->lent_count, 2 * LOAN_GRAIN, describe_guests, lending);
        body_world_keep_guests(lending->bodies, lending->guests, lending->lent_count);
    }
}

// Runs a job that searches the body world and fills `changes_hands`, and lists those that do.
static int search_for_each(Lending *lending, int count, WorkerJob *job) {
    if (count > 0) {
        body_world_prepare_searches(lending->bodies);
    }
    workers_share(count, LOAN_GRAIN, job, lending);
    int chosen = 0;
    for (int k = 0; k < count; k++) {
        lending->indices[chosen] = k;
        chosen += lending->changes_hands[k];
    }
    return chosen;
}

static bool is_clear(const Lending *lending, int index) {
    Ball ball = world_ball(lending->balls, index);
    return !has_guests_near(lending, index, ball.pos, 2) &&
           !is_near_body(lending, index, ball.pos, lending->margin + ball.radius);
}

static void find_clear(void *context, int first, int end) {
    const Lending *lending = context;
    for (int place = first; place < end; place++) {
        lending->changes_hands[place] = place % REVIEW_EVERY == *lending->review &&
                                        !body_world_guest_has_company(lending->bodies, place) &&
                                        is_clear(lending, lending->lent[place]);
    }
}

static void take_back_clear(Lending *lending) {
    *lending->review = (*lending->review + 1) % REVIEW_EVERY;
    int count = search_for_each(lending, lending->lent_count, find_clear);
    for (int k = 0; k < count; k++) {
        world_take_back(lending->balls, lending->lent[lending->indices[k]]);
    }
    body_world_release_guests(lending->bodies, lending->indices, count);
    if (count > 0) {
        list_balls(lending);
    }
}

static void find_near(void *context, int first, int end) {
    const Lending *lending = context;
    for (int k = first; k < end; k++) {
        int index = lending->unlent[k];
        Ball ball = world_ball(lending->balls, index);
        lending->changes_hands[k] =
            !ball.fixed &&
            (lending->lends_all || is_near_body(lending, index, ball.pos, lending->margin) ||
             has_guests_near(lending, index, ball.pos, 1));
    }
}

static int compare_indices(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static bool lend_more(Lending *lending) {
    int *indices = lending->indices;
    int count = search_for_each(lending, lending->unlent_count, find_near);
    if (count == 0) {
        return false;
    }
    for (int k = 0; k < count; k++) {
        indices[k] = lending->unlent[indices[k]];
    }
    count = lending->lends_all ? count : world_add_neighbours(lending->balls, indices, count);
    qsort(indices, (size_t)count, sizeof *indices, compare_indices);
    world_lend(lending->balls, indices, count);
    for (int k = 0; k < count; k++) {
        lending->guests[k] = guest_of(lending, indices[k]);
    }
    body_world_admit_guests(lending->bodies, lending->guests, count);
    list_balls(lending);
    return true;
}

int lending_body_of(const Lending *lending, int ball_id) {
    int id = body_world_find_guest(lending->bodies, ball_id);
    return id >= 0 ? id : bound_body(lending, ball_id);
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
    for (; first < end; first += RETURN_BLOCK) {
        DiscMotion motions[RETURN_BLOCK];
        int count = int_min(end - first, RETURN_BLOCK);
        body_world_read_guests(lending->bodies, first, count, motions);
        world_move_lent(lending->balls, lending->lent + first, motions, count);
    }
}

static void receive_bound(const Lending *lending) {
    for (int id = 0; lending->any_bound && id < lending->own_bodies; id++) {
        int ball_id = lending->ball_of[id];
        int index = ball_id == UNBOUND ? -1 : world_find_ball(lending->balls, ball_id);
        if (index >= 0 && world_is_lent(lending->balls, index)) {
            Body body = body_get(lending->bodies, id);
            world_move_lent(lending->balls, &index,
                            &(DiscMotion){body.pos, body.vel, trig_wrap(body.angle), body.spin}, 1);
        }
    }
}

static void receive_balls(Lending *lending) {
    if (world_hears_travel(lending->balls)) { // listeners are told on this thread, and in order
        receive_guests(lending, 0, lending->lent_count);
    } else {
        workers_share(lending->lent_count, 2 * LOAN_GRAIN, receive_guests, lending);
    }
    receive_bound(lending);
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
    int balls = world_counts(lending->balls).balls;
    scenery_update(lending->scenery);
    update_bound(lending);
    list_balls(lending);
    update_guests(lending);
    if (!lending->lends_all) {
        take_back_clear(lending);
    }
    for (int round = 0; round < MOST_ROUNDS; round++) {
        if (!lend_more(lending)) {
            break;
        }
    }
    lending->in_step = world_loan_changes(lending->balls) + 1;
    pass_on_pull(lending);
    world_step(lending->balls);
    body_world_step(lending->bodies);
    if (world_counts(lending->balls).balls < balls) {
        list_balls(lending);
    }
    receive_balls(lending);
    if (world_hears_touches(lending->balls)) {
        body_world_visit_contacts(lending->bodies, tell_touch, lending);
    }
    if (lending->unlent_count < world_counts(lending->balls).balls) {
        world_finish_moves(lending->balls);
    }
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
