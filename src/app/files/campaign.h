// The player's way through the shipped levels: the stars of each kind, the extras that they open,
// and what to play next. Levels are given by their index in the library, and -1 is none.
#pragma once

#include "app/files/library.h"
#include "app/files/records.h"

// With help or without.
int campaign_level_stars(const Library *library, const Records *records, int level);

// `kind` is an index in the registry.
int campaign_stars(const Library *library, const Records *records, int kind);

// How many more stars of its kind open this scene; 0 when it is open.
int campaign_stars_lacking(const Library *library, const Records *records, int scene);

// The first open level after `scene`, in this kind or a later one.
int campaign_next_level(const Library *library, const Records *records, int scene);

// The first open level not yet cleared, counting round from the one that was last won. Once all
// are cleared, the first that has a star left to give.
int campaign_level_to_play(const Library *library, const Records *records);

// The first extra of a kind that has opened since it had this many stars.
int campaign_opened_since(const Library *library, const Records *records, int kind, int stars);
