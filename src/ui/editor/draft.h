// The document being edited, with its items, their selection, and its history. It may break its
// kind's rules for a while. Changes gather until draft_commit makes one undo step of them.
// A Draft owns its memory, and must not move.
#pragma once

#include "ui/editor/directory.h"
#include "ui/editor/undo.h"

#define DRAFT_NO_MEMORY "there is not enough memory for this change"

typedef struct Draft {
    Document *document;
    Families families;
    List items; // of Item, in the document's order
    Undo undo;
    uint64_t revision; // a hash of the document as last committed
    uint64_t changes;  // counts every change, committed or not
    bool is_pending;
} Draft;

// Free it even on failure. All that give false have run out of memory, unless they say why.
bool draft_start(Draft *draft, const Document *document);
void draft_free(Draft *draft);

static inline Item *draft_item(const Draft *draft, int index) {
    return list_at(&draft->items, index, sizeof(Item));
}

// One or the other follows every change: the second if items may have come, gone or moved in
// memory, or a name has changed. The selection lasts while the number of items stays the same.
void draft_touch(Draft *draft);
void draft_reshape(Draft *draft);

bool draft_commit(Draft *draft);
bool draft_revert(Draft *draft); // to the last commit
bool draft_travel(Draft *draft, int way);
bool draft_replace(Draft *draft, const Document *document);

// Opens `count` default records at `index` of a family's list, or gives a lone thing its key, and
// gives the first. The goal or other object that it lies in is given too. Reshape afterwards.
void *draft_open(Draft *draft, const Family *family, int index, int count, Error *error);

// The list of a family with a tool, and how many of its things the document has.
List *draft_list(const Draft *draft, const Family *family);
int draft_count(const Draft *draft, const Family *family);

// The row of the content that makes the scene a level, or NULL if the kind has none.
const Field *draft_goal(const Draft *draft);

// Gives the scene a goal, if `field` does nothing without one.
void draft_give_goal_for(Draft *draft, const Field *field);
