// The parts of an arena's scene, and how one refers to another. In a file that is by `name`; a
// running scene turns each name into a PartId once, when it starts.
//
// A new type of part needs a line in PartType, `.part_type` in its table, and NAME_ROW.
#pragma once

#include "sim/kind.h"

typedef enum PartType {
    PART_NONE,
    PART_BALL,
    PART_SLOPE,
    PART_BUMPER,
    PART_CUP,
    PART_CAROUSEL,
    PART_LASER,
    PART_CANNON,
    PART_EMITTER,
    PART_DRAIN,
    PART_BODY,
    PART_HINGE,
    PART_SLIDER,
    PART_WELD,
    PART_ROD,
    PART_ROPE,
    PART_SPRING,
    PART_CHAIN,
    PART_GEAR,
    PART_THRUSTER,
    PART_SENSOR,
    PART_GONE, // it had left the scene before that was saved
    PART_LIGHT_GATE,
    PART_TYPE_COUNT
} PartType;

#define PART_BIT(type) (1U << (type))
#define PARTS_THAT_MOVE (PART_BIT(PART_BALL) | PART_BIT(PART_BODY))

// It holds for the whole run, whatever else comes or goes, and is fit for state.
typedef struct PartId {
    int32_t type;
    int32_t index; // its place in its list at the start; for a ball, that is its id in the world
} PartId;

static inline bool part_is(PartId a, PartId b) {
    return a.type == b.type && a.index == b.index;
}

// clang-format off
// For a record with the members `char *name` and `char *on`.
#define NAME_ROW(Record)                                                                           \
    {KEY(Record, name), AS_NAME, .help = "By which others refer to it; unique in the scene."}
#define CARRIER_ROW(Record)                                                                        \
    {KEY(Record, on), AS_CARRIER, .label = "Carried by",                                           \
     .help = "In a playground, the name of the carousel that carries it, or `ground` for none. "   \
             "By default, the smallest that it starts on."}
// clang-format on

// All the records of one type in a document. `field` is NULL when its kind has none.
typedef struct PartList {
    const Field *field;
    const Field *name, *on; // of its records; either may be NULL
    char *records;
    int count;
} PartList;

PartList part_list(const Document *document, PartType type);

static inline void *part_record(PartList list, int index) {
    return list.records + (size_t)index * list.field->table->size;
}

// The record of a part that the document has.
static inline void *part_find(const Document *document, PartId part) {
    return part_record(part_list(document, (PartType)part.type), part.index);
}

// Where a record keeps the text of this row, or NULL when there is no row.
static inline char **part_text(PartList list, int index, const Field *row) {
    return row ? field_in(row, part_record(list, index)) : NULL;
}

// A document's names, sorted. It borrows their texts.
typedef struct Names {
    struct Named *of;
    int count;
} Names;

// The memory belongs to the Store.
Names names_create(Store *store, const Document *document);

// The type is PART_NONE when nothing has the name, or that is NULL.
PartId names_find(const Names *names, const char *name);

// Refuses a repeated name, and then whatever `check_references` does, which may be NULL.
typedef bool ReferenceCheck(const Document *document, const Names *names, Fault *fault);
bool names_check(const Document *document, ReferenceCheck *check_references, Fault *fault);
