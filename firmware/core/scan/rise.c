/* Lets each line go as a scan does, by pulling the next, and watches it come up. */
#include "rise.h"
#include "lines.h"

/* A line that is still low after this is joined to the pulled one. */
#define LONGEST_RISE COUNTS_OF_US(200)
#define DRIVABLE_LINES 7
#define REPEATS 10

static const uint8_t ORDER[DRIVABLE_LINES + 1] = {LINE(8), LINE(3), LINE(5), LINE(1),
                                                  LINE(2), LINE(4), LINE(6), LINE(8)};

/* 0 if the line was up within the usual wait, or is held down. */
APART static uint16_t lateness_of(uint8_t socket, uint8_t line, uint8_t next, uint16_t patience) {
    const uint8_t steps[] = {line, next};
    for (uint8_t i = 0; i < sizeof steps; i++) {
        PAUSE_US(2, 0); /* for the line to fall, through its series resistor */
        board_pull(socket, steps[i]);
    }
    uint16_t let_go = clock_count(), low_until = 0;
    clock_wait_past(let_go, SETTLE_COUNTS);
    while (board_read(socket) & line)
        if ((low_until = counts_since(let_go)) >= patience)
            return 0;
    return low_until;
}

uint16_t rise_settle_counts(uint8_t socket) {
    uint16_t slowest = 0;
    for (uint8_t i = 0; i < DRIVABLE_LINES; i++) {
        /* The last step has left this line pulled. If the next follows it, neither will rise. */
        uint16_t patience = i && (board_read(socket) & ORDER[i + 1]) ? 0 : LONGEST_RISE;
        uint16_t rise = lateness_of(socket, ORDER[i], ORDER[i + 1], patience);
        /* A contact that opens meanwhile looks like a slow line, but not again and again. */
        for (uint8_t repeat = 0; repeat < REPEATS && rise > slowest; repeat++)
            rise = shorter(rise, lateness_of(socket, ORDER[i], ORDER[i + 1], patience));
        slowest = longer(slowest, rise);
    }
    /* The margin covers pins 7 and 9, which may not be pulled and so cannot be timed. */
    return slowest ? slowest + slowest / 4 + COUNTS_OF_US(5) : SETTLE_COUNTS;
}

bool rise_is_still_slow(uint8_t socket) {
    return lateness_of(socket, LINE(5), LINE(8), LONGEST_RISE);
}
