#include "scenes/laser/endless.h"

enum {
    HARDEST_WAVE = 30
};

// What each enemy takes of a wave's budget, and the first wave that may have it.
static const struct {
    int cost, debut;
} recruits[] = {[ENEMY_HUNTER] = {1, 0},
                [ENEMY_GUNNER] = {2, 1},
                [ENEMY_SNIPER] = {3, 3},
                [ENEMY_WARDEN] = {3, 5}};

// Hail, rocks or boulders. The larger are fewer and slower.
static void add_rocks(Wave *wave, int level, Random *random) {
    static const struct {
        double radius, count, pace;
    } sorts[] = {{0.9, 5, 1.3}, {1.6, 3, 1}, {2.3, 1.6, 0.8}};
    int sort = random_below(random, COUNT_OF(sorts));
    wave->radius = sorts[sort].radius;
    wave->rocks = (int)(sorts[sort].count * (1 + 0.07 * level) + 0.5);
    wave->speed = sorts[sort].pace * (2 + 0.1 * level);
}

static void add_enemies(Wave *wave, int level, int budget, Random *random) {
    for (int type = 0; type < COUNT_OF(recruits); type++) {
        wave->enemies[type] = recruits[type].debut == level;
        budget -= wave->enemies[type] * recruits[type].cost;
    }
    while (budget > 0) {
        int type = random_below(random, COUNT_OF(recruits));
        if (recruits[type].debut <= level && recruits[type].cost <= budget) {
            wave->enemies[type]++;
            budget -= recruits[type].cost;
        }
    }
}

Wave endless_wave(double seed, int number) {
    Random random = random_seeded(hash_mix((uint64_t)(int64_t)seed) + (uint64_t)number);
    int level = int_min(number, HARDEST_WAVE);
    Wave wave = {.seconds = 24};
    add_rocks(&wave, level, &random);
    if (number % ENDLESS_BOSS_EVERY == ENDLESS_BOSS_EVERY - 1) {
        wave.enemies[ENEMY_BOSS] = level < 3 * ENDLESS_BOSS_EVERY - 1 ? 1 : 2;
        wave.rocks /= 2;
        wave.seconds = 60;
    } else {
        add_enemies(&wave, level, 2 + 3 * level / 2, &random);
        wave.mines = number > 1 ? random_below(&random, 2) : 0;
    }
    return wave;
}
