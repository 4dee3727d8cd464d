// A value being typed into the inspector, for one field of one or more records.
// A zeroed Typing has no focus.
#pragma once

#include "ui/editor/draft.h"
#include "ui/text_field.h"

// The records that a row stands for: each lies `offset` bytes into one of `records`.
typedef struct Targets {
    void *const *records;
    int count;
    size_t offset;
} Targets;

static inline void *targets_at(const Targets *targets, int index) {
    return (char *)targets->records[index] + targets->offset;
}

// Points `targets` at a copy of its array, made in `room`. False when memory runs out.
bool targets_keep(Targets *targets, List *room);

typedef struct Typing {
    const Field *field; // NULL when nothing has the focus
    int part;           // which of the field's numbers
    int cell;           // its place among the inspector's cells
    int hop;            // Tab has asked for the cell this far on
    Box box;
    List records; // of void *
    TextField text;
    char first_text[TEXT_FIELD_BYTES];
} Typing;

// A field's number, colour or text in full, as it would be typed.
void typing_spell(const Field *field, int part, const void *record, char *text);

void typing_begin(Typing *typing, const Field *field, int part, const Targets *targets,
                  const char *text);

// Puts the text into every record, or else into none and gives the cause.
bool typing_apply(Typing *typing, Draft *draft, Error *error);
void typing_end(Typing *typing);
