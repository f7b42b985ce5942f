/* Eight contacts, each closed at first sight and open only after 5 to 6 ms of being open.
 *
 * Bounce of up to 4 ms therefore never shows, and while a control goes down or comes up its set of
 * closed lines only grows or only shrinks. */
#pragma once
#include "ticks.h"

#define DEBOUNCE_TICKS TICKS_OF_MS(5)

typedef struct {
    uint8_t closed;
    uint8_t ones, twos, fours; /* beats that each line has been open, one bit of the count a byte */
} Debounce;

static inline uint8_t debounce(Debounce *lines, uint8_t seen, const Moment *moment) {
    lines->closed |= seen;
    uint8_t opening = lines->closed & ~seen;
    uint8_t ones = lines->ones & opening;
    uint8_t twos = lines->twos & opening;
    uint8_t fours = lines->fours & opening;
    if (moment->beat) {
        fours |= twos & ones;
        twos ^= ones;
        ones ^= opening;
        lines->closed &= ~(fours & twos);
    }
    uint8_t counting = lines->closed;
    lines->ones = ones & counting;
    lines->twos = twos & counting;
    lines->fours = fours & counting;
    return lines->closed;
}

/* Debounced lines that also know how long the contacts have stood as they are. */
typedef struct {
    Debounce lines;
    uint16_t age;
} Code;

static inline uint8_t code_update(Code *code, uint8_t seen, const Moment *moment) {
    uint8_t before = code->lines.closed;
    uint8_t closed = debounce(&code->lines, seen, moment);
    code->age = aged(code->age, moment);
    if (closed & ~before)
        code->age = 0;
    else if (closed != before && code->age > DEBOUNCE_TICKS)
        code->age = DEBOUNCE_TICKS; /* the line really opened that long ago */
    return closed;
}

static inline bool code_has_stood(const Code *code, uint8_t seen, uint16_t ticks) {
    return code->age >= ticks && seen == code->lines.closed;
}

static inline bool all_closed(uint8_t closed, uint8_t lines) {
    return (closed & lines) == lines;
}
