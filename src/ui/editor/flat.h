// Documents and records as compact bytes, for undo, the clipboard and comparison. The bytes hold
// just what a scene file would, and never leave the process. A list has no count in front, so one
// change to a document makes one short change to its bytes.
#pragma once

#include "base/text.h"
#include "sim/document.h"

void flat_write_record(Text *out, const FieldTable *table, const void *record);
void flat_write_document(Text *out, const Document *document);

// Reads into a record that has its defaults, and moves `*at` past it. False when memory runs out.
bool flat_read_record(const char **at, const FieldTable *table, void *record);
Document *flat_read_document(const char *bytes, const SceneKind *kind);
