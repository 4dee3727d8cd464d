// Families: the sorts of thing that a kind of scene has on its stage, worked out from its field
// tables. One is a list of records with a place, one such record, or a lone point or box.
#pragma once

#include "sim/kind.h"

enum {
    MAX_FAMILIES = 48,
    FAMILY_MAX_DEPTH = 6
};

typedef enum Form {
    FORM_NONE,
    FORM_SPOT,    // at `pos`
    FORM_SEGMENT, // between `from` and `to`
    FORM_BOX,
    FORM_PATH,   // spots joined in their order
    FORM_GROUND, // the same, from left to right
} Form;

typedef struct Family {
    const Field *field;
    Form form;
    // Its rows. For a lone point or box that is `field` alone, within the record that holds it.
    FieldTable table;
    const Field *pos, *from, *to, *box; // ground points have their x as `pos`
    const Field *radius, *angle, *vel, *right, *left;
    const Field *closed, *width; // of a path, in the record that holds its list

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

static inline bool family_is_list(const Family *family) {
    return family->field->type == FIELD_LIST;
}

// Whether a tool places new ones.
static inline bool family_is_placed(const Family *family) {
    return family->has_tool && !family->table.no_default;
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
Caption family_caption(const Family *family);
