// Field tables: one row for each key of a scene file. Loading, saving, validation, `--set`, the
// `set` action and the sliders all walk the same rows. A record is the C struct that a table
// describes; it owns its lists and texts.
#pragma once

#include "base/box.h"
#include "base/color.h"
#include "base/error.h"
#include "base/list.h"
#include "base/units.h"

#include <stddef.h>

typedef enum FieldType {
    FIELD_BOOL,   // bool
    FIELD_INT,    // int32_t from min to max
    FIELD_NUMBER, // double from min to max
    FIELD_POINT,  // Vec2: a place in the world
    FIELD_VECTOR, // Vec2, no longer than max
    FIELD_BOX,    // Box, written [left, bottom, right, top]
    FIELD_CHOICE, // int32_t: an index into choices
    FIELD_COLOR,  // Color, written "#rrggbb"
    FIELD_TEXT,   // char *, NULL when empty
    FIELD_OBJECT, // a record of `table`, in place
    FIELD_LIST,   // List of records of `table`, at most max of them
} FieldType;

// What a row means to the thing that its record describes, whatever its key is called. Where
// several rows share a role, all move with the thing, and the first gets the editor's handle.
typedef enum FieldRole {
    FIELD_ROLE_NONE,
    FIELD_ROLE_POSITION, // a point, or the x of a corner of the ground
    FIELD_ROLE_FIRST_END,
    FIELD_ROLE_SECOND_END,
    FIELD_ROLE_EXTENT, // the box that the thing fills
    FIELD_ROLE_ANGLE,  // a direction, which turns with the thing
    FIELD_ROLE_VELOCITY,
    FIELD_ROLE_SPIN,
    FIELD_ROLE_CLOSED,    // whether the path in the same record is a loop
    FIELD_ROLE_NAME,      // by which other things refer to it
    FIELD_ROLE_CARRIER,   // the name of the thing that it rides on
    FIELD_ROLE_REFERENCE, // the name of a thing that it is joined to
    FIELD_ROLE_KEY,       // a choice among the keys that a scene may bind
    FIELD_ROLE_GOAL,      // the optional object that makes a scene a level
    // The rest are lengths, which grow with the thing.
    FIELD_ROLE_LENGTH,
    FIELD_ROLE_RADIUS,
    FIELD_ROLE_WIDTH,      // of the path in the same record
    FIELD_ROLE_LEFT_WIDTH, // from a path's point to the road's edge
    FIELD_ROLE_RIGHT_WIDTH,
} FieldRole;

typedef struct FieldTable FieldTable;

typedef struct Field {
    const char *name;
    size_t offset;
    FieldType type;
    FieldRole role;
    double initial[4]; // the default; for an optional key, a sensible value to start from
    double min, max;
    bool whole; // a FIELD_NUMBER without a fraction
    const char *unit;
    const char *label; // what the interface calls it, where its key would not explain itself
    const char *help;
    const char *const *choices; // ends with NULL
    const FieldTable *table;
    unsigned refers_to; // of a reference: bit `1 << part_type` for each sort; 0 is a body or a ball
    bool optional;      // absence has a meaning of its own
    size_t given_at;    // the offset of the bool that tells whether an optional key is there
    bool essential;     // saved even when it has its default value
    bool of_run;        // a saved run's own record, which the editor keeps out of the way
    bool of_level;      // it does nothing without a goal, so the editor adds one along with it
    // A setting that release 1 lacked. It comes last in its record and is hashed only when it is
    // not 0, so older scenes keep their hashes.
    bool appended;
    struct {
        double min, max, step; // a setting with a step gets a slider; a vector's slider is its -y
    } slider;
} Field;

// Whether a list's records are the corners of a line, for the editor. Those of a path have a
// position; those of the ground are Vec2, from left to right.
typedef enum Joined {
    JOINED_NOT,
    JOINED_AS_PATH,
    JOINED_AS_GROUND
} Joined;

struct FieldTable {
    const char *noun; // what one record is, such as "ball"
    size_t size;
    const Field *rows;
    int count;
    bool bare;       // written as one list of numbers, like [x, y] or [x, y, right, left]
    bool no_default; // a record with only its defaults is refused, so none can be placed as it is
    bool is_instrument; // it measures the scene, and has no effect on it
    Joined joined;
    int part_type; // in a kind that is made of parts, the PartType of its records
};

