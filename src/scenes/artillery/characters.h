// The opponents: how each looks, plays and talks. How well one aims is its tank's `player`.
#pragma once

#include "draw/palette.h"
#include "scenes/artillery/arsenal.h"

#include <stdbool.h>

typedef enum CharacterId {
    CHARACTER_NONE,
    CHARACTER_PIP,
    CHARACTER_MOLE,
    CHARACTER_DASH,
    CHARACTER_BERTHA,
    CHARACTER_VERA,
    CHARACTER_BARON,
    CHARACTER_COUNT
} CharacterId;

// Which foe it fires at.
typedef enum Prey {
    PREY_NEAREST,
    PREY_WEAKEST,
    PREY_STRONGEST,
    PREY_ATTACKER // whoever hurt it last
} Prey;

typedef enum Remark {
    REMARK_GREETING,
    REMARK_GLOAT,  // it has hit
    REMARK_EXCUSE, // it has missed
    REMARK_JEER,   // a person has missed
    REMARK_OUCH,
    REMARK_FAREWELL,
    REMARK_COUNT
} Remark;

enum {
    LINES_A_REMARK = 2
};

typedef struct Character {
    const char *name;
    Ink ink;
    Prey prey;
    Weapon favourite;
    bool is_eager;     // it spends its favourite before it has the range
    bool is_wary;      // it buys a shield first
    bool is_nimble;    // it drives away from a near miss
    const char *habit; // for the help
    const char *lines[REMARK_COUNT][LINES_A_REMARK];
} Character;

extern const Character characters[CHARACTER_COUNT];
extern const char *const character_names[];
