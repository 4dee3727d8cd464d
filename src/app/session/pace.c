#include "app/session/pace.h"

#include "base/scalar.h"

#include <stdbool.h>

#define SPELL_SECONDS 0.5
#define SLOW_SHARE 0.9

enum {
    SPELL_FRAMES = 2,
    SPELLS_TO_TELL = 2 // one stall spoils only one
};

void pace_note_frame(Pace *pace, double seconds, double wanted, double done) {
    pace->seconds += seconds;
    pace->wanted += wanted;
    pace->done += done;
    if (++pace->frames < SPELL_FRAMES || pace->seconds < SPELL_SECONDS) {
        return;
    }
    // Up to a tick is still owed, which counts for much in slow motion.
    bool is_slow = pace->done + 1 < SLOW_SHARE * pace->wanted;
    *pace = (Pace){.slow_spells = is_slow ? int_min(pace->slow_spells + 1, SPELLS_TO_TELL) : 0,
                   .share = is_slow ? pace->done / pace->wanted : 1};
}

double pace_slow_share(const Pace *pace) {
    return pace->slow_spells == SPELLS_TO_TELL ? scalar_max(pace->share, 0.01) : 0;
}
