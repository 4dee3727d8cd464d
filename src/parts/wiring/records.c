#include "parts/wiring/records.h"

#include "parts/spouts.h"

#define JOINTS (PART_BIT(PART_THRUSTER + 1) - PART_BIT(PART_HINGE))

const char *const sensor_type_names[] = {"zone", "button", "beam", "timer", "counter", NULL};
const char *const wire_action_names[] = {"auto",  "start", "stop",  "reverse", "fire", "release",
                                         "count", "reset", "score", "win",     "lose", NULL};
static const char *const moment_names[] = {"on", "off", NULL};

static const Field sensor_rows[] = {
    NAME_ROW(SensorRecord),
    {KEY(SensorRecord, type), AS_CHOICE(sensor_type_names), .essential = true,
     .help = "A zone, a button or a beam is on while something touches it. A timer comes on after "
             "its `seconds`, and a counter at its `count`."},
    {KEY(SensorRecord, pos), AS_POSITION, .help = "Its middle, or where a beam starts."},
    {KEY(SensorRecord, angle), AS_ANGLE,
     .help = "How far it is turned. At 0 a button faces up, and a beam points right."},
    {OPTIONAL_KEY(SensorRecord, size), AS_OBJECT(size_table),
     .help = "A zone's [width, height]; by default a square of its `length`."},
    {KEY(SensorRecord, length), AS_LENGTH(0.01, 2 * LIMIT_RADIUS_MAX), .initial = {1},
     .help = "Of a beam or a button."},
    {KEY(SensorRecord, by), AS_REFERENCE, .label = "Only senses",
     .help = "The name of the one body or ball that trips it; by default any free one."},
    {KEY(SensorRecord, seconds), AS_NUMBER(0, 1e6, "s"), .initial = {1},
     .help = "How long a timer runs."},
    {KEY(SensorRecord, count), AS_INT(1, 1e9), .initial = {3}, .label = "Counts to",
     .help = "How many signals a counter waits for."},
    {KEY(SensorRecord, repeats), .type = FIELD_BOOL,
     .help = "A timer or a counter begins again each time that it trips."},
    {KEY(SensorRecord, stopped), .type = FIELD_BOOL, .label = "Waits for a wire",
     .help = "It does nothing until a wire starts it."},
    {KEY(SensorRecord, hidden), .type = FIELD_BOOL,
     .help = "It and its wires show only in the x-ray."},
    {KEY(SensorRecord, on), .type = FIELD_BOOL, .of_run = true, .help = "It is on now."},
    {KEY(SensorRecord, trips), AS_INT(0, INT32_MAX), .of_run = true,
     .help = "How often it has tripped."},
    {KEY(SensorRecord, progress), AS_INT(0, INT32_MAX), .of_run = true,
     .help = "A timer's ticks, or a counter's signals, so far."},
};
const FieldTable sensor_table = {"sensor", TABLE_OF(SensorRecord, sensor_rows),
                                 .part_type = PART_SENSOR};

static const Field wire_rows[] = {
    {KEY(WireRecord, from), AS_REFERENCE,
     .refers_to =
         PART_BIT(PART_SENSOR) | PART_BIT(PART_BUMPER) | PART_BIT(PART_CUP) | PART_BIT(PART_DRAIN),
     .help =
         "The name of a sensor, or of a bumper, cup or drain, which signals each kick or catch."},
    {KEY(WireRecord, to), AS_REFERENCE,
     .refers_to = JOINTS | PART_BIT(PART_CANNON) | PART_BIT(PART_EMITTER) | PART_BIT(PART_SENSOR),
     .help =
         "The name of a joint, thruster, cannon, emitter or sensor. None, to score, win or lose."},
    {KEY(WireRecord, action), AS_CHOICE(wire_action_names),
     .help = "`auto` starts a motor, thruster or sensor, fires a cannon or emitter, counts on a "
             "counter, releases any other joint, and with no `to` scores."},
    {KEY(WireRecord, when), AS_CHOICE(moment_names),
     .help = "Whether it acts each time that its sensor trips, or when that goes off again."},
    {KEY(WireRecord, points), AS_NUMBER(-1e6, 1e6, NULL), .initial = {100}, .whole = true,
     .help = "What it adds to the score, when it scores."},
};
const FieldTable wire_table = {"wire", TABLE_OF(WireRecord, wire_rows), .no_default = true};

static const Field label_rows[] = {
    {KEY(LabelRecord, text), .type = FIELD_TEXT, .help = "Its words."},
    {KEY(LabelRecord, pos), AS_POSITION, .help = "Its middle."},
    {KEY(LabelRecord, height), AS_LENGTH(0.001, LIMIT_RADIUS_MAX), .initial = {0.25},
     .help = "Of its letters."},
    {OPTIONAL_KEY(LabelRecord, ink), AS_CHOICE(ball_ink_names), .label = "Colour",
     .help = "A colour from the palette; by default grey."},
};
const FieldTable label_table = {"label", TABLE_OF(LabelRecord, label_rows)};

static const Field gone_rows[] = {NAME_ROW(GoneRecord)};
const FieldTable gone_table = {"thing that has gone", TABLE_OF(GoneRecord, gone_rows),
                               .part_type = PART_GONE, .no_default = true};

Binding *binding_of(const Document *document, PartId part) {
    switch (part.type) {
    case PART_HINGE:
    case PART_SLIDER:
    case PART_THRUSTER:
        return &((JointRecord *)part_find(document, part))->binding;
    case PART_CANNON:
    case PART_EMITTER:
        return &((SpoutRecord *)part_find(document, part))->binding;
    default:
        return NULL;
    }
}

WireAction wire_action(const WireRecord *wire, const Document *document, PartId target) {
    if (wire->action != WIRE_AUTO) {
        return (WireAction)wire->action;
    }
    switch (target.type) {
    case PART_NONE:
        return WIRE_SCORE;
    case PART_CANNON:
    case PART_EMITTER:
        return WIRE_FIRE;
    case PART_SENSOR:
        return ((const SensorRecord *)part_find(document, target))->type == SENSOR_COUNTER
                   ? WIRE_COUNT
                   : WIRE_START;
    case PART_HINGE:
    case PART_SLIDER:
        return ((const JointRecord *)part_find(document, target))->has_motor ? WIRE_START
                                                                             : WIRE_RELEASE;
    default:
        return target.type == PART_THRUSTER ? WIRE_START : WIRE_RELEASE;
    }
}
