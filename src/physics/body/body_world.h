// The body world: rigid bodies of any shape, the joints between them, and attractors. Units are
// metres, seconds, kilograms and degrees. Its memory belongs to the Store that it was created in,
// and a tick allocates nothing. docs/body-world.md says how it works.
//
// Bodies and joints are named by ids, which count up from 0 in the order of adding and stay put
// when others are removed. A chain's links and hinges take ids too, and so do guests.
#pragma once

#include "base/box.h"
#include "base/store.h"
#include "physics/attractor.h"
#include "physics/body/shape.h"
#include "physics/disc_motion.h"
#include "physics/ray/ray.h"

#define LIMIT_BODIES 50000
#define LIMIT_JOINTS 100000    // chain links included
#define LIMIT_GRAVITATING 1000 // free things under `gravitation`; any more are left out of it
#define BODY_INHERIT (-1.0)    // as a bounce or friction: the body has none of its own
#define BODY_GROUND (-1)       // as an end of a joint
#define JOINT_UNLIMITED HUGE_VAL

typedef struct BodyWorld BodyWorld;

// ---- The world

// Start from zero, set the last two, and count in everything that will be added.
typedef struct BodyCapacity {
    int bodies, parts, corners, joints, pulleys;
    int guests, attractors;
} BodyCapacity;

typedef struct BodyRules {
    Vec2 gravity;
    double bounce, friction; // at contacts where neither side has its own
    double gravitation;      // G between free things
    bool ball_collisions;    // without them, a guest or `ball` passes through others of its sort
    bool sleep;
} BodyRules;

typedef struct BodyCounts {
    int ids, joints; // every id is below these
    int guests, awake;
    int contacts; // pairs of parts that pushed on each other in the last tick
    int removed;  // bodies that have flown out of range since the start
} BodyCounts;

typedef struct BodyEnergy {
    double kinetic;   // of free things, guests included, with their spin
    double potential; // gravity (zero at the origin), springs, attractors and gravitation
} BodyEnergy;

BodyWorld *body_world_create(Store *store, BodyCapacity capacity, BodyRules rules);

// Both are cheap when nothing differs; otherwise they wake everything.
void body_world_set_rules(BodyWorld *world, BodyRules rules);
void body_world_set_attractors(BodyWorld *world, const Attractor *attractors, int count);

BodyRules body_world_rules(const BodyWorld *world);
BodyCounts body_world_counts(const BodyWorld *world);
BodyEnergy body_world_energy(const BodyWorld *world);

// One tick. Speeds are held to LIMIT_SPEED, and free bodies beyond LIMIT_COORDINATE are removed.
// Guests are left to their owner.
void body_world_step(BodyWorld *world);

// Continues `hash` over the bodies and joints by value. store_hash sees nothing of this world.
uint64_t body_world_hash(const BodyWorld *world, uint64_t hash);

// ---- Bodies

typedef struct BodyMaterial {
    double bounce, friction;
    double static_friction;    // BODY_INHERIT gives `friction`
    double rolling_resistance; // of a disc: the resisting torque over normal force times radius
} BodyMaterial;

#define BODY_PLAIN ((BodyMaterial){BODY_INHERIT, BODY_INHERIT, BODY_INHERIT, 0})

typedef struct BodyDef {
    BodyShape shape; // about `pos`, and then turned by `angle`
    Vec2 pos, vel;   // `vel` is that of the centre of mass, which for a segment is its middle
    double angle, spin;
    double mass;    // 0 gives 1 kg for each square metre
    double inertia; // about the centre of mass; 0 takes it from the shape and the mass
    BodyMaterial material;
    bool fixed; // keeps its `vel` and `spin`, whatever pulls or hits it
    bool ball;  // obeys `ball_collisions`
    int tag;    // the owner's, and never read
} BodyDef;

typedef struct Body {
    Vec2 pos, center, vel;
    double angle, spin; // the angle is not wrapped
    double mass, inertia;
    double reach;      // no point of it is farther from `center`
    double thickness;  // as in ShapeMeasure; infinite when it is fixed
    Vec2 attraction;   // the mean force of attractors and gravitation in the last tick
    Vec2 applied;      // what body_apply_force gave it for the last tick
    Vec2 previous_vel; // as the last tick began
    BodyMaterial material;
    int tag; // of a guest: its id
    int parts;
    bool fixed, one_way, guest, asleep;
    bool gone; // removed, and as it was then; or an id that no guest has at present
} Body;

