// Families: the sorts of thing that a kind of scene has on its stage, worked out from its field
// tables. One is a list of records with a place, one such record, or a lone point or box.
#pragma once

#include "sim/kind.h"

enum {
    MAX_FAMILIES = 64,
    FAMILY_MAX_DEPTH = 6
};

typedef enum Form {
    FORM_NONE,
    FORM_SPOT,    // at `pos`
    FORM_SEGMENT, // between `from` and `to`
    FORM_BOX,
    FORM_PATH,   // spots joined in their order
    FORM_GROUND, // the same, from left to right
    FORM_LINK,   // between the two things that it names, with no place of its own
} Form;

typedef struct Family {
    const Field *field;
    Form form;
    // Its rows. For a lone point or box that is `field` alone, within the record that holds it.
    FieldTable table;
    const Field *pos, *from, *to, *box; // ground points have their x as `pos`
    const Field *radius, *angle, *vel, *right, *left;
    const Field *closed, *width; // of a path, in the record that holds its list
    const Field *size, *outline, *stroke, *thickness; // a body's other shapes; a zone's
    const Field *name, *ends[2];                      // the ends name the things that it joins

    // The way to it: a section, then objects. There is none when it lies within a list's record.
    bool has_tool;
    int section, depth;
    const Field *way[FAMILY_MAX_DEPTH];
} Family;

typedef struct Families {
    Family of[MAX_FAMILIES];
    int count;
} Families;

void families_find(Families *families, const Document *document);
const Family *families_with(const Families *families, const Field *field);
const Family *families_body(const Families *families); // NULL in a kind without bodies

static inline bool family_is_list(const Family *family) {
    return family->field->type == FIELD_LIST;
}

static inline bool family_is_body(const Family *family) {
    return family->outline;
}

static inline bool family_is_sensor(const Family *family) {
    return family->size && !family->outline;
}

// Whether joints can hold it: a body or a ball.
static inline bool family_is_solid(const Family *family) {
    return family->name && family->vel && family->radius;
}

// Whether it exists only to join things, as a hinge or a wire does.
static inline bool family_is_joint(const Family *family) {
    return family->ends[0] && family->table.no_default && family->depth == 0;
}

static inline bool family_is_joined(const Family *family) {
    return family->form == FORM_PATH || family->form == FORM_GROUND;
}

// Whether the way that it points matters. A ball's angle only turns its mark.
static inline bool family_is_aimed(const Family *family) {
    return family->angle && (family->angle->essential || !family->radius);
}

// The record that holds the field of a family with a tool.
void *family_owner(const Family *family, const Document *document);

typedef struct Caption {
    char text[48];
} Caption;

// A key or noun as people write it: "one_way" gives "One way".
Caption caption_of(const char *name);
Caption field_caption(const Field *field);
Caption family_caption(const Family *family);
