#include "parts/machine/check.h"

#include "base/number.h"

#include <string.h>

#define THINNEST 1e-6 // m: anything less is rounding, such as three points in a line
#define MOST_PULL 1e9 // m/s²; far past this, a swept ball outruns its own clock

enum {
    MOST_PARTS = 1000000 // convex ones, in the whole scene
};

static bool check_joint_count(const Document *document, Fault *fault) {
    int count = 0;
    for (JointKind kind = 0; kind < (int)JOINT_LISTS; kind++) {
        PartList joints = part_list(document, joint_part_type(kind));
        for (int i = 0; i < joints.count; i++) {
            count += kind == JOINT_CHAIN ? ((const JointRecord *)part_record(joints, i))->links : 1;
            if (count > LIMIT_JOINTS) {
                return fault_set(fault, joints.field->name, i,
                                 "this passes the limit of %d joints, chain links included",
                                 LIMIT_JOINTS);
            }
        }
    }
    return true;
}

static bool check_one_shape(const BodyRecord *body, int index, Fault *fault) {
    const char *const keys[] = {"box", "radius", "outline", "stroke"};
    const bool given[] = {body->has_box, body->has_radius, body->has_outline, body->has_stroke};
    const char *first = NULL;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (given[i] && first) {
            return fault_set(fault, "bodies", index,
                             "it has both `%s` and `%s`, but a body has exactly one shape", first,
                             keys[i]);
        }
        first = given[i] ? keys[i] : first;
    }
    return first || fault_set(fault, "bodies", index,
                              "it has no shape; give it `box`, `radius`, `outline` or `stroke`");
}

static bool check_shapes(const MachineContent *content, Fault *fault) {
    for (int i = 0, parts = 0; i < content->bodies.count; i++) {
        if (!check_one_shape(body_record(content, i), i, fault)) {
            return false;
        }
        BodyShape shape = body_record_shape(body_record(content, i));
        ShapeMeasure measure = shape_measure(&shape);
        parts += measure.parts;
        if (measure.fault == SHAPE_NO_MEMORY) {
            return fault_set(fault, "bodies", i, "there is not enough memory for its shape");
        }
        if (measure.fault == SHAPE_TOO_INTRICATE) {
            return fault_set(fault, "bodies", i,
                             "it crosses itself so often that it passes the limit of %d parts",
                             LIMIT_SHAPE_PARTS);
        }
        if (measure.fault == SHAPE_NO_AREA || !(measure.thickness >= THINNEST)) {
            return fault_set(fault, "bodies", i, "its shape has no area");
        }
        if (parts > MOST_PARTS) {
            return fault_set(fault, "bodies", i,
                             "the shapes pass the limit of %d convex parts in all", MOST_PARTS);
        }
    }
    return true;
}

static bool check_joint(PartList joints, JointKind kind, int index, Fault *fault) {
    const JointRecord *joint = part_record(joints, index);
    const char *key = joints.field->name;
    if (!joint->a && kind != JOINT_CHAIN) {
        return fault_set(fault, key, index, "`a` is missing: the name of a body or a ball");
    }
    if (joint->a && joint->b && strcmp(joint->a, joint->b) == 0) {
        return fault_set(fault, key, index, "it joins \"%.60s\" to itself", joint->a);
    }
    if (joint_spans(kind) && !joint->a && !joint->has_from) {
        return fault_set(fault, key, index, "with no `a` it needs `from`, a point on the ground");
    }
    if (joint_spans(kind) && !joint->b && !joint->has_to) {
        return fault_set(fault, key, index, "with no `b` it needs `to`, a point on the ground");
    }
    if (joint->has_limits && joint->limits.least > joint->limits.most) {
        return fault_set(
            fault, key, index, "its `limits` are reversed: in [least, most], %s is more than %s",
            number_text(joint->limits.least).text, number_text(joint->limits.most).text);
    }
    return true;
}

static bool check_attractors(const MachineContent *content, Fault *fault) {
    for (int i = 0; i < content->attractors.count; i++) {
        const Attractor *attractor = list_at(&content->attractors, i, sizeof *attractor);
        if (fabs(attractor->strength) > MOST_PULL * attractor->radius * attractor->radius) {
            return fault_set(fault, "attractors", i,
                             "its pull at its `radius` is past the limit of %s m/s²",
                             number_text(MOST_PULL).text);
        }
    }
    return true;
}

bool machine_check(const Document *document, const MachineContent *content, Fault *fault) {
    if (!check_joint_count(document, fault)) {
        return false;
    }
    for (JointKind kind = 0; kind < (int)JOINT_LISTS; kind++) {
        PartList joints = part_list(document, joint_part_type(kind));
        for (int i = 0; i < joints.count; i++) {
            if (!check_joint(joints, kind, i, fault)) {
                return false;
            }
        }
    }
    return check_attractors(content, fault) && check_shapes(content, fault);
}

static bool check_end(const Document *document, const Names *names, const char *end,
                      const char *name, Error *error) {
    PartType type = name ? (PartType)names_find(names, name).type : PART_BODY;
    if (type == PART_NONE) {
        return error_set(error, "`%s` is \"%.60s\", but no body or ball has that name", end, name);
    }
    return type == PART_BODY || type == PART_BALL ||
           error_set(error, "`%s` is \"%.60s\", which is a %s and not a body or a ball", end, name,
                     part_list(document, type).field->table->noun);
}

bool machine_check_ends(const Document *document, const Names *names, Fault *fault) {
    for (JointKind kind = 0; kind < (int)JOINT_LISTS; kind++) {
        PartList joints = part_list(document, joint_part_type(kind));
        for (int i = 0; i < joints.count; i++) {
            const JointRecord *joint = part_record(joints, i);
            if (!check_end(document, names, "a", joint->a, &fault->error) ||
                !check_end(document, names, "b", joint->b, &fault->error)) {
                fault->key = joints.field->name;
                fault->index = i;
                return false;
            }
        }
    }
    return true;
}

int machine_free_count(const MachineContent *content) {
    int count = 0;
    for (int i = 0; i < content->bodies.count; i++) {
        count += !body_record(content, i)->fixed;
    }
    for (int i = 0; i < content->joints[JOINT_CHAIN].count; i++) {
        count += joint_record(content, JOINT_CHAIN, i)->links;
    }
    return count;
}
