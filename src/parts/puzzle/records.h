// What a playground's goal adds to a level: conditions to meet, and parts to meet them with.
#pragma once

#include "parts/machine/records.h"

enum {
    MOST_CONDITIONS = 8,
    MOST_BIN_ITEMS = 12,
    MOST_PLAN_POINTS = 1024, // in all sketches
    MOST_PIECES = 64,        // put or sketched, at once
    MOST_SKETCH_POINTS = 64  // in one sketch
};

typedef enum ConditionType {
    CONDITION_REACH,
    CONDITION_TOUCH,
    CONDITION_TOPPLE,
    CONDITION_STAY,
    CONDITION_COLLECT
} ConditionType;

typedef struct ConditionRecord {
    int32_t type;
    char *thing, *zone, *other, *text;
    double seconds, tilt, drop;
    int32_t count;
    int32_t ticks;
    bool met, failed;
    Vec2 began;
    double began_angle;
    bool has_began;
} ConditionRecord;

typedef enum BinPart {
    // These are put down at a point,
    BIN_PLANK,
    BIN_BOX,
    BIN_BALL,
    BIN_SEESAW,
    // these at a point on other things,
    BIN_HINGE,
    BIN_WELD,
    BIN_THRUSTER,
    // and these run between two points.
    BIN_BEAM,
    BIN_ROD,
    BIN_ROPE,
    BIN_SPRING,
    BIN_CHAIN,
    BIN_SKETCH // never in a bin
} BinPart;

typedef struct BinRecord {
    int32_t part, count, material;
    char *label;
    BoxSize size;
    double radius, length, mass, bounce, breaks, stiffness, motor, force;
    bool fixed;
    bool has_size, has_mass, has_bounce, has_breaks, has_motor;
} BinRecord;

// A part as the player has put it.
typedef struct PieceRecord {
    int32_t item;
    Vec2 pos, to;
    double angle;
    List points; // of Vec2
    bool has_item, has_to;
} PieceRecord;

typedef struct PuzzleGoal {
    List conditions, bin, anchors, pieces;
    double duration;
    double spent_ink;
    int32_t spent_parts;
    bool sketch, preview;
} PuzzleGoal;

extern const FieldTable condition_table, bin_table, anchor_table, piece_table;
extern const char *const condition_type_names[], *const bin_part_names[];

// clang-format off
#define PUZZLE_KEY(Record, member) .name = #member, .offset = offsetof(Record, puzzle.member)

// For a goal record with the member `PuzzleGoal puzzle`.
#define PUZZLE_GOAL_ROWS(Record)                                                                   \
    {PUZZLE_KEY(Record, conditions), AS_LIST(condition_table, MOST_CONDITIONS),                    \
     .help = "What must happen to win, in place of getting the balls into cups."},                 \
    {PUZZLE_KEY(Record, bin), AS_LIST(bin_table, MOST_BIN_ITEMS), .label = "Parts bin",            \
     .help = "The parts that the player may put into the scene."},                                 \
    {PUZZLE_KEY(Record, anchors), AS_LIST(anchor_table, LIMIT_MACHINES),                           \
     .help = "Points of the ground to which the player may fix beams, ropes and hinges."},         \
    {PUZZLE_KEY(Record, sketch), .type = FIELD_BOOL, .label = "Drawings fall",                     \
     .help = "The `ink` draws freehand bodies that fall, in place of fixed straight lines."},      \
    {PUZZLE_KEY(Record, preview), .type = FIELD_BOOL, .initial = {1},                              \
     .help = "While parts are put or sketched, dots show the first three seconds."},               \
    {PUZZLE_KEY(Record, duration), AS_NUMBER(1, 600, "s"), .initial = {60},                        \
     .label = "Longest try", .help = "A try that lasts this long has failed."},                    \
    {PUZZLE_KEY(Record, pieces), AS_LIST(piece_table, MOST_PIECES), .of_run = true,                \
     .help = "What the player has put and sketched."},                                             \
    {PUZZLE_KEY(Record, spent_parts), AS_INT(0, 1e9), .of_run = true,                              \
     .help = "Parts that became the scene's own when it was saved during a try."},                 \
    {PUZZLE_KEY(Record, spent_ink), AS_NUMBER(0, 1e9, "m"), .of_run = true,                        \
     .help = "The ink of sketches that did the same."}
// clang-format on

static inline ConditionRecord *condition_record(const PuzzleGoal *goal, int index) {
    return list_at(&goal->conditions, index, sizeof(ConditionRecord));
}

static inline BinRecord *bin_record(const PuzzleGoal *goal, int index) {
    return list_at(&goal->bin, index, sizeof(BinRecord));
}

// What the tray calls it.
const char *bin_item_name(const BinRecord *item);

static inline Vec2 anchor_at(const PuzzleGoal *goal, int index) {
    return *(const Vec2 *)list_at(&goal->anchors, index, sizeof(Vec2));
}

static inline bool bin_part_spans(BinPart part) {
    return part >= BIN_BEAM && part <= BIN_CHAIN;
}

static inline bool bin_part_is_pin(BinPart part) {
    return part >= BIN_HINGE && part <= BIN_THRUSTER;
}

static inline bool bin_part_turns(BinPart part) {
    return part == BIN_THRUSTER ||
           !(part == BIN_BALL || bin_part_spans(part) || bin_part_is_pin(part));
}

static inline bool puzzle_has_parts(const PuzzleGoal *goal) {
    return goal->bin.count > 0 || goal->sketch;
}
