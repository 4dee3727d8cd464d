#include "parts/puzzle/records.h"

const char *const condition_type_names[] = {"reach", "touch", "topple", "stay", "collect", NULL};
const char *const bin_part_names[] = {"plank", "box", "ball", "seesaw", "hinge", "weld", "thruster",
                                      "beam",  "rod", "rope", "spring", "chain", NULL};

static const Field condition_rows[] = {
    {KEY(ConditionRecord, type), AS_CHOICE(condition_type_names), .essential = true,
     .help = "`thing` must reach `zone`, touch `other`, topple, or stay up; or `zone` must collect "
             "`count` things."},
    {KEY(ConditionRecord, thing), AS_REFERENCE, .help = "The name of a body or a ball."},
    {KEY(ConditionRecord, zone), AS_REFERENCE, .refers_to = PART_BIT(PART_SENSOR),
     .help = "The name of a zone, button or beam. With `stay`, the thing must keep to it."},
    {KEY(ConditionRecord, other), AS_REFERENCE, .help = "The name of the body or ball to touch."},
    {KEY(ConditionRecord, seconds), AS_NUMBER(0, 600, "s"),
     .help = "How long it must hold without a break; not for `touch`."},
    {KEY(ConditionRecord, count), AS_INT(1, LIMIT_BALLS), .initial = {1},
     .help = "How many of the scene's free things must be in the zone at once, to `collect`."},
    {KEY(ConditionRecord, tilt), AS_NUMBER(1, 180, "°"), .initial = {45},
     .help = "A body that has turned this far has toppled, unless it is a disc."},
    {KEY(ConditionRecord, drop), AS_NUMBER(0.001, LIMIT_COORDINATE, "m"), .initial = {0.5},
     .help = "A thing that has sunk this far has not stayed up."},
    {KEY(ConditionRecord, text), .type = FIELD_TEXT,
     .help = "How it is put to the player; by default from the names."},
    {KEY(ConditionRecord, ticks), AS_INT(0, INT32_MAX), .of_run = true,
     .help = "For how long it has held."},
    {KEY(ConditionRecord, met), .type = FIELD_BOOL, .of_run = true, .help = "It has been met."},
    {KEY(ConditionRecord, failed), .type = FIELD_BOOL, .of_run = true,
     .help = "It can no longer be met in this try."},
    {OPTIONAL_KEY(ConditionRecord, began), .type = FIELD_VECTOR, .max = 1e12, .unit = "m",
     .of_run = true, .help = "Where its thing began the try."},
    {KEY(ConditionRecord, began_angle), AS_NUMBER(-LIMIT_TURN, LIMIT_TURN, "°"), .of_run = true,
     .help = "And at what angle."},
};
const FieldTable condition_table = {"condition", TABLE_OF(ConditionRecord, condition_rows),
                                    .no_default = true};

static const Field bin_rows[] = {
    {KEY(BinRecord, part), AS_CHOICE(bin_part_names), .essential = true,
     .help = "A beam is a bar that is hinged at both ends, for bridges. A see-saw turns on a fixed "
             "pivot."},
    {KEY(BinRecord, count), AS_INT(0, MOST_PIECES), .initial = {1}, .essential = true,
     .help = "How many there are."},
    {KEY(BinRecord, label), .type = FIELD_TEXT, .help = "What the tray calls it."},
    {KEY(BinRecord, material), AS_CHOICE(material_names), .initial = {MATERIAL_WOOD},
     .help = "What it is made of."},
    {KEY(BinRecord, fixed), .type = FIELD_BOOL, .label = "Nailed down",
     .help = "A body stays where it is put. A joint may be fixed to the ground anywhere."},
    {OPTIONAL_KEY(BinRecord, size), AS_OBJECT(size_table),
     .help = "The [width, height] of a plank, box or see-saw; by default [2, 0.12], [0.5, 0.5] and "
             "[3, 0.12]."},
    {KEY(BinRecord, radius), AS_NUMBER(0.01, 100, "m"), .initial = {0.25}, .help = "Of a ball."},
    {KEY(BinRecord, length), AS_NUMBER(0.3, 1000, "m"), .initial = {3},
     .help = "The longest that a beam, rod, rope, spring or chain may be."},
    {OPTIONAL_KEY(BinRecord, mass), AS_NUMBER(1e-6, 1e9, "kg"), .initial = {1},
     .help = "Of each; by default from its material."},
    {OPTIONAL_KEY(BinRecord, bounce), AS_BOUNCE, .help = "In place of its material's."},
    {OPTIONAL_KEY(BinRecord, breaks), AS_NUMBER(0.001, 1e15, "N"), .initial = {100},
     .help = "The force at which its joints let go."},
    {KEY(BinRecord, stiffness), AS_NUMBER(0, 1e9, "N/m"), .initial = {20},
     .help = "Of a spring, which is at rest at half the length at which it is put."},
    {OPTIONAL_KEY(BinRecord, motor), AS_NUMBER(-LIMIT_SPIN, LIMIT_SPIN, "°/s"), .initial = {-180},
     .help = "Makes a hinge a motor, which turns the smaller thing at this speed."},
    {KEY(BinRecord, force), AS_NUMBER(0, 1e9, "N"), .initial = {10},
     .help = "A thruster's push, or in N m the most torque of a motor."},
};
const FieldTable bin_table = {"part", TABLE_OF(BinRecord, bin_rows)};

static const Field anchor_rows[] = {{.name = "pos", AS_POSITION, .help = "Where it is."}};
const FieldTable anchor_table = {"anchor", TABLE_OF(Vec2, anchor_rows), .bare = true};

static const Field point_rows[] = {
    {.name = "pos", AS_POSITION, .help = "From its `pos`, before turning."}};
static const FieldTable point_table = {"point", TABLE_OF(Vec2, point_rows), .bare = true};

static const Field piece_rows[] = {
    {OPTIONAL_KEY(PieceRecord, item), AS_INT(0, MOST_BIN_ITEMS - 1),
     .help = "Its place in the `bin`; a sketch has none."},
    {KEY(PieceRecord, pos), AS_POSITION, .help = "Its middle, or its first end."},
    {OPTIONAL_KEY(PieceRecord, to), AS_SECOND_END, .help = "Its other end."},
    {KEY(PieceRecord, angle), AS_ANGLE, .help = "How far it is turned."},
    {KEY(PieceRecord, points), AS_LIST(point_table, MOST_SKETCH_POINTS),
     .help = "A sketch's stroke."},
};
const FieldTable piece_table = {"piece", TABLE_OF(PieceRecord, piece_rows), .no_default = true};

const char *bin_item_name(const BinRecord *item) {
    static const char *const names[BIN_SKETCH] = {"Plank", "Box",  "Ball",     "See-saw",
                                                  "Hinge", "Weld", "Thruster", "Beam",
                                                  "Rod",   "Rope", "Spring",   "Chain"};
    if (item->label) {
        return item->label;
    }
    return item->part == BIN_HINGE && item->has_motor ? "Motor" : names[item->part];
}
