// An arena's machine: the bodies, joints and attractors of its scene file, in a body world beside
// the ball world. The memory belongs to the Store.
//
// Body ids run in this order: the scene's `bodies`, each at its index; a disc for each ball that is
// on a joint, which the ball world mirrors; the links of chains. Then come scenery, whatever
// has been added since the start, and guests.
#pragma once

#include "parts/machine/records.h"
#include "physics/lending/lending.h"

// A body, link or joint that the file does not list, such as a part that a player has put.
typedef struct Addition {
    int32_t id;
    int32_t pattern; // its place among the patterns, or -1 for a link
    int32_t owner;   // for whoever added it
} Addition;

typedef struct Additions {
    // What each sort is like, but for its place. Whoever adds sets them while the store is built.
    const BodyRecord *body_patterns;
    const JointRecord *joint_patterns;
    int first_body;                    // the id of the first; the others follow
    int32_t *body_count, *joint_count; // picture, like the two below
    Addition *bodies, *joints;
} Additions;

typedef struct Machine {
    const MachineContent *content;
    World *balls;
    BodyWorld *world; // NULL when the scene can have no use for one; the counts below are then 0
    Lending *lending; // with `world`
    bool has_parts;   // the file has bodies or joints
    int bodies, first_link, ids; // where each run of ids ends
    int *ball_of;                // by id less `bodies`: the ball's id in the ball world, ascending
    int *joint_ids[JOINT_LISTS]; // by kind and index in the file
    Placing *begun;              // by id
    bool *is_jointed;            // by id: the file names it in a joint
    Attractor *attractors;       // the scene's, and then those of drains
    int attractor_count;
    int *groups;      // room for a number for each id, and for the ground
    bool *is_running; // picture: the body world is stepped and hashed
    Additions added;
} Machine;

// With machine_next, these walk the ids of every body, jointed ball and link, and end with -1.
static inline int machine_next(const Machine *machine, int id) {
    int next = id + 1 == machine->ids ? machine->added.first_body : id + 1;
    return next < machine->added.first_body + *machine->added.body_count ? next : -1;
}

static inline int machine_first(const Machine *machine) {
    return machine_next(machine, -1);
}

// NULL unless the body or link with this id has been added.
static inline const Addition *machine_addition(const Machine *machine, int id) {
    int place = id - machine->added.first_body;
    return place >= 0 && place < *machine->added.body_count ? &machine->added.bodies[place] : NULL;
}

// Its record or pattern. NULL for a ball, a link, a guest or scenery.
const BodyRecord *machine_body_record(const Machine *machine, int id);

// Whether a player put it there, in this run or in the one that the scene was saved from.
static inline bool machine_is_placed(const Machine *machine, int id) {
    return id >= 0 && id < machine->bodies ? machine_body_record(machine, id)->placed
                                           : machine_addition(machine, id) != NULL;
}

static inline bool machine_is_running(const Machine *machine) {
    return machine->world && *machine->is_running;
}

// Whether an id is that of a body or a link, and not of a ball, a guest or scenery.
static inline bool machine_owns(const Machine *machine, int id) {
    return id >= 0 && (id < machine->bodies || (id >= machine->first_link && id < machine->ids) ||
                       machine_addition(machine, id));
}

// How many of the scene's bodies are still there.
int machine_body_count(const Machine *machine);

// The joint at this place in its list. A hinge's `angle` and a slider's `length` count from the
// start of the scene that it was saved from, as its `limits` do.
Joint machine_joint(const Machine *machine, JointKind kind, int index);

// The id of the body of the ball with this id, or -1 when that is on no joint.
int machine_ball_body(const Machine *machine, int ball_id);

// The index in the ball world of the ball that a body stands for, or -1.
int machine_body_ball(const Machine *machine, int id);

// The id of the body, link or jointed ball that the hand holds, or -1. `point` may be NULL.
int machine_held(const Machine *machine, Vec2 *point);

// The nearest free body, link or jointed ball within `reach` of the point, or -1.
int machine_pick(const Machine *machine, Vec2 point, double reach);

Placing machine_placing(const Machine *machine, int id);
void machine_place(const Machine *machine, int id, Placing placing);

// Where a point of a body, or of the ground, is to be drawn.
Vec2 machine_shown_point(const Machine *machine, int id, Vec2 point, double blend);

// Whether a body, or the ground, is just as it began.
bool machine_is_unmoved(const Machine *machine, int id);

Box machine_body_bounds(const Machine *machine, int id);
double machine_body_area(const Machine *machine, int id);

// The body or ball of the scene that an id stands for, be it a guest or a mirrored peg.
PartId machine_part(const Machine *machine, int id);

// Where a ball or a body of the scene is; `is_there` is false once it has gone.
typedef struct Whereabouts {
    bool is_there, is_round;
    Vec2 center, vel;
    double angle, reach;
} Whereabouts;
Whereabouts machine_locate(const Machine *machine, PartId thing);

// The id of a body's SceneObject, and the reverse, which gives -1 for any other object.
static inline int machine_object_id(int body) {
    return OBJECT_FIRST_BODY - body;
}

static inline int machine_object_body(int object_id) {
    return object_id <= OBJECT_FIRST_BODY ? OBJECT_FIRST_BODY - object_id : -1;
}
