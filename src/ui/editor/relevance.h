// Many rows matter only for some of a table's records, as a timer's seconds do among sensors. The
// inspector leaves them out elsewhere.
#pragma once

#include "ui/editor/request.h"

bool row_is_relevant(const Row *row);
