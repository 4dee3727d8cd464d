// Instruments as a scene file lists them.
#pragma once

#include "parts/balls.h"

#define LIMIT_INSTRUMENTS 24 // of each sort

typedef struct TraceRecord {
    char *name, *of;
    Vec2 pos;
    double strobe;
    int32_t ink;
    bool line, has_ink;
} TraceRecord;

typedef enum GateWay {
    WAY_BOTH,
    WAY_FORWARD,
    WAY_BACKWARD
} GateWay;

typedef struct GateRecord {
    char *name, *of;
    Vec2 from, to;
    int32_t way;
} GateRecord;

typedef struct StopwatchRecord {
    char *name, *start, *stop;
    Vec2 pos;
    int32_t count;
} StopwatchRecord;

typedef struct ForceMeterRecord {
    char *name, *of;
    Vec2 pos;
    int32_t reads; // a ForceKind
} ForceMeterRecord;

typedef struct ProtractorRecord {
    char *name, *of;
    Vec2 pos;
    double angle, radius;
} ProtractorRecord;

typedef struct GaugeRecord {
    char *name;
    Vec2 from, to;
    double seconds;
} GaugeRecord;

typedef struct EnergyMeterRecord {
    char *name;
    Vec2 pos;
} EnergyMeterRecord;

typedef struct InstrumentContent {
    List traces, light_gates, stopwatches, force_meters, protractors, pressure_gauges;
    List energy_meters;
} InstrumentContent;

extern const FieldTable trace_table, gate_table, stopwatch_table, force_meter_table,
    protractor_table, gauge_table, energy_meter_table;
extern const char *const force_kind_names[];

// clang-format off
#define INSTRUMENT_ROW(Record, key, table, text)                                                   \
    {.name = #key, .offset = offsetof(Record, instruments.key),                                    \
     AS_LIST(table, LIMIT_INSTRUMENTS), .help = (text)}

// For a record with the member `InstrumentContent instruments`.
#define INSTRUMENT_ROWS(Record)                                                                    \
    INSTRUMENT_ROW(Record, traces, trace_table, "Lasting lines and strobe dots behind things."),   \
    INSTRUMENT_ROW(Record, light_gates, gate_table,                                                \
                   "Beams that note when a thing's centre crosses, and how fast."),                \
    INSTRUMENT_ROW(Record, stopwatches, stopwatch_table,                                           \
                   "Clocks that light gates start and stop."),                                     \
    INSTRUMENT_ROW(Record, force_meters, force_meter_table,                                        \
                   "Meters of the force in a joint, or on a ball or body."),                       \
    INSTRUMENT_ROW(Record, protractors, protractor_table,                                          \
                   "Dials that read a thing's angle, distance and period about a point."),         \
    INSTRUMENT_ROW(Record, pressure_gauges, gauge_table,                                           \
                   "Plates on a wall or slope that read a gas's pressure and temperature."),       \
    INSTRUMENT_ROW(Record, energy_meters, energy_meter_table,                                      \
                   "Bars of the scene's energy, with what has been lost as heat.")
// clang-format on
