// The next event of each ball during a sweep, earliest first. Ties go to the lower ball.
#pragma once

#include "base/store.h"

typedef enum EventKind {
    EVENT_NONE,
    EVENT_LOOK, // it has come as far as it had looked ahead
    EVENT_BALL,
    EVENT_SOLID,
    EVENT_END // it passes the end of its support
} EventKind;

typedef struct Event {
    double time;
    EventKind kind;
    int32_t other;
    uint32_t other_version; // void if the other ball has changed course since
} Event;

typedef struct Due {
    double time;
    int32_t ball;
    int32_t partner; // the ball that it hits, or else itself
} Due;

typedef struct Agenda {
    Event *events;   // by ball
    int32_t *places; // by ball; 0 when it has no event
    Due *heap;       // from 1
    int count;
} Agenda;

Agenda agenda_create(Store *store, int capacity);

// Replaces the ball's event. EVENT_NONE removes it.
void agenda_set(Agenda *agenda, int ball, Event event);

// Replaces the ball's event only with an earlier one.
void agenda_offer(Agenda *agenda, int ball, Event event);

// The ball whose event is next, or -1.
static inline int agenda_next(const Agenda *agenda) {
    return agenda->count > 0 ? agenda->heap[1].ball : -1;
}

// What will most likely be next but one. The agenda must not be empty.
static inline Due agenda_second(const Agenda *agenda) {
    const Due *heap = agenda->heap;
    return agenda->count < 3 ? heap[agenda->count] : heap[2 + (heap[3].time < heap[2].time)];
}
