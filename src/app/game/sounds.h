// What the player hears: the scene's cues and hums, and the interface's sounds. Times are seconds.
// A Sounds must not move, and must be freed before the window closes.
#pragma once

#include "app/game/game.h"
#include "platform/speaker.h"

typedef struct Sounds {
    SoundBank bank;
    Speaker speaker;
    double last_busy; // when something last sounded, or the scene ran
} Sounds;

// With a bad sound file it gives the error, and is silent but still usable. Free it either way.
bool sounds_start(Sounds *sounds, const Library *library, Error *error);
void sounds_free(Sounds *sounds);

// Once a frame: plays the game's chime, and what its scene has done since the last call, at the
// volume of its preferences. A game that is not `shown` stands still.
void sounds_follow(Sounds *sounds, Game *game, bool shown, double now);

// How long the caller may sleep before it calls sounds_follow again.
double sounds_idle_seconds(const Sounds *sounds);

// How a cue sounds from where it is in a picture of this size, in pixels.
Note sounds_note_of(const Cue *cue, const Camera *camera, Vec2 picture);
