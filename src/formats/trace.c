#include "formats/trace.h"

#include "base/number.h"

#include <inttypes.h>
#include <string.h>

typedef struct Rows {
    Text *out;
    int64_t tick;
    NumberText time;
} Rows;

void trace_write_text(const char *text, Text *out) {
    bool quoted = strpbrk(text, ",;\"\n\r\t") != NULL;
    text_add(out, quoted ? "\"" : "");
    text_add(out, text[0] != '\0' && strchr("=+-@\t\r", text[0]) ? "'" : "");
    for (const char *next = text; *next; next++) {
        text_add_bytes(out, *next == '"' ? "\"\"" : next, *next == '"' ? 2 : 1);
    }
    text_add(out, quoted ? "\"" : "");
}

static Rows rows_at(int64_t tick, Text *out) {
    return (Rows){out, tick, number_text((double)tick / TICKS_PER_SECOND)};
}

static void write_row(const Rows *rows, int id, const char *name, const double *numbers,
                      int count) {
    text_format(rows->out, "%" PRId64 ",%s,", rows->tick, rows->time.text);
    if (id >= 0) {
        text_format(rows->out, "%d", id);
    } else {
        trace_write_text(name, rows->out);
    }
    for (int i = 0; i < count; i++) {
        text_add(rows->out, ",");
        text_add(rows->out, number_text(numbers[i]).text);
    }
    text_add(rows->out, "\n");
}

static void write_body(const SceneObject *body, void *rows) {
    const double numbers[] = {body->pos.x, body->pos.y, body->vel.x, body->vel.y};
    ObjectLabel room;
    const char *title = object_title(body, &room);
    write_row(rows, title ? -1 : body->id, title ? title : body->name, numbers, COUNT_OF(numbers));
}

void trace_write_header(Text *out) {
    text_add(out, TRACE_COLUMNS "\n");
}

void trace_write_tick(const Sim *sim, Text *out) {
    Rows rows = rows_at(sim->core->tick, out);
    sim->kind->objects(sim, (ObjectVisitor){write_body, &rows});
}
