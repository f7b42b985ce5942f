/* Timer 1, free-running at 2 MHz: the chip's time, short waits, and the wake-up for each scan. */
#pragma once
#include "board.h"
#include "ticks.h"

#define COUNTS_OF_US(us) ((uint16_t)((us) * (F_CPU / 8000000UL)))

void clock_init(void);
void clock_advance(Moment *moment);

/* Sleeps until the next scan is due. After a scan that ran long it returns at once. */
void clock_sleep_until_scan(uint16_t period);

/* Sleeps until at least `counts` have passed since `start`. */
void clock_sleep_past(uint16_t start, uint16_t counts);

static inline uint16_t clock_count(void) {
    return TCNT1;
}
