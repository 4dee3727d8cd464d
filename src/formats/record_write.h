// Writes records as JSON, by their field tables and in their order.
#pragma once

#include "base/json_writer.h"
#include "sim/field.h"

// Adds the record's keys to the open object. A key with its default value is left out, unless it
// is essential.
void record_write(JsonWriter *json, const FieldTable *table, const void *record);
