// Many rows matter only for some of a table's records, as a timer's seconds do among sensors. The
// inspector leaves them out elsewhere.
#pragma once

#include "ui/editor/request.h"

bool row_is_relevant(const Row *row);

// Of a choice. A mark offers only the counters that the kind keeps.
bool choice_is_offered(const SceneKind *kind, const Field *field, int choice);