// A row opens with one of these two. An optional key `name` needs a member `bool has_name`.
#define KEY(Record, member) .name = #member, .offset = offsetof(Record, member)
#define OPTIONAL_KEY(Record, member)                                                               \
    KEY(Record, member), .optional = true, .given_at = offsetof(Record, has_##member)

#define AS_NUMBER(low, high, unit_name)                                                            \
    .type = FIELD_NUMBER, .min = (low), .max = (high), .unit = (unit_name)
#define AS_INT(low, high) .type = FIELD_INT, .min = (low), .max = (high)
#define AS_CHOICE(names) .type = FIELD_CHOICE, .choices = (names)
#define AS_POINT .type = FIELD_POINT, .unit = "m", .essential = true
#define AS_POSITION AS_POINT, .role = FIELD_ROLE_POSITION
#define AS_FIRST_END AS_POINT, .role = FIELD_ROLE_FIRST_END
#define AS_SECOND_END AS_POINT, .role = FIELD_ROLE_SECOND_END
#define AS_BOX .type = FIELD_BOX, .unit = "m"
#define AS_EXTENT AS_BOX, .role = FIELD_ROLE_EXTENT
#define AS_VELOCITY                                                                                \
    .type = FIELD_VECTOR, .role = FIELD_ROLE_VELOCITY, .max = LIMIT_SPEED, .unit = "m/s"
#define AS_ACCELERATION .type = FIELD_VECTOR, .max = LIMIT_ACCELERATION, .unit = "m/s²"
#define AS_LENGTH(low, high) AS_NUMBER(low, high, "m"), .role = FIELD_ROLE_LENGTH
#define AS_RADIUS                                                                                  \
    AS_NUMBER(LIMIT_RADIUS_MIN, LIMIT_RADIUS_MAX, "m"), .role = FIELD_ROLE_RADIUS, .essential = true
#define AS_ANGLE AS_NUMBER(-INFINITY, INFINITY, "°"), .role = FIELD_ROLE_ANGLE
#define AS_SPIN AS_NUMBER(-LIMIT_SPIN, LIMIT_SPIN, "°/s"), .role = FIELD_ROLE_SPIN
#define AS_NAME .type = FIELD_TEXT, .role = FIELD_ROLE_NAME
#define AS_CARRIER .type = FIELD_TEXT, .role = FIELD_ROLE_CARRIER
#define AS_REFERENCE .type = FIELD_TEXT, .role = FIELD_ROLE_REFERENCE
#define AS_OBJECT(record_table) .type = FIELD_OBJECT, .table = &(record_table)
#define AS_GOAL(record_table) AS_OBJECT(record_table), .role = FIELD_ROLE_GOAL
#define AS_LIST(record_table, most) .type = FIELD_LIST, .table = &(record_table), .max = (most)

#define TABLE_OF(Record, field_rows)                                                               \
    .size = sizeof(Record), .rows = (field_rows), .count = COUNT_OF(field_rows)

// The row with this name in any letter case, or NULL.
const Field *field_find(const FieldTable *table, const char *name);

typedef struct FieldLabel {
    char text[48];
} FieldLabel;

// Its label, or else its key as words with a capital.
FieldLabel field_label(const Field *field);

// The first row with this role, or NULL.
const Field *field_with_role(const FieldTable *table, FieldRole role);

static inline bool field_is_length(const Field *field) {
    return field->role >= FIELD_ROLE_LENGTH;
}

static inline void *field_in(const Field *field, void *record) {
    return (char *)record + field->offset;
}

static inline const void *field_of(const Field *field, const void *record) {
    return (const char *)record + field->offset;
}

static inline bool field_is_given(const Field *field, const void *record) {
    return !field->optional || *(const bool *)((const char *)record + field->given_at);
}

// All but texts, objects and lists can be handled as up to four numbers.
static inline int field_number_count(const Field *field) {
    switch (field->type) {
    case FIELD_POINT:
    case FIELD_VECTOR:
        return 2;
    case FIELD_BOX:
    case FIELD_COLOR:
        return 4;
    case FIELD_TEXT:
    case FIELD_OBJECT:
    case FIELD_LIST:
        return 0;
    default:
        return 1;
    }
}

int table_number_count(const FieldTable *table, bool with_optional);
void field_get(const Field *field, const void *record, double *numbers);

// Also marks an optional key as given. The numbers must have passed field_check.
void field_set(const Field *field, void *record, const double *numbers);
bool field_check(const Field *field, const double *numbers, Error *error);

// Finds a choice by name, in any letter case.
bool field_choose(const Field *field, const char *name, double *index, Error *error);
