// The computer's aim. It is told where its last shot fell and what the wind gauge reads, and
// nothing of gravity, drag or the ground, so it cannot solve a flight: it can only correct one.
#pragma once

#include "base/random.h"
#include "parts/cannon.h"

typedef enum Player {
    PLAYER_PERSON,
    PLAYER_RECRUIT,
    PLAYER_GUNNER,
    PLAYER_VETERAN
} Player;

NO_PADDING_BEGIN
// What anyone could see of a shot.
typedef struct Sighting {
    Vec2 fall;
    double seconds; // 0 before the first shot
    double wind;
} Sighting;
NO_PADDING_END

// `cannon` stands as it did for the shot that was seen. Gives it aimed for the next.
Cannon gunner_aim(Player player, Cannon cannon, const Sighting *seen, Vec2 target, double wind,
                  double top_power, Random *random);
