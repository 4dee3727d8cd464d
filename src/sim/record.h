// Whole records, handled through their field tables.
#pragma once

#include "sim/field.h"

// Zeroes the record and gives every key its default; optional keys are absent.
void record_init(const FieldTable *table, void *record);

// Frees the record's lists and texts, but not the record itself.
void record_free(const FieldTable *table, void *record);

// A deep copy into a record that owns nothing yet. If memory runs out, it can still be freed.
bool record_copy(const FieldTable *table, void *to, const void *from);

// Resizes a list of records, freeing those that go and giving defaults to those that come.
bool record_resize_list(const FieldTable *table, List *list, int count);

// Brings every whole number that has counted past its maximum back to it, at any depth.
void record_cap_counts(const FieldTable *table, void *record);
