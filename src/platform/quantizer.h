// Chooses up to 255 colours to stand for many, by splitting the group with the most error in two
// until there are enough. Pixels are 0x..RRGGBB.
#pragma once

#include <stdint.h>

enum {
    QUANTIZER_COLORS = 255
};

typedef struct Quantizer Quantizer;

// NULL when memory runs out.
Quantizer *quantizer_create(void);
void quantizer_destroy(Quantizer *quantizer);

// Forgets the pixels that it has counted.
void quantizer_clear(Quantizer *quantizer);
void quantizer_count(Quantizer *quantizer, uint32_t pixel);

// Gives the number of colours.
int quantizer_choose(Quantizer *quantizer, uint32_t colors[QUANTIZER_COLORS]);

// Which of them stands for a pixel that was counted.
int quantizer_index(const Quantizer *quantizer, uint32_t pixel);
