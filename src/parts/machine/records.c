#include "parts/machine/records.h"

#include <float.h>

#define MOST_SIZE (2 * LIMIT_RADIUS_MAX)
#define MOST_LENGTH 1e9 // a rope may cross the world between each two pulleys
#define MOST_FORCE 1e15
#define MOST_PULLEYS 1000

#define AS_FORCE(unit_name) AS_NUMBER(0, MOST_FORCE, unit_name)
#define AS_TURN AS_NUMBER(-LIMIT_TURN, LIMIT_TURN, "°")

static const Field size_rows[] = {
    {KEY(BoxSize, width), AS_LENGTH(0, MOST_SIZE), .initial = {1}, .help = "Before turning."},
    {KEY(BoxSize, height), AS_LENGTH(0, MOST_SIZE), .initial = {0.5}, .help = "Before turning."},
};
const FieldTable size_table = {"size", TABLE_OF(BoxSize, size_rows), .bare = true};

static const Field corner_rows[] = {
    {.name = "pos", AS_POINT, .help = "From the body's `pos`, before turning."}};
static const FieldTable corner_table = {"corner", TABLE_OF(Vec2, corner_rows), .bare = true};

// clang-format off
#define MOTION_ROWS(Record)                                                                        \
    {KEY(Record, vel), AS_VELOCITY, .help = "The velocity of its centre of mass."},                \
    {KEY(Record, angle), AS_TURN, .role = FIELD_ROLE_ANGLE,                                        \
     .help = "How far its shape is turned about `pos`."},                                          \
    {KEY(Record, spin), AS_SPIN, .help = "How fast it turns, counter-clockwise."}
// clang-format on

static const Field start_rows[] = {
    {KEY(Placing, pos), AS_POSITION, .help = "Where the body is put back."},
    MOTION_ROWS(Placing),
};
static const FieldTable start_table = {"body's start", TABLE_OF(Placing, start_rows)};

static const Field body_rows[] = {
    NAME_ROW(BodyRecord),
    {KEY(BodyRecord, pos), AS_POSITION, .help = "The point that its shape is given about."},
    {OPTIONAL_KEY(BodyRecord, box), AS_OBJECT(size_table),
     .help = "Makes it a rectangle of this [width, height], centred on `pos`."},
    {OPTIONAL_KEY(BodyRecord, radius), AS_RADIUS, .initial = {0.25}, .help = "Makes it a disc."},
    {OPTIONAL_KEY(BodyRecord, outline), AS_LIST(corner_table, LIMIT_SHAPE_POINTS),
     .help = "Makes it a polygon, convex or not, filled by the even-odd rule."},
    {OPTIONAL_KEY(BodyRecord, stroke), AS_LIST(corner_table, LIMIT_SHAPE_POINTS),
     .help = "Makes it a bent bar with round ends."},
    {KEY(BodyRecord, thickness), AS_LENGTH(0, MOST_SIZE), .initial = {0.05},
     .help = "Of its `stroke`."},
    MOTION_ROWS(BodyRecord),
    MATERIAL_ROW(BodyRecord),
    {OPTIONAL_KEY(BodyRecord, density), AS_NUMBER(1e-9, 1e12, "kg/m²"), .initial = {1},
     .help = "Gives its mass, unless it has a `mass`; by default its material's, or 1."},
    {OPTIONAL_KEY(BodyRecord, mass), AS_NUMBER(1e-9, 1e15, "kg"), .initial = {1},
     .help = "Its mass; by default its area times its density."},
    {OPTIONAL_KEY(BodyRecord, inertia), AS_NUMBER(1e-15, 1e24, "kg m²"), .initial = {1},
     .help = "About its centre of mass; by default from its shape and mass."},
    {KEY(BodyRecord, fixed), .type = FIELD_BOOL,
     .help = "It keeps its `vel` and `spin`, whatever pulls or hits it."},
    {OPTIONAL_KEY(BodyRecord, bounce), AS_BOUNCE, .help = "Its own, in place of the scene's."},
    {OPTIONAL_KEY(BodyRecord, friction), AS_FRICTION, .help = "Its own, in place of the scene's."},
    {OPTIONAL_KEY(BodyRecord, static_friction), AS_FRICTION,
     .help = "Holds until a contact slips; by default its `friction`."},
    {KEY(BodyRecord, rolling_resistance), AS_NUMBER(0, 1e6, NULL),
     .help = "Of a disc: the torque against rolling, over the normal force times the radius."},
    {OPTIONAL_KEY(BodyRecord, color), .type = FIELD_COLOR, .label = "Exact colour",
     .initial = {230, 159, 0, 255}, .help = "Its exact colour."},
    {OPTIONAL_KEY(BodyRecord, ink), AS_CHOICE(ball_ink_names), .label = "Colour",
     .help = "A colour from the palette, used when it has no `color`."},
    {OPTIONAL_KEY(BodyRecord, start), AS_OBJECT(start_table), .label = "Respawn point",
     .help = "How it returns after leaving the `stage`; by default as it began."},
    CARRIER_ROW(BodyRecord),
    {KEY(BodyRecord, placed), .type = FIELD_BOOL, .of_run = true,
     .help = "The player put or sketched it, so it takes no gems and no goal counts it."},
};
const FieldTable body_table = {"body", TABLE_OF(BodyRecord, body_rows), .part_type = PART_BODY,
                               .no_default = true};

