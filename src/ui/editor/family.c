#include "ui/editor/family.h"

#include <stdio.h>
#include <string.h>

static const Field *row_of(const FieldTable *table, const char *name, FieldType type) {
    const Field *field = field_find(table, name);
    return field && field->type == type ? field : NULL;
}

static const Field *first_required(const FieldTable *table, FieldType type) {
    for (int i = 0; i < table->count; i++) {
        if (table->rows[i].type == type && !table->rows[i].optional) {
            return &table->rows[i];
        }
    }
    return NULL;
}

static void find_roles(Family *family, const FieldTable *owner) {
    const FieldTable *table = &family->table;
    family->radius = row_of(table, "radius", FIELD_NUMBER);
    family->angle = row_of(table, "angle", FIELD_NUMBER);
    family->vel = row_of(table, "vel", FIELD_VECTOR);
    family->right = row_of(table, "right", FIELD_NUMBER);
    family->left = row_of(table, "left", FIELD_NUMBER);
    family->closed = row_of(owner, "closed", FIELD_BOOL);
    family->width = row_of(owner, "width", FIELD_NUMBER);
    family->from = row_of(table, "from", FIELD_POINT);
    family->to = row_of(table, "to", FIELD_POINT);
    family->box = row_of(table, "box", FIELD_BOX);
    family->pos = row_of(table, table->joined == JOINED_AS_GROUND ? "x" : "pos",
                         table->joined == JOINED_AS_GROUND ? FIELD_NUMBER : FIELD_POINT);
    // An object with other points or boxes is only their holder, but a list's record is one thing.
    if (family_is_list(family) && !family->pos && !(family->from && family->to) && !family->box) {
        family->pos = first_required(table, FIELD_POINT);
        family->box = first_required(table, FIELD_BOX);
    }
}

static Form form_of(const Family *family) {
    if (family->pos) {
        const Form forms[] = {[JOINED_NOT] = FORM_SPOT,
                              [JOINED_AS_PATH] = FORM_PATH,
                              [JOINED_AS_GROUND] = FORM_GROUND};
        return forms[family->table.joined];
    }
    return family->from && family->to ? FORM_SEGMENT : family->box ? FORM_BOX : FORM_NONE;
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
            search(families, inside, field->table, counts, is_list ? counts : is_listed);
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

Caption family_caption(const Family *family) {
    bool by_noun = family_is_list(family) && !family_is_joined(family);
    return caption_of(by_noun ? family->table.noun : family->field->name);
}
