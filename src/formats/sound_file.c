#include "formats/sound_file.h"

#include "formats/record_read.h"
#include "sim/record.h"

static const char *const sound_names[SOUND_COUNT] = {
    [SOUND_IMPACT] = "impact",
    [SOUND_BEAM] = "beam",
    [SOUND_LAUNCH] = "launch",
    [SOUND_BURST] = "burst",
    [SOUND_SPLASH] = "splash",
    [SOUND_APPEAR] = "appear",
    [SOUND_BOLT] = "bolt",
    [SOUND_POWER] = "power",
    [SOUND_ALARM] = "alarm",
    [SOUND_CHIME] = "chime",
    [SOUND_REWARD] = "reward",
    [SOUND_BEEP] = "beep",
    [SOUND_DENIED] = "denied",
    [SOUND_THUD] = "thud",
    [SOUND_CLANG] = "clang",
    [SOUND_SNAP] = "snap",
    [SOUND_BOOM] = "boom",
    [SOUND_CRUMBLE] = "crumble",
    [SOUND_WHISTLE] = "whistle",
    [SOUND_COIN] = "coin",
    [SOUND_VOICE] = "voice",
    [SOUND_MENU_MOVE] = "menu_move",
    [SOUND_MENU_CHOOSE] = "menu_choose",
    [SOUND_WIN] = "win",
    [SOUND_LOSE] = "lose",
    [SOUND_RECORD] = "record",
    [SOUND_STAR] = "star",
    [SOUND_ENGINE] = "engine",
    [SOUND_SKID] = "skid",
    [SOUND_THRUST] = "thrust",
    [SOUND_MOTOR] = "motor",
};

static const char *const wave_names[] = {"sine", "triangle", "saw", "rumble", "hiss", NULL};

static const Field layer_rows[] = {
    {KEY(SoundLayer, wave), AS_CHOICE(wave_names),
     .help = "A tone, or noise below or at the pitch"},
    {KEY(SoundLayer, pitch), AS_NUMBER(10, 12000, "Hz"), .initial = {440},
     .help = "The pitch at which it starts"},
    {KEY(SoundLayer, bend), AS_NUMBER(-8, 8, "octaves"), .help = "How far the pitch then slides"},
    {KEY(SoundLayer, glide), AS_NUMBER(0.001, 5, "s"), .initial = {0.1},
     .help = "The time constant of the slide"},
    {KEY(SoundLayer, brightness), AS_NUMBER(1, 64, NULL), .initial = {6},
     .help = "The harmonic above which a triangle or saw is muffled"},
    {KEY(SoundLayer, focus), AS_NUMBER(0.5, 50, NULL), .initial = {1},
     .help = "A hiss's pitch over its bandwidth"},
    {KEY(SoundLayer, gain), AS_NUMBER(0, 1, NULL), .initial = {1}, .help = "Its amplitude"},
    {KEY(SoundLayer, hardness), AS_NUMBER(0, 4, NULL), .initial = {0.7},
     .help = "Amplitude goes as strength to this power"},
    {KEY(SoundLayer, delay), AS_NUMBER(0, 5, "s"), .help = "The wait before it starts"},
    {KEY(SoundLayer, attack), AS_NUMBER(0.001, 5, "s"), .initial = {0.003},
     .help = "The time that it takes to swell"},
    {KEY(SoundLayer, decay), AS_NUMBER(0.01, 5, "s"), .initial = {0.2},
     .help = "The time that it then takes to fall by 60 dB and end"},
    {KEY(SoundLayer, flutter), AS_NUMBER(0, 1, NULL),
     .help = "The share of its amplitude that comes and goes"},
    {KEY(SoundLayer, flutter_rate), AS_NUMBER(0.1, 100, "Hz"), .initial = {10},
     .help = "How often it does"},
};
static const FieldTable layer_table = {"layer", TABLE_OF(SoundLayer, layer_rows)};

static const Field sound_rows[] = {
    {KEY(Sound, gain), AS_NUMBER(0, 1, NULL), .initial = {0.25}, .help = "Scales every layer"},
    {KEY(Sound, by_size), AS_NUMBER(0, 2, "octaves"), .help = "The drop for twice the size"},
    {KEY(Sound, by_revs), AS_NUMBER(0, 4, "octaves"), .help = "The rise at full revs"},
    {KEY(Sound, scatter), AS_NUMBER(0, 1, "octaves"), .help = "The most that chance moves it"},
    {KEY(Sound, gap), AS_NUMBER(0.01, 5, "s"), .initial = {0.04},
     .help = "Only a much stronger one may follow sooner than this"},
    {KEY(Sound, crowding), AS_NUMBER(0, 4, NULL), .initial = {0.3},
     .help = "How much recent ones quieten the next"},
    {KEY(Sound, layers), AS_LIST(layer_table, SOUND_MAX_LAYERS), .help = "Played together"},
};
static const FieldTable sound_table = {"sound", TABLE_OF(Sound, sound_rows)};

static int most_layers(const void *context, const char *key) {
    (void)context;
    (void)key;
    return SOUND_MAX_LAYERS;
}

static bool read_sounds(json_t *root, void *bank, JsonPath *path, Error *error) {
    Field rows[SOUND_COUNT];
    for (int id = 0; id < SOUND_COUNT; id++) {
        rows[id] = (Field){
            .name = sound_names[id], .offset = (size_t)id * sizeof(Sound), AS_OBJECT(sound_table)};
    }
    FieldTable table = {"sounds", TABLE_OF(SoundBank, rows)};
    record_init(&table, bank);
    return record_read(root, &(Section){&table, bank}, 1, path, error);
}

bool sound_bank_load(const char *path, SoundBank *bank, Error *error) {
    *bank = (SoundBank){0};
    return record_load(path, (JsonLimits){most_layers, NULL}, read_sounds, bank, error);
}

void sound_bank_free(SoundBank *bank) {
    for (int id = 0; id < SOUND_COUNT; id++) {
        record_free(&sound_table, &bank->of[id]);
    }
}
