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

void trace_write_header(Text *out) {
    text_add(out, "tick,time,object,x,y,vx,vy\n");
}

static void write_row(const Body *body, void *context) {
    const Rows *rows = context;
    text_format(rows->out, "%" PRId64 ",%s,", rows->tick, rows->time.text);
    if (body->id >= 0) {
        text_format(rows->out, "%d", body->id);
    } else {
        trace_write_text(body->name, rows->out);
    }
    const double numbers[] = {body->pos.x, body->pos.y, body->vel.x, body->vel.y};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        text_add(rows->out, ",");
        text_add(rows->out, number_text(numbers[i]).text);
    }
    text_add(rows->out, "\n");
}

void trace_write_tick(const Sim *sim, Text *out) {
    Rows rows = {out, sim->core->tick, number_text(sim_time(sim))};
    sim->kind->bodies(sim, (BodyVisitor){write_row, &rows});
}
