#include "physics/world/agenda.h"

Agenda agenda_create(Store *store, int capacity) {
    Agenda agenda = {0};
    agenda.events = store_scratch(store, capacity, sizeof(Event));
    agenda.places = store_scratch(store, capacity, sizeof(int32_t));
    agenda.heap = store_scratch(store, capacity + 1, sizeof(Due));
    return agenda;
}

static bool is_before(Due a, Due b) {
    return (a.time < b.time) | ((a.time == b.time) & (a.ball < b.ball));
}

static void put(Agenda *agenda, int place, Due due) {
    agenda->heap[place] = due;
    agenda->places[due.ball] = place;
}

// Puts `due` where it belongs, starting from a free place.
static void sift(Agenda *agenda, int place, Due due) {
    const Due *heap = agenda->heap;
    for (; place > 1 && is_before(due, heap[place / 2]); place /= 2) {
        put(agenda, place, heap[place / 2]);
    }
    for (int child = 2 * place; child <= agenda->count; child = 2 * place) {
        child += child < agenda->count && is_before(heap[child + 1], heap[child]);
        if (!is_before(heap[child], due)) {
            break;
        }
        put(agenda, place, heap[child]);
        place = child;
    }
    put(agenda, place, due);
}

void agenda_set(Agenda *agenda, int ball, Event event) {
    int place = agenda->places[ball];
    if (event.kind != EVENT_NONE) {
        agenda->events[ball] = event;
        sift(agenda, place ? place : ++agenda->count,
             (Due){event.time, ball, event.kind == EVENT_BALL ? event.other : ball});
    } else if (place) {
        Due last = agenda->heap[agenda->count--];
        agenda->places[ball] = 0;
        if (last.ball != ball) {
            sift(agenda, place, last);
        }
    }
}

void agenda_offer(Agenda *agenda, int ball, Event event) {
    if (!agenda->places[ball] || event.time < agenda->events[ball].time) {
        agenda_set(agenda, ball, event);
    }
}