static const Field limit_rows[] = {
    {KEY(JointLimits, least), AS_NUMBER(-LIMIT_TURN, LIMIT_TURN, NULL), .initial = {-1},
     .help = "The lower end of the range."},
    {KEY(JointLimits, most), AS_NUMBER(-LIMIT_TURN, LIMIT_TURN, NULL), .initial = {1},
     .help = "The upper end of the range."},
};
static const FieldTable limit_table = {"range", TABLE_OF(JointLimits, limit_rows), .bare = true};

static const Field pulley_rows[] = {{.name = "pos", AS_POSITION, .help = "Where it is fixed."}};
static const FieldTable pulley_table = {"pulley", TABLE_OF(Vec2, pulley_rows), .bare = true};

static const Field link_rows[] = {
    {KEY(LinkRecord, pos), AS_POINT, .help = "Its middle."},
    MOTION_ROWS(LinkRecord),
    {KEY(LinkRecord, cut), .type = FIELD_BOOL, .help = "It has parted from the one before."},
    {KEY(LinkRecord, gone), .type = FIELD_BOOL, .help = "It has been removed."},
};
static const FieldTable link_table = {"link", TABLE_OF(LinkRecord, link_rows)};

// clang-format off
#define A_ROW                                                                                      \
    {KEY(JointRecord, a), AS_REFERENCE, .label = "Holds", .help = "The name of a body or a ball."}
#define END_ROWS                                                                                   \
    NAME_ROW(JointRecord), A_ROW,                                                                  \
    {KEY(JointRecord, b), AS_REFERENCE, .label = "Joined to",                                      \
     .help = "The name of another; by default the ground."}
#define AT_ROW                                                                                     \
    {OPTIONAL_KEY(JointRecord, at), AS_POSITION,                                                   \
     .help = "Where it is, in the world; by default at the `pos` of `a`."}
#define SPAN_ROWS                                                                                  \
    {OPTIONAL_KEY(JointRecord, from), AS_FIRST_END,                                                \
     .help = "Its end on `a`, in the world; by default that one's `pos`."},                        \
    {OPTIONAL_KEY(JointRecord, to), AS_SECOND_END,                                                 \
     .help = "Its end on `b`, in the world; by default that one's `pos`."}
#define LENGTH_ROW(text)                                                                           \
    {OPTIONAL_KEY(JointRecord, length), AS_LENGTH(0, MOST_LENGTH), .initial = {1}, .help = (text)}
#define BREAK_ROWS                                                                                 \
    {OPTIONAL_KEY(JointRecord, breaks), AS_FORCE("N"), .initial = {100},                           \
     .help = "The force at which it lets go for good."},                                           \
    {KEY(JointRecord, broken), .type = FIELD_BOOL, .of_run = true, .help = "It has let go."}
// clang-format on

static const Field hinge_rows[] = {
    END_ROWS,
    AT_ROW,
    {OPTIONAL_KEY(JointRecord, limits), AS_OBJECT(limit_table),
     .help = "The [least, most] degrees of its angle, which is that of `a` less that of `b`, and 0 "
             "at the start."},
    {OPTIONAL_KEY(JointRecord, motor), AS_NUMBER(-LIMIT_SPIN, LIMIT_SPIN, "°/s"), .initial = {90},
     .help = "The speed at which it drives its angle."},
    {OPTIONAL_KEY(JointRecord, torque), AS_FORCE("N m"), .initial = {10},
     .help = "The most that its motor gives; by default there is no limit."},
    MOTOR_BINDING_ROWS(JointRecord),
    BREAK_ROWS,
    {KEY(JointRecord, moved), AS_TURN, .of_run = true, .help = "Its angle so far."},
};

