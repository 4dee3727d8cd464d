// The `goal` of a laser level, and how far the player has come with it. Units are metres and
// seconds, except for the timers in Progress, which count ticks.
#pragma once

#include "parts/goal.h"

enum {
    MOST_COUNTED = 1000000000, // scores and tallies stop here
    MOST_WAVES = 100,
    HITS_PER_MULTIPLIER = 6,
    MOST_MULTIPLIER = 5,
    GRACE_TICKS = 150,
    JAM_TICKS = 100
};

typedef enum EnemyType {
    ENEMY_HUNTER,
    ENEMY_GUNNER,
    ENEMY_SNIPER,
    ENEMY_WARDEN,
    ENEMY_BOSS,
    ENEMY_TYPE_COUNT
} EnemyType;

typedef struct Wave {
    int32_t rocks, mines, pods;
    int32_t enemies[ENEMY_TYPE_COUNT];
    double radius, speed, seconds;
} Wave;

typedef struct LaserGoal {
    List waves, marks;
    int32_t lives, shots, sight, drop_every, power_every;
    int32_t two_stars, three_stars;
    double heat, cooling;
    double split, toughness;
    bool endless, won;
    bool has_shots, has_sight, has_drop_every, has_two_stars, has_three_stars, has_split;
} LaserGoal;

// Both the state and its record in a saved file.
NO_PADDING_BEGIN
typedef struct Progress {
    double heat; // the gun jams at 1
    int32_t score, shots, lives_lost;
    int32_t wave;    // how many have arrived
    int32_t clock;   // until the next wave comes, ready or not
    int32_t lull;    // since the stage was cleared
    int32_t grace;   // while the ship cannot be hurt
    int32_t jam;     // until the gun fires again
    int32_t charges; // piercing shots in hand
    int32_t streak;  // hits toward the multiplier
    int32_t combo;   // rocks broken since the last shot was fired
    int32_t dust;    // smallest rocks destroyed since a crystal last dropped
} Progress;
NO_PADDING_END

extern const FieldTable laser_goal_table, laser_progress_table;

Marks laser_marks(const LaserGoal *goal);

static inline int wave_enemies(const Wave *wave) {
    int count = 0;
    for (int type = 0; type < ENEMY_TYPE_COUNT; type++) {
        count += wave->enemies[type];
    }
    return count;
}

static inline int progress_multiplier(const Progress *progress) {
    return 1 + progress->streak / HITS_PER_MULTIPLIER;
}

// For tallies that a file may start anywhere in their range.
static inline void tally_add(int32_t *tally, int amount) {
    *tally = int_min(*tally + amount, MOST_COUNTED);
}

#define LASER_COUNTERS (1U << COUNTER_POINTS | 1U << COUNTER_SHOTS | 1U << COUNTER_LIVES_LOST)
