/* A DE-9 socket's lines, and which of them each pad uses for what. */
#pragma once
#include "inline.h"
#include <stdbool.h>
#include <stdint.h>

typedef uint16_t Lines; /* bit 0 is pin 1; a set bit is a low line */

#define DE9_PINS 9
#define LINE(pin) ((Lines)1 << ((pin) - 1))

#define II_COMMON LINE(5)
#define FLASHBACK_COMMON LINE(3)
#define KEYPAD_COMMON LINE(5)
#define STICK_COMMON LINE(8)

#define DIRECTION_LINES (LINE(1) | LINE(2) | LINE(3) | LINE(4))
#define LEFT_LINE LINE(3)
#define FIRE_LINE LINE(6)
#define COLECO_LINES (DIRECTION_LINES | FIRE_LINE)
#define SPINNER_LINES (LINE(7) | LINE(9))

/* What followed each of the three commons low in one scan. */
typedef struct {
    Lines with3, with5, with8;
} LineSample;

INLINE bool samples_are_equal(const LineSample *a, const LineSample *b) {
    return a->with3 == b->with3 && a->with5 == b->with5 && a->with8 == b->with8;
}

INLINE bool sample_is_within(const LineSample *part, const LineSample *whole) {
    return !((part->with3 & ~whole->with3) | (part->with5 & ~whole->with5) |
             (part->with8 & ~whole->with8));
}

/* As a statement, this is two instructions on an AVR. */
#define TAKE_PIN(pin, bit)                                                                         \
    if (low & LINE(pin))                                                                           \
    code |= 1 << (bit)

static inline uint8_t ii_code(Lines low) {
    uint8_t code = 0;
    TAKE_PIN(4, 0);
    TAKE_PIN(3, 1);
    TAKE_PIN(2, 2);
    TAKE_PIN(1, 3);
    TAKE_PIN(9, 4);
    TAKE_PIN(8, 5);
    TAKE_PIN(7, 6);
    TAKE_PIN(6, 7);
    return code;
}

static inline uint8_t flashback_code(Lines low) {
    uint8_t code = 0;
    TAKE_PIN(1, 0);
    TAKE_PIN(8, 1);
    TAKE_PIN(4, 2);
    TAKE_PIN(9, 3);
    TAKE_PIN(5, 4);
    TAKE_PIN(6, 5);
    TAKE_PIN(7, 6);
    TAKE_PIN(2, 7);
    return code;
}
