#include "ui/editor/family.h"

#include <stdio.h>
#include <string.h>

static void find_roles(Family *family, const FieldTable *owner) {
    const FieldTable *table = &family->table;
    family->pos = field_with_role(table, FIELD_ROLE_POSITION);
    family->from = field_with_role(table, FIELD_ROLE_FIRST_END);
    family->to = field_with_role(table, FIELD_ROLE_SECOND_END);
    family->box = field_with_role(table, FIELD_ROLE_EXTENT);
    family->radius = field_with_role(table, FIELD_ROLE_RADIUS);
    family->angle = field_with_role(table, FIELD_ROLE_ANGLE);
    family->vel = field_with_role(table, FIELD_ROLE_VELOCITY);
    family->right = field_with_role(table, FIELD_ROLE_RIGHT_WIDTH);
    family->left = field_with_role(table, FIELD_ROLE_LEFT_WIDTH);
    family->closed = field_with_role(owner, FIELD_ROLE_CLOSED);
    family->width = field_with_role(owner, FIELD_ROLE_WIDTH);
    family->name = field_with_role(table, FIELD_ROLE_NAME);
    for (int i = 0, found = 0; i < table->count && found < 2; i++) {
        if (table->rows[i].role == FIELD_ROLE_REFERENCE) {
            family->ends[found++] = &table->rows[i];
        }
    }
    family->stroke = field_find(table, "stroke");
    if (family->stroke) {
        family->size = field_find(table, "box");
        family->outline = field_find(table, "outline");
        family->thickness = field_find(table, "thickness");
    } else if (strcmp(table->noun, "sensor") == 0) {
        family->size = field_find(table, "size");
    }
}

static Form form_of(const Family *family) {
    if (family->pos) {
        const Form forms[] = {[JOINED_NOT] = FORM_SPOT,
                              [JOINED_AS_PATH] = FORM_PATH,
                              [JOINED_AS_GROUND] = FORM_GROUND};
        return forms[family->table.joined];
    }
    return family->from && family->to ? FORM_SEGMENT
           : family->box              ? FORM_BOX
           : family_is_joint(family)  ? FORM_LINK
                                      : FORM_NONE;
}

static Family describe(const Family *place, const FieldTable *owner, const Field *field) {
    Family family = *place;
    family.field = field;
    family.has_tool = place->has_tool && !field->of_run;
    if (field->table) {
        family.table = *field->table;
        find_roles(&family, owner);
    } else {
        family.table = (FieldTable){field->name, owner->size, field, 1};
        family.pos = field->type == FIELD_POINT ? field : NULL;
        family.box = field->type == FIELD_BOX ? field : NULL;
    }
    family.form = form_of(&family);
    return family;
}

// `place` has only the way to `table`. The points and boxes of a thing are its own.
static void search(Families *families, Family place, const FieldTable *table, bool is_thing,
                   bool is_listed) {
    for (int i = 0; i < table->count && place.depth < FAMILY_MAX_DEPTH; i++) {
        const Field *field = &table->rows[i];
        Family family = describe(&place, table, field);
        bool is_list = field->type == FIELD_LIST;
        bool counts = family.form != FORM_NONE &&
                      (is_list || (!is_listed && !field->of_run && (field->table || !is_thing)));
        if (counts && families->count < MAX_FAMILIES && !families_with(families, field)) {
            families->of[families->count++] = family;
        }
        if (field->table && (is_list || !field->of_run)) {
            Family inside = place;
            inside.way[inside.depth++] = field;
            inside.has_tool = family.has_tool && !is_list;
            search(families, inside, field->table, counts,
                   is_list ? counts || is_thing : is_listed);
        }
    }
}

void families_find(Families *families, const Document *document) {
    families->count = 0;
    for (int i = DOCUMENT_SECTIONS - 1; i >= 0; i--) {
        search(families, (Family){.has_tool = true, .section = i},
               document_section(document, i).table, false, false);
    }
}

const Family *families_with(const Families *families, const Field *field) {
    for (int i = 0; i < families->count; i++) {
        if (families->of[i].field == field) {
            return &families->of[i];
        }
    }
    return NULL;
}

const Family *families_body(const Families *families) {
    for (int i = 0; i < families->count; i++) {
        if (families->of[i].has_tool && family_is_body(&families->of[i])) {
            return &families->of[i];
        }
    }
    return NULL;
}

void *family_owner(const Family *family, const Document *document) {
    void *record = document_section(document, family->section).record;
    for (int i = 0; i < family->depth; i++) {
        record = field_in(family->way[i], record);
    }
    return record;
}

Caption caption_of(const char *name) {
    name = strcmp(name, "pos") == 0 ? "position" : strcmp(name, "vel") == 0 ? "velocity" : name;
    Caption caption;
    snprintf(caption.text, sizeof caption.text, "%s", name);
    for (char *letter = caption.text; *letter; letter++) {
        bool is_raised = letter == caption.text && *letter >= 'a' && *letter <= 'z';
        *letter = (char)(*letter == '_' ? ' ' : is_raised ? *letter - 'a' + 'A' : *letter);
    }
    return caption;
}

Caption field_caption(const Field *field) {
    return caption_of(field->label ? field->label : field->name);
}

Caption family_caption(const Family *family) {
    bool by_noun = family_is_list(family) && !family_is_joined(family);
    return by_noun ? caption_of(family->table.noun) : field_caption(family->field);
}
