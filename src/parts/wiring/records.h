// Sensors, wires and labels as a scene file lists them.
#pragma once

#include "parts/machine/records.h"

#define LIMIT_WIRES 1000
#define MOST_SCORE 1e9

typedef enum SensorType {
    SENSOR_ZONE,
    SENSOR_BUTTON,
    SENSOR_BEAM,
    SENSOR_TIMER,
    SENSOR_COUNTER
} SensorType;

typedef struct SensorRecord {
    char *name, *by;
    int32_t type;
    Vec2 pos;
    double angle, length, seconds;
    BoxSize size;
    int32_t count;
    bool repeats, stopped, hidden;
    int32_t trips, progress;
    bool on;
    bool has_size;
} SensorRecord;

typedef enum WireAction {
    WIRE_AUTO,
    WIRE_START,
    WIRE_STOP,
    WIRE_REVERSE,
    WIRE_FIRE,
    WIRE_RELEASE,
    WIRE_COUNT,
    WIRE_RESET,
    WIRE_SCORE,
    WIRE_WIN,
    WIRE_LOSE
} WireAction;

typedef struct WireRecord {
    char *from, *to;
    int32_t action, when;
    double points;
} WireRecord;

typedef enum WireMoment {
    WHEN_ON,
    WHEN_OFF
} WireMoment;

typedef struct LabelRecord {
    char *text;
    Vec2 pos;
    double height;
    int32_t ink;
    bool has_ink;
} LabelRecord;

typedef struct GoneRecord {
    char *name;
} GoneRecord;

typedef struct WiringContent {
    List sensors, wires, labels, gone;
    char *follow;
    double follow_width, score;
    bool wired_win;
} WiringContent;

extern const FieldTable sensor_table, wire_table, label_table, gone_table;
extern const char *const sensor_type_names[], *const wire_action_names[];

// clang-format off
#define WIRING_KEY(Record, member) .name = #member, .offset = offsetof(Record, wiring.member)

// For a record with the member `WiringContent wiring`.
#define WIRING_ROWS(Record)                                                                        \
    {WIRING_KEY(Record, sensors), AS_LIST(sensor_table, LIMIT_MACHINES),                           \
     .help = "Zones, buttons, beams, timers and counters, for wires and goals."},                  \
    {WIRING_KEY(Record, wires), AS_LIST(wire_table, LIMIT_WIRES),                                  \
     .help = "What happens when a sensor trips."},                                                 \
    {WIRING_KEY(Record, labels), AS_LIST(label_table, LIMIT_MACHINES),                             \
     .help = "Words in the scene."},                                                               \
    {WIRING_KEY(Record, follow), AS_REFERENCE, .label = "Camera follows",                          \
     .help = "The name of the body or ball that the camera follows."},                             \
    {WIRING_KEY(Record, follow_width), AS_NUMBER(0.1, LIMIT_COORDINATE, "m"), .initial = {14},     \
     .label = "Camera width", .help = "How much the camera shows while it follows."},              \
    {WIRING_KEY(Record, score), AS_NUMBER(-MOST_SCORE, MOST_SCORE, NULL), .of_run = true,          \
     .help = "The points that wires have given so far."},                                          \
    {WIRING_KEY(Record, wired_win), .type = FIELD_BOOL, .of_run = true,                            \
     .help = "A `win` wire has acted in this try."},                                               \
    {WIRING_KEY(Record, gone), AS_LIST(gone_table, 4 * LIMIT_WIRES), .of_run = true,               \
     .help = "Things that had left when it was saved, but are still referred to."}
// clang-format on

static inline SensorRecord *sensor_record(const WiringContent *content, int index) {
    return list_at(&content->sensors, index, sizeof(SensorRecord));
}

static inline WireRecord *wire_record(const WiringContent *content, int index) {
    return list_at(&content->wires, index, sizeof(WireRecord));
}

// Whether things trip it by being there.
static inline bool sensor_has_area(const SensorRecord *sensor) {
    return sensor->type <= SENSOR_BEAM;
}

// NULL for a sort of part that keys and wires cannot run.
Binding *binding_of(const Document *document, PartId part);

// What a wire does, with `auto` settled by its target.
WireAction wire_action(const WireRecord *wire, const Document *document, PartId target);