static const Field slider_rows[] = {
    END_ROWS,
    AT_ROW,
    {KEY(JointRecord, angle), AS_ANGLE,
     .help = "The direction in which `a` slides, which turns with `b`."},
    {OPTIONAL_KEY(JointRecord, limits), AS_OBJECT(limit_table),
     .help = "The [least, most] metres of its travel, which is 0 at the start."},
    {OPTIONAL_KEY(JointRecord, motor), AS_NUMBER(-LIMIT_SPEED, LIMIT_SPEED, "m/s"), .initial = {1},
     .help = "The speed at which it drives `a` along."},
    {OPTIONAL_KEY(JointRecord, force), AS_FORCE("N"), .initial = {10},
     .help = "The most that its motor gives; by default there is no limit."},
    MOTOR_BINDING_ROWS(JointRecord),
    BREAK_ROWS,
    {KEY(JointRecord, moved), AS_NUMBER(-LIMIT_TURN, LIMIT_TURN, "m"), .of_run = true,
     .help = "Its travel so far."},
};

static const Field weld_rows[] = {END_ROWS, AT_ROW, BREAK_ROWS};
static const Field rod_rows[] = {END_ROWS, SPAN_ROWS, BREAK_ROWS};

static const Field rope_rows[] = {
    END_ROWS,
    SPAN_ROWS,
    LENGTH_ROW("Its whole length; by default it starts taut."),
    {KEY(JointRecord, via), AS_LIST(pulley_table, MOST_PULLEYS),
     .help = "Fixed pulleys with no size or friction, from `a` to `b`."},
    BREAK_ROWS,
};

static const Field spring_rows[] = {
    END_ROWS,
    SPAN_ROWS,
    {KEY(JointRecord, stiffness), AS_FORCE("N/m"), .initial = {100}, .essential = true,
     .help = "Its force for each metre of stretch."},
    {KEY(JointRecord, damping), AS_FORCE("N s/m"), .help = "Its force against stretching faster."},
    LENGTH_ROW("At rest; by default the distance at the start."),
    BREAK_ROWS,
};

static const Field chain_rows[] = {
    END_ROWS,
    SPAN_ROWS,
    LENGTH_ROW("Its whole length; by default it starts taut. A longer one starts in an arc."),
    {KEY(JointRecord, links), AS_INT(1, LIMIT_JOINTS), .initial = {10}, .essential = true,
     .help = "How many links it has."},
    {KEY(JointRecord, mass), AS_NUMBER(1e-9, 1e15, "kg"), .initial = {1}, .essential = true,
     .help = "Of the whole chain."},
    {OPTIONAL_KEY(JointRecord, thickness), AS_LENGTH(LIMIT_RADIUS_MIN, MOST_SIZE),
     .initial = {0.05}, .help = "Of its links; by default it suits their length."},
    BREAK_ROWS,
    {OPTIONAL_KEY(JointRecord, laid), AS_LIST(link_table, LIMIT_JOINTS), .of_run = true,
     .help = "Its links as they were saved. Unless there are `links` of them, it starts afresh."},
    {KEY(JointRecord, end_cut), .type = FIELD_BOOL, .of_run = true,
     .help = "The last link that is `laid` has parted from `b`."},
};

static const Field gear_rows[] = {
    END_ROWS,
    {KEY(JointRecord, ratio), AS_NUMBER(-1e6, 1e6, NULL), .initial = {-1}, .essential = true,
     .help = "The spin of `b` over that of `a`: negative for teeth, positive for a belt."},
    BREAK_ROWS,
};

static const Field thruster_rows[] = {
    NAME_ROW(JointRecord),
    A_ROW,
    AT_ROW,
    {KEY(JointRecord, angle), AS_ANGLE, .essential = true,
     .help = "The direction of its push, which turns with `a`."},
    {KEY(JointRecord, force), AS_NUMBER(-MOST_FORCE, MOST_FORCE, "N"), .initial = {10},
     .essential = true, .help = "Its push."},
    BINDING_ROWS(JointRecord, SCENE_KEY_UP,
                 "In a playground, it pushes only while this key is held."),
    BREAK_ROWS,
};

#define JOINT_TABLE(kind, noun, rows)                                                              \
    [kind] = {(noun), TABLE_OF(JointRecord, rows), .part_type = PART_HINGE + (kind),               \
              .no_default = true}

const FieldTable joint_tables[JOINT_LISTS] = {
    JOINT_TABLE(JOINT_HINGE, "hinge", hinge_rows),
    JOINT_TABLE(JOINT_SLIDER, "slider", slider_rows),
    JOINT_TABLE(JOINT_WELD, "weld", weld_rows),
    JOINT_TABLE(JOINT_ROD, "rod", rod_rows),
    JOINT_TABLE(JOINT_ROPE, "rope", rope_rows),
    JOINT_TABLE(JOINT_SPRING, "spring", spring_rows),
    JOINT_TABLE(JOINT_CHAIN, "chain", chain_rows),
    JOINT_TABLE(JOINT_GEAR, "gear", gear_rows),
    JOINT_TABLE(JOINT_THRUSTER, "thruster", thruster_rows),
};
_Static_assert(PART_HINGE + JOINT_THRUSTER == PART_THRUSTER, "joints' part types follow JointKind");

