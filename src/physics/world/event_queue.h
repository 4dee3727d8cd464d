// The next event of each ball during a sweep, earliest first. Ties go to the lower ball.
#pragma once

#include "base/store.h"

typedef enum EventKind {
    EVENT_NONE,
    EVENT_LOOK, // it has come as far as it had looked ahead
    EVENT_PLAN, // its plan has run out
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

typedef struct QueueEntry {
    double time;
    int32_t ball;
    int32_t partner; // the ball that it hits, or else itself
} QueueEntry;

typedef struct EventQueue {
    Event *events;    // by ball
    int32_t *places;  // by ball; 0 when it has no event
    QueueEntry *heap; // from 1
    int count;
} EventQueue;

EventQueue event_queue_create(Store *store, int capacity);

// Replaces the ball's event. EVENT_NONE removes it.
void event_queue_set(EventQueue *queue, int ball, Event event);

// Replaces the ball's event only with an earlier one.
void event_queue_offer(EventQueue *queue, int ball, Event event);

// The ball whose event is next, or -1.
static inline int event_queue_next(const EventQueue *queue) {
    return queue->count > 0 ? queue->heap[1].ball : -1;
}

// What will most likely be next but one. The queue must not be empty.
static inline QueueEntry event_queue_second(const EventQueue *queue) {
    const QueueEntry *heap = queue->heap;
    return queue->count < 3 ? heap[queue->count] : heap[2 + (heap[3].time < heap[2].time)];
}
