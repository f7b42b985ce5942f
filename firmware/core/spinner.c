#include "spinner.h"

/* A fast spinner would otherwise fill the wire, and presses would queue behind it. */
#define BEATS_BETWEEN_REPORTS 4
#define CERTAIN_STEPS 3

void spinner_update(Spinner *spinner, Lines low, bool reversed, const Moment *moment) {
    /* Gray code to a quarter turn: none, 7, both, 9. */
    uint8_t phase = (low & LINE(7) ? 1 : 0) ^ (low & LINE(9) ? 3 : 0);
    uint8_t step = (phase - spinner->phase) & 3;
    if (spinner->started && (step & 1))
        spinner->position += (step == 1) != reversed ? 1 : -1;
    spinner->phase = phase;
    spinner->started = true;

    if (spinner->beats)
        spinner->beats -= moment->beat;
    if (!spinner->beats && spinner->reported != spinner->position) {
        spinner->reported = spinner->position;
        spinner->beats = BEATS_BETWEEN_REPORTS;
    }
}

bool spinner_has_turned(const Spinner *spinner) {
    return spinner->position >= CERTAIN_STEPS && spinner->position <= 256 - CERTAIN_STEPS;
}
