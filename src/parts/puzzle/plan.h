// The player's plan in a playground's level, which is its pieces and its lines: the actions that
// change it, and undo. A kind's verbs begin with the rows below. The memory belongs to the Store.
#pragma once

#include "parts/level/undo.h"
#include "parts/puzzle/pieces.h"

enum PlanVerb {
    PLAN_PUT = LEVEL_VERB_COUNT,
    PLAN_JOIN,
    PLAN_MOVE,
    PLAN_STRETCH,
    PLAN_TAKE,
    PLAN_SKETCH,
    PLAN_LIFT,
    PLAN_UNDO,
    PLAN_CLEAR,
    PLAN_VERB_COUNT
};

// clang-format off
#define ITEM_PARAMETER                                                                             \
    {.name = "item", AS_INT(0, INT32_MAX), .help = "Its place in the goal's `bin`."}
#define PIECE_PARAMETER {.name = "index", AS_INT(0, INT32_MAX), .help = "Its place in `pieces`."}
#define POSE_PARAMETERS                                                                            \
    {.name = "point", AS_POINT, .help = "Its middle."},                                            \
    {.name = "angle", AS_ANGLE, .optional = true, .help = "How far it is turned."}
#define END_PARAMETERS                                                                             \
    {.name = "from", AS_POINT, .help = "One end."},                                                \
    {.name = "to", AS_POINT, .help = "The other end."}

#define PLAN_VERBS                                                                                 \
    LEVEL_VERBS,                                                                                   \
    [PLAN_PUT] = {"put", "While a level waits, puts a part from the bin at a point, if it fits.",  \
                  {ITEM_PARAMETER, POSE_PARAMETERS}},                                              \
    [PLAN_JOIN] = {"join", "The same for a beam, rod, rope, spring or chain.",                     \
                   {ITEM_PARAMETER, END_PARAMETERS}},                                              \
    [PLAN_MOVE] = {"move", "Moves or turns a piece that was put or sketched.",                     \
                   {PIECE_PARAMETER, POSE_PARAMETERS}},                                            \
    [PLAN_STRETCH] = {"stretch", "Moves the ends of a piece that was joined.",                     \
                      {PIECE_PARAMETER, END_PARAMETERS}},                                          \
    [PLAN_TAKE] = {"take", "Takes a piece back.", {PIECE_PARAMETER}},                              \
    [PLAN_SKETCH] = {"sketch", "Begins a sketch, or carries it on as far as the ink allows.",      \
                     {{.name = "point", AS_POINT, .help = "Where the pen goes."}}},                \
    [PLAN_LIFT] = {"lift", .help = "Lifts the pen, which makes the sketch a body."},               \
    [PLAN_UNDO] = {"undo", .help = "Takes back the last change to the pieces or the lines."},      \
    [PLAN_CLEAR] = {"clear", .help = "Takes every piece and line back. It can be undone."}
// clang-format on

typedef struct PlanVersion {
    int32_t pieces, lines;
    Piece piece[MOST_PIECES];
    Line line[MOST_LINES];
} PlanVersion;

typedef struct Plan {
    Pieces pieces;
    Undo undo;     // of PlanVersion
    char *refusal; // picture: the last, for the report
} Plan;

// Call after level_start, whose builder must be pieces_assemble with these pieces.
void plan_start(Plan *plan, Store *store, const Level *level, const PuzzleGoal *goal);

// Any verb below PLAN_VERB_COUNT.
bool plan_act(const Plan *plan, const Action *action, Error *error);

// Whether it has pieces, lines or anything to undo.
bool plan_has_work(const Plan *plan);

// The action that puts a new piece there, or with an `index` moves that one there.
Action plan_action_for(const Pieces *pieces, const Piece *piece, int index);

uint64_t plan_stamp(const Plan *plan);
void plan_report(const Plan *plan, JsonWriter *json);
