/* Decodes an Intellivision pad's eight lines.
 *
 * Keys, side buttons and the disc share the lines. A key is a row and a column, a side button is
 * two columns, and the disc uses the rows and a corner line. Half of one control is often the whole
 * of another, so a code is believed at first sight only where it cannot be such a half. Anywhere
 * else it must stand for the hold time, which outlasts a worn control's skew and bounce. */
#pragma once
#include "debounce.h"
#include "pad.h"

typedef struct {
    Code code;
    uint16_t keys;     /* one bit a key */
    uint8_t side;      /* the lines of the side button that is held */
    uint8_t disc;      /* the lines of the direction that is held */
    bool pause;        /* the chord is held now */
    bool paused;       /* it was held since the pad was last idle */
    bool used;         /* something was held since the pad was last idle */
    bool side_used;    /* a side button was held since the columns were last open */
    bool typing;       /* the lines are being read as keys */
    uint16_t deferred; /* a key that completed the pause chord, and may be just fast typing */
} Intellivision;

/* Whether one key, or the disc, a side button or both, or the pause chord makes this code. */
bool intellivision_code_is_legal(uint8_t code);

/* Starts afresh on a code that has already stood for the hold time. */
void intellivision_adopt(Intellivision *pad, uint8_t code, uint16_t hold);

void intellivision_update(Intellivision *pad, uint8_t seen, uint16_t hold, const Moment *moment);

/* Whether a wait longer than the hold time is running. */
bool intellivision_is_timing(const Intellivision *pad);

void intellivision_state(const Intellivision *pad, PadState *state);
