/* Notices an even flicker, and turns it into shots. */
#include "turbo.h"

/* A turbo with its own timer, at 30 presses a second, is slower than this and is left alone. */
#define LONGEST_RUN TICKS_OF_MS(15)
/* A second look at any button takes latches too, and can hide a move until the next read. */
#define SLACK_LATCHES 3
#define CERTAIN_RUNS 2
#define LONGER_THAN_BOUNCE TICKS_OF_MS(20)
#define SHOT TICKS_OF_MS(28)
#define SHOT_TO_SHOT TICKS_OF_MS(64)

/* Takes a move. Returns whether the flicker has been even for long enough. */
INLINE bool is_turbo(Flicker *flicker, uint8_t run) {
    if ((uint8_t)(run - flicker->run + SLACK_LATCHES) > 2 * SLACK_LATCHES) {
        flicker->even_runs = 0;
        flicker->since = flicker->moved_at;
    } else if (flicker->even_runs < CERTAIN_RUNS) {
        flicker->even_runs++;
    }
    flicker->run = run;
    return flicker->even_runs == CERTAIN_RUNS &&
           (uint16_t)(timing.now - flicker->since) >= LONGER_THAN_BOUNCE;
}

INLINE void take_move(Turbo *turbo, Flicker *flicker, uint8_t button, bool closed, uint8_t latch) {
    if (!(turbo->moving & button)) {
        flicker->since = timing.now;
        flicker->run = flicker->even_runs = 0;
    } else if (turbo->firing & button) {
        if (closed && (uint16_t)(timing.now - flicker->since) >= SHOT_TO_SHOT)
            flicker->since = timing.now;
    } else if (is_turbo(flicker, latch - flicker->latch)) {
        turbo->firing |= button;
        flicker->since = timing.now - SHOT; /* what has gone out so far was the first shot */
    }
    turbo->moving |= button;
    flicker->moved_at = timing.now;
    flicker->latch = latch;
}

APART uint8_t turbo_follow(Turbo *turbo, uint8_t seen, uint8_t latch) {
    uint8_t moved = seen ^ turbo->before;
    turbo->before = seen;
    Flicker *flicker = turbo->flickers;
    for (uint8_t button = 1; button & TURBO_BUTTONS; button <<= 1, flicker++) {
        if ((uint16_t)(timing.now - flicker->moved_at) > LONGEST_RUN) {
            turbo->moving &= ~button;
            turbo->firing &= ~button;
        }
        if (moved & button)
            take_move(turbo, flicker, button, seen & button, latch);
        if (turbo->firing & button)
            seen = (uint16_t)(timing.now - flicker->since) < SHOT ? seen | button : seen & ~button;
    }
    return seen;
}
