/* Decodes an Intellivision pad's eight lines.
 *
 * Keys, side buttons and the disc share the lines, so half of one control is often the whole of
 * another. On an even pad, lines that close in one scan are one control and are believed at first
 * sight. Anything else that may be a half waits for the hold time, which outlasts the pad's skew.
 */
#pragma once
#include "debounce.h"
#include "hold.h"
#include "pad.h"

typedef enum {
    STEERING, /* no column is closed, so the pad is idle or only the disc is down */
    DECIDING, /* a column has closed: it is a key's, or half of a side button */
    FIRING,   /* a side button is held, with or without the disc */
    TYPING,   /* a key is held, and the disc is not reported */
    MUDDLED,  /* the closed columns name nothing yet, or are left from a release */
    PAUSED,   /* the chord has been held, and its keys must not type themselves */
} IntellivisionState;

/* How long ago each thing happened. */
typedef struct {
    uint16_t disc_moved, disc_landed;
    uint16_t columns_moved, column_closed;
    uint16_t key_ended;
    uint16_t tap_began;
} IntellivisionAges;

typedef struct {
    IntellivisionState state;
    Debounce lines;
    uint8_t gained; /* the lines that closed in this update */
    uint8_t known;  /* the lines that what has been reported accounts for */

    uint8_t disc, side; /* the lines of each that is held */
    uint16_t keys;      /* one bit a key */

    /* What the other lines seem to spell. If one ends before it is believed, it was a tap. */
    uint8_t likely_key, likely_disc;
    uint8_t tapped_key, tapped_disc;

    uint16_t key_skew; /* of the key that is going down from idle */
    uint16_t wait;     /* the hold time in force */
    IntellivisionAges age;
    Hold hold;
} Intellivision;

/* Starts afresh on a code that has already stood for the hold time. It keeps what was learned. */
void intellivision_adopt(Intellivision *pad, uint8_t code);

/* `fixed_hold` is in ticks, or 0 to use the learned one. */
void intellivision_update(Intellivision *pad, uint8_t seen, uint16_t fixed_hold);

/* After each update, once its report has gone: lets a new key's skew change the hold time. */
void intellivision_learn(Intellivision *pad);

void intellivision_state(const Intellivision *pad, PadState *state);
