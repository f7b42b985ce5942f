#include "clock.h"
#include <avr/interrupt.h>
#include <avr/sleep.h>

#define COUNTS_PER_TICK COUNTS_OF_US(TICK_US)
/* With less than this to go, the compare could pass before it is set. */
#define SHORTEST_SLEEP COUNTS_OF_US(4)

static uint16_t counted;
static uint16_t scan_started;

EMPTY_INTERRUPT(TIMER1_COMPA_vect)

void clock_init(void) {
    TCCR1A = 0;
    TCNT1 = 0;
    TCCR1B = _BV(CS11);
    TIMSK1 = _BV(OCIE1A);
    set_sleep_mode(SLEEP_MODE_IDLE);
    sleep_enable();
}

void clock_advance(Moment *moment) {
    uint16_t ticks = (uint16_t)(clock_count() - counted) / COUNTS_PER_TICK;
    counted += ticks * COUNTS_PER_TICK;
    *moment = moment_since((uint16_t)moment->now, moment->now + ticks);
}

static void sleep_until_near(uint16_t start, uint16_t counts) {
    OCR1A = start + counts;
    for (;;) {
        cli();
        if ((uint16_t)(clock_count() - start) >= counts - SHORTEST_SLEEP)
            break;
        sei(); /* takes effect after the next instruction, so no wake-up is missed */
        sleep_cpu();
    }
    sei();
}

void clock_sleep_until_scan(uint16_t period) {
    sleep_until_near(scan_started, period);
    scan_started = clock_count();
}

void clock_sleep_past(uint16_t start, uint16_t counts) {
    sleep_until_near(start, counts);
    while ((uint16_t)(clock_count() - start) < counts) {
    }
}
