#include "formats/report.h"

#include "sim/lesson/trial.h"

#include <inttypes.h>
#include <stdio.h>

void report_write(const Sim *sim, Text *out) {
    static const char *const statuses[] = {
        [STATUS_PLAYING] = "playing", [STATUS_WON] = "won", [STATUS_LOST] = "lost"};
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, store_hash(sim->store));

    JsonWriter json = {.out = out};
    json_open_object(&json, NULL);
    json_put_text(&json, "scene", sim->kind->name);
    json_put_number(&json, "tick", (double)sim->core->tick);
    json_put_number(&json, "time", sim_time(sim));
    json_put_text(&json, "status", statuses[sim->core->status]);
    json_put_text(&json, "hash", hash);
    json_put_number(&json, "removed", sim->core->removed);
    if (document_is_level(sim->document)) {
        json_put_number(&json, "stars", sim->core->stars);
        json_put_number(&json, "score", sim->core->score);
        json_put_bool(&json, "assisted", sim->core->assisted);
    }
    trial_report(sim, &json);
    sim->kind->report(sim, &json);
    json_close(&json);
}
