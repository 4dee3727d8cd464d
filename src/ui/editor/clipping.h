// Things that have been copied. They can be pasted into any scene whose kind has their table.
// A zeroed Clipping is empty; it owns its bytes.
#pragma once

#include "base/box.h"
#include "base/text.h"

typedef struct Draft Draft;

typedef struct Clipping {
    Text bytes;
    Box bounds;
    int count;
} Clipping;

// Copies what is selected of the things that a scene can have more of, and the joints among them.
// False, with the clipping as it was, when there are none.
bool clipping_take(Clipping *clipping, const Draft *draft);

// Adds the things where they were, and selects them. Revert the draft if it fails.
bool clipping_paste(const Clipping *clipping, Draft *draft, Error *error);
void clipping_free(Clipping *clipping);
