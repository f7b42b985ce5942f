/* Decodes a ColecoVision or Super Action pad, or an Atari stick.
 *
 * Two keys together pull the union of their lines, which is often a third key's code. So a key
 * stays held while its lines are closed, and the next is read once it has stood alone. */
#pragma once
#include "debounce.h"
#include "lines.h"
#include "pad.h"

typedef struct {
    Debounce buttons; /* up, down, left, right, left fire, right fire */
    Code keypad;
    uint8_t key; /* the lines of the key that is held */
} Coleco;

void coleco_update(Coleco *pad, Lines stick, Lines keypad, uint16_t hold, const Moment *moment);

/* The stick half's lines that are held now. */
Lines coleco_stick_lines(const Coleco *pad);

void coleco_state(const Coleco *pad, PadState *state);