static const Field attractor_rows[] = {
    {KEY(Attractor, pos), AS_POSITION, .help = "Its centre."},
    {KEY(Attractor, strength), AS_NUMBER(-1e15, 1e15, "m³/s²"), .initial = {10}, .essential = true,
     .help = "It accelerates a free thing by this over the square of the distance."},
    {KEY(Attractor, radius), AS_LENGTH(LIMIT_RADIUS_MIN, LIMIT_RADIUS_MAX), .initial = {0.05},
     .help = "Inside this, its pull falls in a line to zero."},
};
const FieldTable attractor_table = {"attractor", TABLE_OF(Attractor, attractor_rows)};

BodyShape body_record_shape(const BodyRecord *record) {
    if (record->has_box) {
        return (BodyShape){BODY_BOX, .size = vec2(record->box.width, record->box.height)};
    }
    if (record->has_radius) {
        return (BodyShape){BODY_DISC, .radius = record->radius};
    }
    if (record->has_stroke) {
        return (BodyShape){BODY_STROKE, .radius = record->thickness / 2,
                           .points = record->stroke.items, .point_count = record->stroke.count};
    }
    return (BodyShape){BODY_OUTLINE, .points = record->outline.items,
                       .point_count = record->outline.count};
}

BodyDef body_record_def(const BodyRecord *record) {
    const Material *material = &materials[record->material];
    BodyDef def = {
        .shape = body_record_shape(record),
        .pos = record->pos,
        .vel = record->vel,
        .angle = record->angle,
        .spin = record->spin,
        .mass = record->has_mass ? record->mass : 0,
        .inertia = record->has_inertia ? record->inertia : 0,
        .material = {record->has_bounce ? record->bounce : material->bounce,
                     record->has_friction ? record->friction : material->friction,
                     record->has_static_friction ? record->static_friction : BODY_INHERIT,
                     record->has_radius ? record->rolling_resistance : 0},
        .fixed = record->fixed,
    };
    double density = record->has_density ? record->density : material->density;
    if (!record->has_mass && density != 1) {
        def.mass = density * shape_measure(&def.shape).area;
    }
    return def;
}

Placing body_record_placing(const BodyRecord *record) {
    return (Placing){record->pos, record->vel, record->angle, record->spin};
}

static double strength_of(const JointRecord *record, JointKind kind) {
    if (kind == JOINT_THRUSTER || record->has_force) {
        return record->force;
    }
    return record->has_torque ? record->torque : JOINT_UNLIMITED;
}

JointDef joint_record_def(const JointRecord *record, JointKind kind) {
    return (JointDef){
        .kind = kind,
        .from = joint_spans(kind) ? record->from : record->at,
        .to = record->to,
        .breaks = record->has_breaks ? scalar_max(record->breaks, FLT_MIN) : 0,
        .angle = record->angle,
        .limited = record->has_limits,
        .least = record->limits.least - record->moved,
        .most = record->limits.most - record->moved,
        .motored = record->has_motor,
        .motor = record->has_motor ? record->motor : 0,
        .strength = strength_of(record, kind),
        .length = record->has_length ? record->length : -1,
        .via = record->via.items,
        .via_count = record->via.count,
        .stiffness = record->stiffness,
        .damping = record->damping,
        .links = record->links,
        .mass = record->mass,
        .thickness = record->has_thickness ? record->thickness : 0,
        .ratio = record->ratio,
    };
}

static void give_point(Vec2 *point, bool *is_given, const char *name, const Document *document,
                       const Names *names) {
    if (!*is_given) {
        PartId part = names_find(names, name);
        const void *record = part_record(part_list(document, (PartType)part.type), part.index);
        *point = part.type == PART_BODY ? ((const BodyRecord *)record)->pos
                                        : ((const BallRecord *)record)->pos;
        *is_given = true;
    }
}

void joint_record_give_points(JointRecord *record, JointKind kind, const Document *document,
                              const Names *names) {
    if (joint_spans(kind)) {
        give_point(&record->from, &record->has_from, record->a, document, names);
        give_point(&record->to, &record->has_to, record->b, document, names);
    } else if (kind != JOINT_GEAR) {
        give_point(&record->at, &record->has_at, record->a, document, names);
    }
}
