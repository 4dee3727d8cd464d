#include "sim/lesson/target.h"

#include "base/path.h"
#include "sim/kind.h"

#include <string.h>

static const char *text_in(const Field *field, const void *record) {
    return field && field->type == FIELD_TEXT && *(char *const *)field_of(field, record)
               ? *(char *const *)field_of(field, record)
               : "";
}

static int find_named(const Field *field, const void *owner, const char *name) {
    const List *list = field_of(field, owner);
    const Field *key = field_find(field->table, "name");
    for (int i = 0; i < list->count && name[0] != '\0'; i++) {
        if (strcmp(text_in(key, list_at(list, i, field->table->size)), name) == 0) {
            return i;
        }
    }
    return -1;
}

int target_index_of(const Document *document, const char *list, const char *name) {
    const Field *field = field_find(document->kind->content, list);
    return field && field->type == FIELD_LIST ? find_named(field, document->content, name) : -1;
}

static bool enter_key(PathTarget *target, const FieldTable *table, void *record, const char *key) {
    const Field *field = field_find(table, key);
    *target = (PathTarget){table, field, record, 0, field ? field_number_count(field) : 0};
    return field && field->table != &lesson_table;
}

// An item of a bare record, such as the y of a waypoint.
static bool enter_bare(PathTarget *target, const FieldTable *table, void *record, int index) {
    for (const Field *row = table->rows; row < table->rows + table->count && index >= 0; row++) {
        if (index < field_number_count(row)) {
            *target = (PathTarget){table, row, record, index, 1};
            return true;
        }
        index -= field_number_count(row);
    }
    return false;
}

static bool refuse_key(const FieldTable *table, const char *key, Error *error) {
    error_write(error, "a %s has no \"%s\"; it has", table->noun, key);
    for (const Field *row = table->rows; row < table->rows + table->count; row++) {
        if (!row->of_run && field_number_count(row) > 0) {
            error_write(error, "%s %s", error->message, row->name);
        }
    }
    return false;
}

// Takes the path one step on from a key, or two for a list: its item, and that item's key.
static bool go_inside(PathTarget *target, const char *path, PathStep *step, Error *error) {
    const Field *field = target->field;
    if (!field->table) {
        bool is_inside = target->count > 1 && step->index >= 0 && step->index < target->count;
        target->first = step->index;
        target->count = 1;
        return is_inside || error_set(error, "%s has no \"%s\"", field->name, step->word);
    }
    void *record = field_in(field, target->record);
    if (!field_is_given(field, target->record)) {
        return error_set(error, "the scene has no %s", field->name);
    }
    if (field->type == FIELD_LIST) {
        int index = step->index >= 0 ? step->index : find_named(field, target->record, step->word);
        if (index < 0 || index >= ((List *)record)->count) {
            return error_set(error, "%s has no \"%s\"; give a name, or an index from 0",
                             field->name, step->word);
        }
        record = list_at(record, index, field->table->size);
        if (!path_next(path, step)) {
            return error_set(error, "a key of the %s must follow", field->table->noun);
        }
    }
    return (field->table->bare ? enter_bare(target, field->table, record, step->index)
                               : enter_key(target, field->table, record, step->word)) ||
           refuse_key(field->table, step->word, error);
}

bool target_find(const Document *document, const char *path, PathTarget *target, Error *error) {
    PathStep step = {0};
    path_next(path, &step);
    bool is_found = false;
    for (int i = 0; i < DOCUMENT_SECTIONS && !is_found; i++) {
        Section section = document_section(document, i);
        is_found = enter_key(target, section.table, section.record, step.word);
    }
    if (!is_found) {
        return error_set(error, "the scene has no key \"%s\" to set", step.word);
    }
    while (path_next(path, &step)) {
        if (!go_inside(target, path, &step, error)) {
            return false;
        }
    }
    FieldType type = target->field->type;
    bool is_numeric = target->count > 0 && type != FIELD_CHOICE && type != FIELD_COLOR;
    return is_numeric ||
           error_set(error, "%s is not a number, a point or a box", target->field->name);
}

double target_number(const PathTarget *target) {
    double numbers[4];
    field_get(target->field, target->record, numbers);
    return numbers[target->first];
}

bool target_overlaps(const PathTarget *a, const PathTarget *b) {
    return a->field == b->field && a->record == b->record && a->first < b->first + b->count &&
           b->first < a->first + a->count;
}

// A joint's first reference is to the thing at its first end or its pivot, and its second to the
// thing at its second end.
static void carry_ends(const FieldTable *table, void *joint, const char *name, Vec2 from, Vec2 to) {
    const Field *first = field_with_role(table, FIELD_ROLE_FIRST_END);
    const Field *ends[] = {first ? first : field_with_role(table, FIELD_ROLE_POSITION),
                           field_with_role(table, FIELD_ROLE_SECOND_END)};
    for (int i = 0, found = 0; i < table->count && found < COUNT_OF(ends); i++) {
        const Field *end = table->rows[i].role == FIELD_ROLE_REFERENCE ? ends[found++] : NULL;
        if (end && end->type == FIELD_POINT && strcmp(text_in(&table->rows[i], joint), name) == 0 &&
            vec2_equal(*(Vec2 *)field_in(end, joint), from)) {
            *(Vec2 *)field_in(end, joint) = to;
        }
    }
}

static void carry_joints(Document *document, const char *name, Vec2 from, Vec2 to) {
    const FieldTable *content = document->kind->content;
    for (const Field *row = content->rows; row < content->rows + content->count; row++) {
        const List *list = field_of(row, document->content);
        bool has_joints =
            row->type == FIELD_LIST && field_with_role(row->table, FIELD_ROLE_REFERENCE);
        for (int i = 0; has_joints && i < list->count; i++) {
            carry_ends(row->table, list_at(list, i, row->table->size), name, from, to);
        }
    }
}

bool target_put(Document *document, const PathTarget *target, const double *numbers, Error *error) {
    const Field *field = target->field;
    double before[4] = {0};
    double after[4];
    field_get(field, target->record, before);
    memcpy(after, before, sizeof after);
    for (int i = 0; i < target->count; i++) {
        if (isnan(numbers[i])) {
            return error_set(error, "it has no value with the sliders as they are");
        }
        after[target->first + i] = numbers[i] + 0.0;
    }
    if (!field_check(field, after, error)) {
        return false;
    }
    field_set(field, target->record, after);
    const char *name = text_in(field_with_role(target->table, FIELD_ROLE_NAME), target->record);
    if (field->role == FIELD_ROLE_POSITION && field->type == FIELD_POINT && name[0] != '\0') {
        carry_joints(document, name, vec2(before[0], before[1]), vec2(after[0], after[1]));
    }
    return true;
}
