// Rides an orbit level by best-first search over landings. From each it tries every moment to
// reverse and to let go, and takes only chances that last long enough for a player to take them.
#include "scenes/orbit/orbit.h"
#include "scenes/orbit/scene.h"
#include "solvers.h"

#include <stdlib.h>

enum {
    REACTION = 12, // ticks before the first key after a landing, and between keys
    STRIDE = 2,    // ticks between tries
    NARROWEST = 3, // tries in a row that must end alike
    LONGEST_HOLD = 320,
    LONGEST_FLIGHT = 420,
    LIKE_TICKS = 30, // landings that are alike and nearer than this count as one
    MOST_ALIKE = 4,
    MOST_LANDINGS = 20000,
    STAR_TICKS = 100 // a guess at what each star will take
};

static const int reversals[] = {-1, REACTION, 36, 60, 90, 120};

// What a flight came to. Ring -1 is a crash.
typedef struct Outcome {
    int ring;
    uint64_t stars; // a hash of which have been taken
} Outcome;

typedef struct Landing {
    Outcome outcome;
    int64_t tick, cost;
    Plan plan;
    void *snapshot; // NULL once it has been tried
} Landing;

typedef struct Search {
    Sim *sim;
    Landing landings[MOST_LANDINGS];
    int count, most_alike;
    Plan *winner;
} Search;

static const Orbit *orbit_of(const Sim *sim) {
    return sim->scene;
}

static bool is_in(const Sim *sim, RidePhase phase) {
    return sim->core->status == STATUS_PLAYING && orbit_of(sim)->ride->state->phase == (int)phase;
}

static Outcome fly(Plan *plan, Sim *sim) {
    const Orbit *orbit = orbit_of(sim);
    plan_perform(plan, sim, action_plain(ORBIT_RELEASE));
    for (int i = 0; i < LONGEST_FLIGHT && is_in(sim, RIDE_FLYING); i++) {
        sim_step(sim);
    }
    const Clockwork *clockwork = orbit->clockwork;
    size_t stars = orbit->climb ? 0 : (size_t)(clockwork->first_hazard - clockwork->first_star);
    return (Outcome){orbit->ride->state->phase == RIDE_HOLDING ? orbit->ride->state->ring : -1,
                     hash_bytes(0, clockwork->taken, stars)};
}

static bool are_alike(Outcome a, Outcome b) {
    return a.ring == b.ring && a.stars == b.stars;
}

// One tick on the ring, `held` ticks after landing.
static void hold(Plan *plan, Sim *sim, int held, int reversal) {
    if (held == reversal) {
        plan_perform(plan, sim, action_plain(ORBIT_REVERSE));
    }
    sim_step(sim);
}

static bool is_new(const Search *search, Outcome outcome, int64_t tick) {
    int earlier = 0;
    for (const Landing *old = search->landings; old < search->landings + search->count; old++) {
        if (are_alike(old->outcome, outcome) && old->tick <= tick) {
            earlier += tick - old->tick < LIKE_TICKS ? MOST_ALIKE : 1;
        }
    }
    return earlier < search->most_alike;
}

// An endless run ends only with the last life, so once it has three stars the rider gives up.
static void give_up_if_done(Plan *plan, Sim *sim) {
    const Orbit *orbit = orbit_of(sim);
    Marks marks = clockwork_marks(orbit->clockwork->keys);
    Counters counters = {{[COUNTER_POINTS] = orbit->climb->state->score}};
    while (goal_stars(&marks, &counters) == MOST_STARS && sim->core->status == STATUS_PLAYING) {
        if (is_in(sim, RIDE_HOLDING)) {
            plan_perform(plan, sim, action_plain(ORBIT_RELEASE));
            plan_perform(plan, sim, action_plain(ORBIT_RECALL));
        }
        sim_step(sim);
    }
}

static void branch(Search *search, const Landing *from, int reversal, int release) {
    Sim *sim = search->sim;
    const Orbit *orbit = orbit_of(sim);
    Landing landing = {0};
    plan_copy(&landing.plan, &from->plan);
    store_restore(sim->store, from->snapshot);
    for (int held = 0; held < release; held++) {
        hold(&landing.plan, sim, held, reversal);
    }
    landing.outcome = fly(&landing.plan, sim);
    if (orbit->climb) {
        landing.outcome.stars = (uint64_t)climb_rung_of(orbit->climb, landing.outcome.ring);
        give_up_if_done(&landing.plan, sim);
    }
    landing.tick = landing.plan.ticks = sim->core->tick;
    if (level_stars(sim) == MOST_STARS &&
        (search->winner->ticks == 0 || landing.tick < search->winner->ticks)) {
        plan_copy(search->winner, &landing.plan);
    }
    double par = orbit->climb ? INFINITY : orbit->clockwork->keys->goal.par;
    if (sim->core->status != STATUS_PLAYING || sim_time(sim) > par ||
        search->count == MOST_LANDINGS || !is_new(search, landing.outcome, landing.tick)) {
        list_free(&landing.plan.actions);
        return;
    }
    landing.cost =
        landing.tick - (orbit->climb ? orbit->climb->state->score
                                     : STAR_TICKS * clockwork_stars_taken(orbit->clockwork));
    landing.snapshot = level_snapshot(sim);
    search->landings[search->count++] = landing;
}

static void explore(Search *search, const Landing *from, int reversal) {
    Sim *sim = search->sim;
    Outcome outcomes[LONGEST_HOLD / STRIDE];
    int count = 0, first = int_max(reversal, 0) + REACTION;
    store_restore(sim->store, from->snapshot);
    for (int held = 0; held < LONGEST_HOLD && is_in(sim, RIDE_HOLDING); held++) {
        if (held >= first && (held - first) % STRIDE == 0) {
            void *snapshot = level_snapshot(sim);
            outcomes[count++] = fly(NULL, sim);
            store_restore(sim->store, snapshot);
            free(snapshot);
        }
        hold(NULL, sim, held, reversal);
    }
    for (int start = 0, end = 0; start < count; start = end) {
        while (end < count && are_alike(outcomes[start], outcomes[end])) {
            end++;
        }
        if (outcomes[start].ring >= 0 && end - start >= NARROWEST) {
            branch(search, from, reversal, first + STRIDE * ((start + end - 1) / 2));
        }
    }
}

static Landing *cheapest(Search *search) {
    Landing *best = NULL;
    for (Landing *at = search->landings; at < search->landings + search->count; at++) {
        best = at->snapshot && (!best || at->cost < best->cost) ? at : best;
    }
    return best;
}

static bool ride(const Document *level, int most_alike, Plan *plan) {
    static Search search;
    search.sim = level_begin(level);
    search.most_alike = most_alike;
    search.winner = plan;
    search.landings[0] = (Landing){{-1}, .snapshot = level_snapshot(search.sim)};
    search.count = 1;
    plan->ticks = 0;
    for (Landing *from = cheapest(&search); from && plan->ticks == 0; from = cheapest(&search)) {
        for (int i = 0; i < COUNT_OF(reversals); i++) {
            explore(&search, from, reversals[i]);
        }
        free(from->snapshot);
        from->snapshot = NULL;
    }
    for (int i = 0; i < search.count; i++) {
        free(search.landings[i].snapshot);
        list_free(&search.landings[i].plan.actions);
    }
    sim_destroy(search.sim);
    return plan->ticks > 0;
}

bool rider_solve(const Document *level, Plan *plan) {
    for (int alike = 1; level->kind == &orbit_kind && alike <= MOST_ALIKE; alike *= 2) {
        if (ride(level, alike, plan)) {
            return true;
        }
    }
    return false;
}
