#include "parts/instruments/records.h"

#define JOINTS (PART_BIT(PART_THRUSTER + 1) - PART_BIT(PART_HINGE))

// clang-format off
#define CAPTION_ROW(Record)                                                                        \
    {KEY(Record, name), .type = FIELD_TEXT, .help = "What plots and results call it."}
#define DISPLAY_ROW(Record) {KEY(Record, pos), AS_POSITION, .help = "Where its display is."}
#define SUBJECT_ROW(Record)                                                                        \
    {KEY(Record, of), AS_REFERENCE, .label = "Follows",                                            \
     .help = "The name of a ball or body; by default the first free one."}
// clang-format on

const char *const force_kind_names[] = {"net",     "weight", "normal", "friction",
                                        "tension", "spring", "drag",   NULL};
static const char *const way_names[] = {"both", "forward", "backward", NULL};

static const Field trace_rows[] = {
    CAPTION_ROW(TraceRecord),
    SUBJECT_ROW(TraceRecord),
    {KEY(TraceRecord, pos), .type = FIELD_POINT, .role = FIELD_ROLE_POSITION, .unit = "m",
     .help = "Where the editor shows it."},
    {KEY(TraceRecord, line), .type = FIELD_BOOL, .initial = {1}, .help = "It draws the path."},
    {KEY(TraceRecord, strobe), AS_NUMBER(0, 1000, "s"), .label = "Strobe every",
     .help = "The time between dots, at least a tick; 0 for none."},
    {OPTIONAL_KEY(TraceRecord, ink), AS_CHOICE(ball_ink_names), .label = "Colour",
     .help = "A colour from the palette."},
};
const FieldTable trace_table = {"trace", TABLE_OF(TraceRecord, trace_rows), .is_instrument = true};

static const Field gate_rows[] = {
    NAME_ROW(GateRecord),
    {KEY(GateRecord, from), AS_FIRST_END, .help = "One end of its beam."},
    {KEY(GateRecord, to), AS_SECOND_END, .initial = {0, 1}, .help = "The other, with the display."},
    {KEY(GateRecord, of), AS_REFERENCE, .label = "Only senses",
     .help = "The name of the one ball or body that it notes; by default any free one."},
    {KEY(GateRecord, way), AS_CHOICE(way_names),
     .help = "Which crossings count. For a beam that points up, `forward` is to the right."},
};
const FieldTable gate_table = {"light gate", TABLE_OF(GateRecord, gate_rows),
                               .part_type = PART_LIGHT_GATE, .is_instrument = true};

static const Field stopwatch_rows[] = {
    CAPTION_ROW(StopwatchRecord),
    DISPLAY_ROW(StopwatchRecord),
    {KEY(StopwatchRecord, start), AS_REFERENCE, .refers_to = PART_BIT(PART_LIGHT_GATE),
     .help = "The name of the light gate that starts it; by default it runs from the start."},
    {KEY(StopwatchRecord, stop), AS_REFERENCE, .refers_to = PART_BIT(PART_LIGHT_GATE),
     .help = "The name of the light gate that stops it; by default it runs on."},
    {KEY(StopwatchRecord, count), AS_INT(1, 1e6), .initial = {1}, .label = "At crossing",
     .help = "How many crossings of that gate it waits for."},
};
const FieldTable stopwatch_table = {"stopwatch", TABLE_OF(StopwatchRecord, stopwatch_rows),
                                    .is_instrument = true};

static const Field force_meter_rows[] = {
    CAPTION_ROW(ForceMeterRecord),
    DISPLAY_ROW(ForceMeterRecord),
    {KEY(ForceMeterRecord, of), AS_REFERENCE, .refers_to = PARTS_THAT_MOVE | JOINTS,
     .label = "Follows",
     .help = "The name of a joint, ball or body; by default the first free ball or body."},
    {KEY(ForceMeterRecord, reads), AS_CHOICE(force_kind_names),
     .help = "Which of the forces on a ball or body."},
};
const FieldTable force_meter_table = {"force meter", TABLE_OF(ForceMeterRecord, force_meter_rows),
                                      .is_instrument = true};

static const Field protractor_rows[] = {
    CAPTION_ROW(ProtractorRecord),
    {KEY(ProtractorRecord, pos), AS_POSITION, .help = "Its centre."},
    SUBJECT_ROW(ProtractorRecord),
    {KEY(ProtractorRecord, angle), AS_ANGLE, .initial = {-90}, .essential = true,
     .label = "Zero at", .help = "The direction that reads 0."},
    {KEY(ProtractorRecord, radius), AS_RADIUS, .initial = {0.5}, .help = "Of its dial."},
};
const FieldTable protractor_table = {"protractor", TABLE_OF(ProtractorRecord, protractor_rows),
                                     .is_instrument = true};

static const Field gauge_rows[] = {
    CAPTION_ROW(GaugeRecord),
    {KEY(GaugeRecord, from), AS_FIRST_END, .help = "One end of its plate."},
    {KEY(GaugeRecord, to), AS_SECOND_END, .initial = {1, 0}, .help = "The other."},
    {KEY(GaugeRecord, seconds), AS_NUMBER(0, 1e4, "s"), .initial = {5}, .label = "Mean over",
     .help = "How long it averages the blows for; 0 for the whole run."},
};
const FieldTable gauge_table = {"pressure gauge", TABLE_OF(GaugeRecord, gauge_rows),
                                .is_instrument = true};

static const Field energy_meter_rows[] = {
    CAPTION_ROW(EnergyMeterRecord),
    DISPLAY_ROW(EnergyMeterRecord),
};
const FieldTable energy_meter_table = {
    "energy meter", TABLE_OF(EnergyMeterRecord, energy_meter_rows), .is_instrument = true};
