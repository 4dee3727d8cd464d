#include "app/session/slowdown.h"

#include "base/scalar.h"

#include <stdbool.h>

#define SPELL_SECONDS 0.5
#define SLOW_SHARE 0.9

enum {
    SPELL_FRAMES = 2,
    SPELLS_TO_TELL = 2 // one stall spoils only one
};

void slowdown_note_frame(Slowdown *slowdown, double seconds, double wanted, double done) {
    slowdown->seconds += seconds;
    slowdown->wanted += wanted;
    slowdown->done += done;
    if (++slowdown->frames < SPELL_FRAMES || slowdown->seconds < SPELL_SECONDS) {
        return;
    }
    // Up to a tick is still owed, which counts for much in slow motion.
    bool is_slow = slowdown->done + 1 < SLOW_SHARE * slowdown->wanted;
    *slowdown =
        (Slowdown){.slow_spells = is_slow ? int_min(slowdown->slow_spells + 1, SPELLS_TO_TELL) : 0,
                   .share = is_slow ? slowdown->done / slowdown->wanted : 1};
}

double slowdown_share(const Slowdown *slowdown) {
    return slowdown->slow_spells == SPELLS_TO_TELL ? scalar_max(slowdown->share, 0.01) : 0;
}
