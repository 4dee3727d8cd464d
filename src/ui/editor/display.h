// The latest draft that kept every rule, as a scene at tick 0 that draws itself as the game does.
// A zeroed Display is empty; it owns its document and its Sim.
#pragma once

#include "ui/editor/draft.h"

typedef struct Display {
    Document *document;
    Sim *sim;
    uint64_t changes; // the draft's count when it was last looked at
    bool is_faulty;   // the draft then broke a rule
    bool is_outdated; // and did so even without its goal, so the scene is an earlier one
    Fault fault;
    double cost, built_at; // seconds
} Display;

static inline bool display_is_stale(const Display *display, const Draft *draft) {
    return display->changes != draft->changes;
}

// Frees the earlier document, which nothing else may still be borrowing.
void display_build(Display *display, const Draft *draft, double (*clock)(void));
void display_free(Display *display);