typedef struct BodyPose {
    Vec2 pos;
    double angle;
} BodyPose;

void body_capacity_add(BodyCapacity *capacity, const BodyShape *shape);

// Gives the new id, or -1 when the world is full or the shape has a fault.
int body_add(BodyWorld *world, const BodyDef *def);
Body body_get(const BodyWorld *world, int id);

// Starts a body of one part afresh, even one that is gone, with a shape of as many corners.
void body_reshape(BodyWorld *world, int id, const BodyDef *def);

// Its joints break.
void body_remove(BodyWorld *world, int id);

// The body jumps there without sweeping. Each of these wakes it and its neighbours.
void body_set_pose(BodyWorld *world, int id, BodyPose pose);
void body_set_velocity(BodyWorld *world, int id, Vec2 vel, double spin);
void body_set_material(BodyWorld *world, int id, BodyMaterial material);

// At a point of the world. An impulse acts now, and a force all through the next tick.
void body_apply_impulse(BodyWorld *world, int id, Vec2 impulse, Vec2 point);
void body_apply_force(BodyWorld *world, int id, Vec2 force, Vec2 point);

Vec2 body_velocity_at(const BodyWorld *world, int id, Vec2 point);

// Where to draw a body: `blend` runs from 0, before the last step, to 1, now.
BodyPose body_shown(const BodyWorld *world, int id, double blend);

// One of its convex parts, about `pos` and before turning, as its shape was given.
Convex body_part(const BodyWorld *world, int id, int part);

// Takes hold of one free body at `point`, and pulls that point toward the target with limited
// force until body_let_go. The target starts at `point`.
void body_grab(BodyWorld *world, int id, Vec2 point);
void body_drag(BodyWorld *world, Vec2 target);
void body_let_go(BodyWorld *world);

// The id of the body that is held, or -1. `point`, unless NULL, gets where it is held now.
int body_held(const BodyWorld *world, Vec2 *point);

// The mean force with which it was pulled in the last tick.
Vec2 body_held_force(const BodyWorld *world);

// ---- Guests: discs that are lent for a tick at a time

typedef struct Guest {
    int id; // the owner's
    Vec2 pos, vel;
    double radius, angle, spin;
    double mass; // 0 gives 1 kg for each square metre
    BodyMaterial material;
} Guest;

// Guests have places in ascending order of id, and so do the lists that these take. There is room
// for the capacity's number at once.
void body_world_admit_guests(BodyWorld *world, const Guest *guests, int count);
void body_world_release_guests(BodyWorld *world, const int *places, int count);

// Brings these guests up to date with whatever their owner has done, and releases the rest. Each
// keeps its contacts, and sleeps on if it is as it was.
void body_world_keep_guests(BodyWorld *world, const Guest *guests, int count);

// The id of the body of the guest with this id, or -1.
int body_world_find_guest(const BodyWorld *world, int id);

// Whether it was near another free body in the last tick.
bool body_world_guest_has_company(const BodyWorld *world, int place);
void body_world_read_guests(const BodyWorld *world, int first, int count, DiscMotion *motions);

// ---- Joints

typedef enum JointKind {
    JOINT_HINGE,
    JOINT_SLIDER,
    JOINT_WELD,
    JOINT_ROD,
    JOINT_ROPE,
    JOINT_SPRING,
    JOINT_CHAIN,
    JOINT_GEAR,
    JOINT_THRUSTER,
    JOINT_GRAB // the world's own, for body_grab
} JointKind;

