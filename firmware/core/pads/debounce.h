/* Eight contacts, each closed at first sight and open only once it has stayed open.
 *
 * Bounce shorter than the release time therefore never shows, and while a control goes down or
 * comes up its set of closed lines only grows or only shrinks. */
#pragma once
#include "ticks.h"

typedef struct {
    uint8_t closed;
    uint8_t opening; /* those closed lines that were open when last seen */
    uint16_t opened_at[8];
} Debounce;

uint8_t debounce_openings(Debounce *lines, uint8_t opening);

/* Returns the closed lines. */
INLINE uint8_t debounce(Debounce *lines, uint8_t seen) {
    uint8_t opening = lines->closed & ~seen;
    if (opening)
        opening = debounce_openings(lines, opening);
    lines->opening = opening;
    return lines->closed = seen | opening;
}

/* How long some debounced lines have stood as they are, given how long they had before. */
INLINE uint16_t age_of_lines(uint16_t age, uint8_t before, uint8_t now) {
    if ((uint8_t)(now & ~before))
        return 0;
    /* A line that is let go really opened a release time ago. */
    return now == before ? age : shorter(age, timing.release);
}

INLINE bool all_closed(uint8_t closed, uint8_t lines) {
    return (closed & lines) == lines;
}
