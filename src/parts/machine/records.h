// Bodies, joints and attractors as a scene file lists them.
#pragma once

#include "parts/balls.h"
#include "parts/binding.h"
#include "physics/body/body_world.h"

#define LIMIT_TURN 1e15 // degrees, for an angle that is not wrapped

enum {
    JOINT_LISTS = JOINT_THRUSTER + 1
};

typedef struct BoxSize {
    double width, height;
} BoxSize;

// Where a body is and how it moves.
typedef struct Placing {
    Vec2 pos, vel;
    double angle, spin;
} Placing;

typedef struct BodyRecord {
    Vec2 pos, vel;
    double angle, spin;
    BoxSize box;
    double radius, thickness;
    List outline, stroke; // of Vec2
    double density, mass, inertia;
    double bounce, friction, static_friction, rolling_resistance;
    Placing start;
    Color color;
    int32_t ink, material;
    char *name, *on;
    bool fixed, placed;
    bool has_box, has_radius, has_outline, has_stroke, has_density, has_mass, has_inertia;
    bool has_bounce, has_friction, has_static_friction, has_start, has_color, has_ink;
} BodyRecord;

typedef struct JointLimits {
    double least, most;
} JointLimits;

// One link of a saved chain.
typedef struct LinkRecord {
    Vec2 pos, vel;
    double angle, spin;
    bool cut, gone;
} LinkRecord;

// Every sort of joint has this record, and a table with the members that it uses.
typedef struct JointRecord {
    char *name, *a, *b;
    Vec2 at, from, to;
    double breaks, angle;
    JointLimits limits;
    double motor, torque, force;
    double moved; // how far a saved hinge or slider had turned or slid
    double length, stiffness, damping, mass, thickness, ratio;
    List via;  // of Vec2
    List laid; // of LinkRecord
    Binding binding;
    int32_t links;
    bool broken, end_cut;
    bool has_at, has_from, has_to, has_breaks, has_limits, has_motor, has_torque, has_force;
    bool has_length, has_thickness, has_laid;
} JointRecord;

typedef struct MachineContent {
    List bodies;
    List joints[JOINT_LISTS]; // by JointKind
    List attractors;          // of Attractor
} MachineContent;

extern const FieldTable size_table, body_table, joint_tables[JOINT_LISTS], attractor_table;

// clang-format off
#define JOINT_LIST_ROW(Record, key, kind, text)                                                    \
    {.name = (key), .offset = offsetof(Record, machine.joints[kind]),                              \
     AS_LIST(joint_tables[kind], LIMIT_JOINTS), .help = (text)}

// For a record with the member `MachineContent machine`.
#define MACHINE_ROWS(Record)                                                                       \
    {.name = "bodies", .offset = offsetof(Record, machine.bodies),                                 \
     AS_LIST(body_table, LIMIT_BODIES), .help = "Boxes, discs, outlines and bent bars."},          \
    JOINT_LIST_ROW(Record, "hinges", JOINT_HINGE, "Pivots, which may have limits and a motor."),   \
    JOINT_LIST_ROW(Record, "sliders", JOINT_SLIDER, "Rails, along which a thing slides."),         \
    JOINT_LIST_ROW(Record, "welds", JOINT_WELD, "Rigid joints."),                                  \
    JOINT_LIST_ROW(Record, "rods", JOINT_ROD, "Fixed distances, with no mass."),                   \
    JOINT_LIST_ROW(Record, "ropes", JOINT_ROPE, "Strings with no mass, which go slack."),          \
    JOINT_LIST_ROW(Record, "springs", JOINT_SPRING, "Springs that obey Hooke's law."),             \
    JOINT_LIST_ROW(Record, "chains", JOINT_CHAIN, "Ropes of links that have mass and collide."),   \
    JOINT_LIST_ROW(Record, "gears", JOINT_GEAR, "Teeth or belts, which tie two spins together."),  \
    JOINT_LIST_ROW(Record, "thrusters", JOINT_THRUSTER, "Pushes that turn with their bodies."),    \
    {.name = "attractors", .offset = offsetof(Record, machine.attractors),                         \
     AS_LIST(attractor_table, LIMIT_MACHINES), .help = "Points that pull on every free thing."}

// For a kind's settings, whose last member is `double gravitation`.
#define GRAVITATION_ROW(Record)                                                                    \
    {KEY(Record, gravitation), AS_NUMBER(0, 1e12, "m³/(kg s²)"), .appended = true,                 \
     .help = "G, with which free things pull on each other."}
// clang-format on

static inline BodyRecord *body_record(const MachineContent *content, int index) {
    return list_at(&content->bodies, index, sizeof(BodyRecord));
}

static inline JointRecord *joint_record(const MachineContent *content, JointKind kind, int index) {
    return list_at(&content->joints[kind], index, sizeof(JointRecord));
}

static inline PartType joint_part_type(JointKind kind) {
    return (PartType)(PART_HINGE + (int)kind);
}

// Whether it runs between two points, rather than standing at one.
static inline bool joint_spans(JointKind kind) {
    return kind >= JOINT_ROD && kind <= JOINT_CHAIN;
}

// It borrows the record's points.
BodyShape body_record_shape(const BodyRecord *record);

// Its mass is 0 where that follows from a density of 1. It borrows the record's points.
BodyDef body_record_def(const BodyRecord *record);

// As the file gives it.
Placing body_record_placing(const BodyRecord *record);

// All but its `a` and `b`. It borrows the record's pulleys.
JointDef joint_record_def(const JointRecord *record, JointKind kind);

// Gives a joint the points that it has left out: the `pos` of the things at its ends.
void joint_record_give_points(JointRecord *record, JointKind kind, const Document *document,
                              const Names *names);
