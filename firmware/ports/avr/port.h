/* The part of hal.h that is inline. board.h, made from the pin map, has the sockets' pins. */
#pragma once
#include "board.h"
#include <avr/wdt.h>
#include <stdbool.h>

/* Spent cycles were counted in the shipping compiler's code. Another may move that work away. */
#define PAUSE_US(us, spent_cycles)                                                                 \
    __builtin_avr_delay_cycles((us) * (F_CPU / 1000000) - (__GNUC__ == 5 ? (spent_cycles) : 0))

#define watchdog_feed wdt_reset

INLINE uint16_t clock_count(void) {
    return TCNT1;
}

INLINE void nes_set_latch(bool high) {
    if (high)
        NES_LATCH_PORT |= NES_LATCH_MASK;
    else
        NES_LATCH_PORT &= ~NES_LATCH_MASK;
}

INLINE void nes_set_clock(bool high) {
    if (high)
        NES_CLOCK_PORT |= NES_CLOCK_MASK;
    else
        NES_CLOCK_PORT &= ~NES_CLOCK_MASK;
}

INLINE uint8_t nes_low_plugs(void) {
    uint8_t low = 0;
    if (!(NES_DATA1_PIN & NES_DATA1_MASK))
        low |= 1;
    if (!(NES_DATA2_PIN & NES_DATA2_MASK))
        low |= 2;
    return low;
}
