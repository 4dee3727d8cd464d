#include "ui/editor/undo.h"

#include <stdlib.h>
#include <string.h>

// Between the first `head` and the last `tail` bytes, the other side of the step has `middle`.
typedef struct Step {
    size_t head, tail, size;
    char *middle;
} Step;

static Step *step_at(const Undo *undo, int index) {
    return list_at(&undo->steps, index, sizeof(Step));
}

static void drop(Undo *undo, int index) {
    undo->used -= step_at(undo, index)->size;
    free(step_at(undo, index)->middle);
    list_remove(&undo->steps, index, sizeof(Step));
}

// Puts `middle` into the present, and what was there into `step`.
static bool exchange(Undo *undo, Step *step, const char *middle, size_t size) {
    const char *now = text_string(&undo->now);
    size_t old_size = undo->now.length - step->head - step->tail;
    char *old = malloc(old_size + 1);
    Text next = {0};
    text_add_bytes(&next, now, step->head);
    text_add_bytes(&next, middle, size);
    text_add_bytes(&next, now + step->head + old_size, step->tail);
    if (!old || next.failed) {
        free(old);
        text_free(&next);
        return false;
    }
    memcpy(old, now + step->head, old_size);
    text_free(&undo->now);
    undo->now = next;
    undo->used = undo->used - step->size + old_size;
    free(step->middle);
    step->middle = old;
    step->size = old_size;
    return true;
}

static bool is_overfull(const Undo *undo) {
    int count = undo->steps.count;
    return count > UNDO_MOST_STEPS || (count > UNDO_SURE_STEPS && undo->used > UNDO_USUAL_BYTES) ||
           (count > 1 && undo->used > UNDO_UTMOST_BYTES);
}

bool undo_record(Undo *undo, const Text *next) {
    const Text *now = &undo->now;
    size_t shorter = now->length < next->length ? now->length : next->length;
    Step step = {0};
    while (step.head < shorter && now->bytes[step.head] == next->bytes[step.head]) {
        step.head++;
    }
    if (step.head == now->length && step.head == next->length) {
        return true;
    }
    while (step.head + step.tail < shorter &&
           now->bytes[now->length - 1 - step.tail] == next->bytes[next->length - 1 - step.tail]) {
        step.tail++;
    }
    while (undo->steps.count > undo->done) {
        drop(undo, undo->steps.count - 1);
    }
    Step *kept = list_push(&undo->steps, sizeof *kept);
    if (!kept) {
        return false;
    }
    *kept = step;
    if (!exchange(undo, kept, text_string(next) + step.head,
                  next->length - step.head - step.tail)) {
        drop(undo, undo->done);
        return false;
    }
    while (is_overfull(undo)) {
        drop(undo, 0);
    }
    undo->done = undo->steps.count;
    return true;
}

bool undo_can_move(const Undo *undo, int way) {
    return way < 0 ? undo->done > 0 : undo->done < undo->steps.count;
}

bool undo_move(Undo *undo, int way) {
    if (!undo_can_move(undo, way)) {
        return false;
    }
    Step *step = step_at(undo, way < 0 ? undo->done - 1 : undo->done);
    if (!exchange(undo, step, step->middle, step->size)) {
        return false;
    }
    undo->done += way;
    return true;
}

void undo_free(Undo *undo) {
    while (undo->steps.count > 0) {
        drop(undo, undo->steps.count - 1);
    }
    list_free(&undo->steps);
    text_free(&undo->now);
    *undo = (Undo){0};
}
