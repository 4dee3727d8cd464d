#include "app/game/sounds.h"

#include "formats/sound_file.h"

#define USUAL_SIZE 0.06 // of the picture's height
#define WIDEST_PAN 0.7  // a sound in one ear alone is tiring
#define REST_AFTER 4.0

bool sounds_start(Sounds *sounds, const Library *library, Error *error) {
    *sounds = (Sounds){0};
    Text path = {0};
    library_asset(library, "sounds.json", &path);
    bool loaded = sound_bank_load(text_string(&path), &sounds->bank, error);
    text_free(&path);
    if (!loaded) {
        sound_bank_free(&sounds->bank);
        sounds->bank = (SoundBank){0};
    }
    speaker_start(&sounds->speaker, &sounds->bank);
    return loaded;
}

void sounds_free(Sounds *sounds) {
    speaker_rest(&sounds->speaker);
    sound_bank_free(&sounds->bank);
}

Note sounds_note_of(const Cue *cue, const Camera *camera, Vec2 picture) {
    static const SoundId sound_of[] = {
        [CUE_IMPACT] = SOUND_IMPACT,   [CUE_BEAM] = SOUND_BEAM,       [CUE_LAUNCH] = SOUND_LAUNCH,
        [CUE_BURST] = SOUND_BURST,     [CUE_SPLASH] = SOUND_SPLASH,   [CUE_APPEAR] = SOUND_APPEAR,
        [CUE_BOLT] = SOUND_BOLT,       [CUE_POWER] = SOUND_POWER,     [CUE_ALARM] = SOUND_ALARM,
        [CUE_CHIME] = SOUND_CHIME,     [CUE_REWARD] = SOUND_REWARD,   [CUE_BEEP] = SOUND_BEEP,
        [CUE_DENIED] = SOUND_DENIED,   [CUE_KNOCK] = SOUND_IMPACT,    [CUE_THUD] = SOUND_THUD,
        [CUE_CLANG] = SOUND_CLANG,     [CUE_SNAP] = SOUND_SNAP,       [CUE_BOOM] = SOUND_BOOM,
        [CUE_CRUMBLE] = SOUND_CRUMBLE, [CUE_WHISTLE] = SOUND_WHISTLE, [CUE_COIN] = SOUND_COIN,
        [CUE_VOICE] = SOUND_VOICE};
    _Static_assert(COUNT_OF(sound_of) == CUE_TYPE_COUNT, "each cue has a sound");
    Note note = {sound_of[cue->type], cue->strength, .size = 1};
    if (cue->type == CUE_CHIME) {
        return (Note){SOUND_CHIME, .strength = 1, .size = 1, .revs = cue->strength};
    }
    // These speak to the player, from no place.
    if (cue->type == CUE_BEEP || cue->type == CUE_DENIED || picture.x <= 0 || picture.y <= 0) {
        return note;
    }
    Vec2 pixel = camera_to_screen(camera, cue->pos);
    Vec2 place = vec2(2 * pixel.x / picture.x - 1, 2 * pixel.y / picture.y - 1);
    double remoteness = scalar_max(1, scalar_max(fabs(place.x), fabs(place.y)));
    note.strength /= remoteness * remoteness;
    note.pan = WIDEST_PAN * scalar_clamp(place.x, -1, 1);
    note.size = cue->size > 0 ? cue->size * camera->scale / (USUAL_SIZE * picture.y) : 1;
    return note;
}

static void play_cues(Speaker *speaker, Game *game, Timeline *timeline) {
    const Cues *cues = timeline->sim->cues;
    Vec2 picture = game->viewport.size;
    for (int64_t n = cues->total - timeline_take_cues(timeline); n < cues->total; n++) {
        Note note = sounds_note_of(&cues->recent[n % CUE_HISTORY], &game->viewport.camera, picture);
        note.size /= exp2(game_session(game)->lens.zoom_steps); // a closer look changes no pitch
        speaker_play(speaker, note);
    }
}

static void play_hum(Speaker *speaker, Hum hum) {
    speaker_play(speaker, (Note){SOUND_ENGINE, hum.engine, .size = 1, .revs = hum.revs});
    speaker_play(speaker, (Note){SOUND_SKID, hum.skid, .size = 1});
    speaker_play(speaker, (Note){SOUND_THRUST, hum.thrust, .size = 1});
    speaker_play(speaker, (Note){SOUND_MOTOR, hum.motor, .size = 1, .revs = hum.motor_revs});
}

void sounds_follow(Sounds *sounds, Game *game, bool shown, double now) {
    Speaker *speaker = &sounds->speaker;
    const Sim *sim = game_session(game)->timeline.sim;
    bool running = shown && game_is_running(game);
    speaker_set_volume(speaker,
                       game->settings.preferences.mute ? 0 : game->settings.preferences.volume);
    if (game->has_chime) {
        speaker_play(speaker,
                     (Note){game->chime, .strength = 1, .size = 1, .revs = game->chime_revs});
        game->has_chime = false;
    }
    // Behind a result, only the replay's first showing is heard.
    Finale *finale = &game_session(game)->finale;
    if (finale->showings == 0) {
        play_cues(speaker, game, &game_session(game)->timeline);
    } else {
        timeline_take_cues(&game_session(game)->timeline);
    }
    if (finale->showings == 1) {
        play_cues(speaker, game, &finale->spare);
    }
    play_hum(speaker,
             running && finale->showings == 0 && sim->kind->hum ? sim->kind->hum(sim) : (Hum){0});
    // Closing the device would cost a running scene a frame.
    if (!speaker_settle(speaker) || running) {
        sounds->last_busy = now;
    } else if (now - sounds->last_busy >= REST_AFTER) {
        speaker_rest(speaker);
    }
}

double sounds_idle_seconds(const Sounds *sounds) {
    return sounds->speaker.device ? REST_AFTER / 2 : INFINITY;
}
