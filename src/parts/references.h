// The names by which a playground's sensors, wires, camera and goal refer to its parts. They are
// found by walking the tables, so a new reference needs no code here.
#pragma once

#include "parts/part.h"

// A ReferenceCheck: each must name a part of a sort that its row refers to, or one that has gone.
bool references_check(const Document *document, const Names *names, Fault *fault);

// After a capture: lists in `gone` the names that no longer lead anywhere. False when memory runs
// out.
bool references_note_gone(Document *document);
