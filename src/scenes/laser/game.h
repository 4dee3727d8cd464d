// The rules of a level: heat, score, lives, and how it ends.
#pragma once

#include "scenes/laser/scene.h"

// These may be called in any scene.
bool game_permits_shot(Sim *sim);
void game_pay_for_shot(Sim *sim);
void game_note_aim(Sim *sim, bool has_hit);
void game_award(Sim *sim, int points, Vec2 pos);
void game_note_rock(Sim *sim, Vec2 pos);
void game_lose_life(Sim *sim, const char *cause);

// A blow to the ship, which its grace or its shield may take.
void game_hurt_ship(Sim *sim, const char *cause);

// These need a goal.
void game_award_lives(Sim *sim); // for those left at the end
void game_judge(Sim *sim, bool is_clear);
void game_end(Sim *sim, const char *cause); // with a loss, unless an endless run has earned a star
void game_report(const Laser *laser, JsonWriter *json);
