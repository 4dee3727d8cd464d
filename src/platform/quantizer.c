#include "platform/quantizer.h"

#include <stdlib.h>

// Colours that agree in the top six bits of each channel are counted as their mean.
enum {
    BINS = 1 << 18
};

typedef struct Bin {
    uint64_t sums[3];
    uint32_t count;
    uint32_t key;
} Bin;

struct Quantizer {
    uint32_t places[BINS]; // by key: one more than the bin's place, and then than its colour's
    Bin bins[BINS];
    int count;
};

typedef struct Group {
    int begin, end; // in `bins`
    double mean[3];
    double error; // along `axis`, where it is greatest
    int axis;
} Group;

static uint32_t key_of(uint32_t pixel) {
    return (pixel >> 6 & 0x3f000) | (pixel >> 4 & 0xfc0) | (pixel >> 2 & 0x3f);
}

Quantizer *quantizer_create(void) {
    return calloc(1, sizeof(Quantizer));
}

void quantizer_destroy(Quantizer *quantizer) {
    free(quantizer);
}

void quantizer_clear(Quantizer *quantizer) {
    for (int i = 0; i < quantizer->count; i++) {
        quantizer->places[quantizer->bins[i].key] = 0;
    }
    quantizer->count = 0;
}

void quantizer_count(Quantizer *quantizer, uint32_t pixel) {
    uint32_t key = key_of(pixel);
    if (quantizer->places[key] == 0) {
        quantizer->bins[quantizer->count++] = (Bin){.key = key};
        quantizer->places[key] = (uint32_t)quantizer->count;
    }
    Bin *bin = &quantizer->bins[quantizer->places[key] - 1];
    bin->count++;
    for (int axis = 0; axis < 3; axis++) {
        bin->sums[axis] += pixel >> 8 * axis & 0xff;
    }
}

static double level_of(const Bin *bin, int axis) {
    return (double)bin->sums[axis] / bin->count;
}

static Group measure(const Bin *bins, int begin, int end) {
    Group group = {begin, end};
    for (int axis = 0; axis < 3; axis++) {
        double count = 0, sum = 0, squares = 0;
        for (int i = begin; i < end; i++) {
            count += bins[i].count;
            sum += (double)bins[i].sums[axis];
            squares += (double)bins[i].sums[axis] * level_of(&bins[i], axis);
        }
        group.mean[axis] = sum / count;
        double error = squares - sum * group.mean[axis];
        if (end - begin > 1 && error > group.error) {
            group.error = error;
            group.axis = axis;
        }
    }
    return group;
}

// Gives where the second half begins. Neither half is empty.
static int partition(Bin *bins, const Group *group) {
    int middle = group->begin;
    for (int i = group->begin; i < group->end; i++) {
        if (level_of(&bins[i], group->axis) < group->mean[group->axis]) {
            Bin lower = bins[i];
            bins[i] = bins[middle];
            bins[middle++] = lower;
        }
    }
    return middle + (middle == group->begin) - (middle == group->end);
}

int quantizer_choose(Quantizer *quantizer, uint32_t colors[QUANTIZER_COLORS]) {
    if (quantizer->count == 0) {
        return 0;
    }
    Bin *bins = quantizer->bins;
    Group groups[QUANTIZER_COLORS] = {measure(bins, 0, quantizer->count)};
    int count = 1;
    while (count < QUANTIZER_COLORS) {
        Group *worst = groups;
        for (Group *group = groups; group < groups + count; group++) {
            worst = group->error > worst->error ? group : worst;
        }
        if (worst->error == 0) {
            break;
        }
        int middle = partition(bins, worst);
        groups[count++] = measure(bins, middle, worst->end);
        *worst = measure(bins, worst->begin, middle);
    }
    for (int i = 0; i < count; i++) {
        colors[i] = 0;
        for (int axis = 0; axis < 3; axis++) {
            colors[i] |= (uint32_t)(groups[i].mean[axis] + 0.5) << 8 * axis;
        }
        for (int j = groups[i].begin; j < groups[i].end; j++) {
            quantizer->places[bins[j].key] = (uint32_t)i + 1;
        }
    }
    return count;
}

int quantizer_index(const Quantizer *quantizer, uint32_t pixel) {
    return (int)quantizer->places[key_of(pixel)] - 1;
}
