// libFuzzer's way in. CAROM_READER names the reader; `scripts/fuzz` sets it.
#include "fuzz/exercise.h"
#include "fuzz/mutate.h"

#include <stdlib.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);

static Reader chosen_reader(void) {
    const char *name = getenv("CAROM_READER");
    int reader = 0;
    while (reader < READER_COUNT && !(name && strcmp(name, reader_names[reader]) == 0)) {
        reader++;
    }
    require(reader < READER_COUNT, "CAROM_READER must name a reader, such as scene");
    return (Reader)reader;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    reader_try(chosen_reader(), bytes, size);
    return 0;
}

// Half the changes are libFuzzer's own, to the bytes.
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed) {
    Random random = random_seeded(seed);
    Source source = {0};
    Text changed = {0};
    Error error;
    bool mutated = random_below(&random, 2) == 0 &&
                   source_from_bytes(&source, "input", bytes, size, &error) &&
                   mutate(chosen_reader(), &source, &random, &changed) && changed.length <= most;
    if (mutated) {
        size = changed.length;
        memcpy(bytes, text_string(&changed), size);
    }
    text_free(&changed);
    source_free(&source);
    return mutated ? size : LLVMFuzzerMutate(bytes, size, most);
}
