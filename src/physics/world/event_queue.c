#include "physics/world/event_queue.h"

EventQueue event_queue_create(Store *store, int capacity) {
    EventQueue queue = {0};
    queue.events = store_scratch(store, capacity, sizeof(Event));
    queue.places = store_scratch(store, capacity, sizeof(int32_t));
    queue.heap = store_scratch(store, capacity + 1, sizeof(QueueEntry));
    return queue;
}

static bool is_before(QueueEntry a, QueueEntry b) {
    return (a.time < b.time) | ((a.time == b.time) & (a.ball < b.ball));
}

static void put(EventQueue *queue, int place, QueueEntry due) {
    queue->heap[place] = due;
    queue->places[due.ball] = place;
}

// Puts `due` where it belongs, starting from a free place.
static void sift(EventQueue *queue, int place, QueueEntry due) {
    const QueueEntry *heap = queue->heap;
    for (; place > 1 && is_before(due, heap[place / 2]); place /= 2) {
        put(queue, place, heap[place / 2]);
    }
    for (int child = 2 * place; child <= queue->count; child = 2 * place) {
        child += child < queue->count && is_before(heap[child + 1], heap[child]);
        if (!is_before(heap[child], due)) {
            break;
        }
        put(queue, place, heap[child]);
        place = child;
    }
    put(queue, place, due);
}

void event_queue_set(EventQueue *queue, int ball, Event event) {
    int place = queue->places[ball];
    if (event.kind != EVENT_NONE) {
        queue->events[ball] = event;
        sift(queue, place ? place : ++queue->count,
             (QueueEntry){event.time, ball, event.kind == EVENT_BALL ? event.other : ball});
    } else if (place) {
        QueueEntry last = queue->heap[queue->count--];
        queue->places[ball] = 0;
        if (last.ball != ball) {
            sift(queue, place, last);
        }
    }
}

void event_queue_offer(EventQueue *queue, int ball, Event event) {
    if (!queue->places[ball] || event.time < queue->events[ball].time) {
        event_queue_set(queue, ball, event);
    }
}
