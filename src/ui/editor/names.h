// Names, and the rows that refer to them. The editor makes up a name when one is first needed, and
// keeps every reference true through renaming, deleting and pasting.
#pragma once

#include "ui/editor/draft.h"

#define NAME_OF_GROUND "ground" // as a carrier

// The thing's name, which it is given if it has none. NULL when memory runs out. Reshape
// afterwards.
const char *names_need(Draft *draft, const Item *item);

// Gives a row of `record` a copy of the text, which may be NULL. Reshape afterwards.
bool names_put(const Field *row, void *record, const char *text);

// Whether the row may name this thing.
bool names_suit(const Field *row, const Item *item);

// Changes the text of a name's row, and all that refers to it. It refuses a name that is taken, and
// to take away one that is in use.
bool names_change(Draft *draft, char **name, const char *text, Error *error);

// Removes the joints, wires and conditions whose things have gone, and clears other references to
// them. The items must be up to date.
void names_prune(Draft *draft);

// Parts the selection, which has just been pasted, from the things that it was copied from. A copy
// whose name is taken gets a new one if another copy refers to it, and otherwise has none.
void names_part_copies(Draft *draft);
