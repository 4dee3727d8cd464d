// Choosing a draft's items, and changing all the chosen ones.
#pragma once

#include "ui/editor/draft.h"

// The item that a click at `point` means, or NULL. `reach` is in metres.
Item *selection_pick(const Draft *draft, Vec2 point, double reach);

// The same, among the things that the reference `row` may name.
Item *selection_pick_named(const Draft *draft, const Field *row, Vec2 point, double reach);

void selection_clear(Draft *draft);

// Adds `count` of a family's items, from `index` in its list, and gives the last of them.
Item *selection_add(Draft *draft, const Family *family, int index, int count);

int selection_count(const Draft *draft);
Item *selection_only(const Draft *draft); // NULL unless there is just one
Box selection_bounds(const Draft *draft);

// Joints go with the things that they hold, and what is hinged or welded onto a thing rides on it.
void selection_transform(Draft *draft, const Transform *transform);

// A drag starts afresh from these bytes at each move, so that rounding does not build up.
void selection_save(Draft *draft, Text *saved);
void selection_restore(Draft *draft, const Text *saved);

// Their joints go too. False when some of it is a thing that every scene of the kind has.
bool selection_delete(Draft *draft);