// Points and directions are in the world, as it is when the joint is added.
typedef struct JointDef {
    JointKind kind;
    int a, b;      // bodies that are not guests, or BODY_GROUND
    Vec2 from, to; // on `a` and on `b`. A hinge, slider, weld or thruster is at `from` alone.
    double breaks; // the force at which it lets go; 0 for never

    double angle; // of a slider's or thruster's direction
    bool limited; // a hinge in degrees, a slider in metres
    double least, most;
    bool motored;
    double motor;    // the speed that it drives at
    double strength; // the motor's most torque or force, or JOINT_UNLIMITED; a thruster's force

    double length;   // of a rope, spring or chain; negative for the distance as it starts
    const Vec2 *via; // a rope's pulleys, from `a` to `b`; borrowed for the call
    int via_count;
    double stiffness, damping;
    int links;        // of a chain, at least 1
    double mass;      // of the whole chain
    double thickness; // of its links; 0 suits it to their length
    double ratio;     // of a gear: b's spin over a's
} JointDef;

typedef struct Joint {
    JointKind kind;
    int a, b;
    Vec2 from, to; // where its ends are now
    Vec2 axis;     // a slider's or thruster's direction now
    const Vec2 *via;
    int via_count;
    double angle;          // of a hinge: a's less b's, 0 at the start, and not wrapped
    double length;         // of a rod, rope, spring or chain now; how far a slider has moved
    double natural_length; // what a rod, rope, spring or chain was made with
    double motor, breaks;
    double force;    // its mean size over the last tick; in a chain, at the hinge that bore most
    Vec2 on_a, on_b; // the mean force on each end
    double torque;   // the mean torque on `a` about `from`
    int first_link, links; // a chain's bodies. Its hinges, one more, have the ids after its own.
    int chain;             // the chain that this hinge is part of, or -1
    bool motored, broken;
} Joint;

void body_capacity_add_joint(BodyCapacity *capacity, const JointDef *def);

// Gives the new id, or -1 when the world is full. A chain's links have the tag -1.
int joint_add(BodyWorld *world, const JointDef *def);
Joint joint_get(const BodyWorld *world, int id);

// Sets a hinge's or slider's speed and turns its motor on, or sets a thruster's force.
void joint_set_motor(BodyWorld *world, int id, double value);

// Turns a hinge's or slider's motor off, so that it runs free.
void joint_free_motor(BodyWorld *world, int id);
void joint_break(BodyWorld *world, int id);

// ---- What happened in the last tick

// Two convex parts that pushed on each other. Forces are the solver's, as means over the tick, and
// act on `a`; `b` had their opposites.
typedef struct BodyContact {
    int a, b;
    Vec2 normal; // unit, toward `a`
    int point_count;
    Vec2 points[2];
    double loads[2]; // the size of the normal force at each point
    Vec2 normal_force, friction_force;
    double speed;  // at which they met along the normal, if they did in this tick
    double bounce; // the value that was used
    bool began;    // they did not push in the tick before
    bool slipping;
} BodyContact;

// Visits every one, those of sleeping bodies too. Call it before the world is next changed.
void body_world_visit_contacts(const BodyWorld *world, void (*visit)(const BodyContact *, void *),
                               void *context);

// ---- Queries. They may rebuild an index in scratch, but change no state.

// The sorts of body that a query sees, as bits.
typedef enum BodySorts {
    BODIES_FREE = 1,
    BODIES_FIXED = 2,   // but not those below
    BODIES_SCENERY = 4, // fixed, with a tag below -1: what the owner mirrors from elsewhere
    BODIES_GUESTS = 8,
    BODIES_OWN = BODIES_FREE | BODIES_FIXED
} BodySorts;

// The first hit, whose `index` is a body. From inside a body the hit is the exit.
bool body_world_cast(const BodyWorld *world, Vec2 origin, Vec2 direction, unsigned sorts,
                     RayHit *hit);

// The nearest body within `reach` of `point`, or -1. Of several that hold it, the last added.
int body_world_pick(const BodyWorld *world, Vec2 point, double reach, unsigned sorts);

// Whether a part of some body, awake or asleep, may enter `box` in the next tick as it moves now.
bool body_world_near(const BodyWorld *world, Box box, unsigned sorts);

// How many such parts there are, up to `most`.
int body_world_count_near(const BodyWorld *world, Box box, unsigned sorts, int most);

// After this, and until the world changes, several threads may search it at once.
void body_world_prepare_searches(BodyWorld *world);
