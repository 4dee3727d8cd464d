// Writes records as JSON, by their field tables and in their order.
#pragma once

#include "base/json_writer.h"
#include "sim/field.h"

// Adds the record's keys to the open object. A key with its default value is left out, unless it
// is essential.
void record_write(JsonWriter *json, const FieldTable *table, const void *record);

// How far a record has been written: the next row, and the next item if that is a list.
typedef struct RecordCursor {
    int row, item;
} RecordCursor;

// The same in portions, from a zeroed cursor. It counts the items of the record's own lists off
// `*items`, and stops between two of them when none is left. True once the record is whole.
bool record_write_some(JsonWriter *json, const FieldTable *table, const void *record,
                       RecordCursor *cursor, int *items);
