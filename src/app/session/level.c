#include "app/session/level.h"

#include "app/files/campaign.h"
#include "scenes/registry.h"

#include <inttypes.h>
#include <stdio.h>

// Long enough to see what happened.
#define RESULT_DELAY 1.6

static uint64_t hash_text(const Document *document) {
    Text text = {0};
    scene_write(document, &text);
    uint64_t hash = hash_bytes(0, text_string(&text), text.length);
    text_free(&text);
    return hash;
}

// Whether it is a shipped endless run, changed in nothing but its seed.
static bool is_only_reseeded(const Opened *opened, const Library *library) {
    const ShippedScene *scene = library_scene(library, opened->shipped);
    Opened shipped = {0};
    Error error;
    bool is_same = scene->sort == SORT_ENDLESS &&
                   opened_load(&shipped, library, text_string(&opened->path), NULL, &error);
    if (is_same) {
        shipped.replay.document->head.seed = opened->replay.document->head.seed;
        is_same = hash_text(shipped.replay.document) == hash_text(opened->replay.document);
    }
    opened_free(&shipped);
    return is_same;
}

// An untouched shipped level is known by its name, so its record outlasts a change to its file.
// Any other is known by its text, so an edit starts a new record. True for the first sort.
static bool name_level(const Opened *opened, const Library *library, Attempt *attempt) {
    if (opened->shipped >= 0 && (!opened->is_altered || is_only_reseeded(opened, library))) {
        snprintf(attempt->level, sizeof attempt->level, "%s",
                 library_scene(library, opened->shipped)->name);
        return true;
    }
    snprintf(attempt->level, sizeof attempt->level, "%s/#%016" PRIx64,
             opened->replay.document->kind->name, hash_text(opened->replay.document));
    return false;
}

// An endless run that scored nothing is no record.
static bool has_points(const Verdict *verdict) {
    return verdict->keeps_score && verdict->score > 0;
}

static LevelEvent conclude(Session *session, const Library *library, Records *records,
                           Notice *notice) {
    const Sim *sim = session->timeline.sim;
    Attempt *attempt = &session->attempt;
    bool won = sim->core->status == STATUS_WON;
    bool is_shipped = name_level(&session->opened, library, attempt);
    attempt->has_ended = true;
    attempt->result_wait = RESULT_DELAY;
    attempt->counts = !attempt->was_rewound && !attempt->was_slowed && !sim->core->assisted;
    // Watching a replay, or the autopilot, is not playing.
    attempt->is_cleared =
        won && (attempt->counts || (!session->opened.is_replay && !sim->core->assisted));
    attempt->is_best = false;
    attempt->unlocked = 0;
    if (attempt->is_cleared || (attempt->counts && has_points(sim->verdict))) {
        int kind = registry_index(&scene_registry, sim->kind);
        int stars = campaign_stars(library, records, kind);
        Finish finish = {attempt->level, sim->verdict, attempt->counts, is_shipped,
                         sim->document->head.seed};
        Error error;
        if (!records_add(records, &finish, &attempt->is_best, &error)) {
            notice_error(notice, &error);
        }
        attempt->unlocked = campaign_opened_since(library, records, kind, stars) + 1;
    }
    return attempt->is_best ? LEVEL_RECORD : won ? LEVEL_WON : LEVEL_LOST;
}

LevelEvent level_follow(Session *session, const Library *library, Records *records, bool running,
                        double seconds, Notice *notice) {
    const Sim *sim = session->timeline.sim;
    Attempt *attempt = &session->attempt;
    attempt->was_rewound = attempt->was_rewound || session_is_replaying(session);
    if (sim->core->status == STATUS_PLAYING) {
        attempt->was_slowed = attempt->was_slowed || (running && session->speed_steps < 0);
        attempt->has_ended = false;
        attempt->result_wait = 0;
    } else if (running && !attempt->has_ended) {
        return conclude(session, library, records, notice);
    } else if (running && attempt->result_wait > 0) {
        attempt->result_wait -= seconds;
        return attempt->result_wait <= 0 ? LEVEL_RESULT_DUE : LEVEL_NOTHING;
    }
    return LEVEL_NOTHING;
}

LevelRemark level_remark(const Session *session, const Records *records) {
    const Attempt *attempt = &session->attempt;
    const Verdict *verdict = session->timeline.sim->verdict;
    const Best *best = records_find(records, attempt->level);
    LevelRemark remark = {""};
    if (verdict->status != STATUS_WON && !has_points(verdict)) {
        return remark;
    }
    if (!attempt->counts && attempt->is_cleared) {
        snprintf(remark.text, sizeof remark.text,
                 "Cleared with %s: you keep the stars, but it sets no record.",
                 attempt->was_rewound ? "rewind" : "slow motion");
    } else if (!attempt->counts) {
        snprintf(remark.text, sizeof remark.text, "A replay, or a run with help, sets no record.");
    } else if (attempt->is_best || !best || !best->score_text) {
        snprintf(remark.text, sizeof remark.text, "This is your best yet.");
    } else {
        snprintf(remark.text, sizeof remark.text, "Your best: %.64s", best->score_text);
    }
    return remark;
}
