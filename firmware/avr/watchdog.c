#include "watchdog.h"
#include <avr/interrupt.h>

/* Start-up clears memory and sets the stack, and each init() sets its registers from any state. */
ISR(WDT_vect, ISR_NAKED) {
    __asm__ volatile("jmp 0");
}

void watchdog_start(void) {
    MCUSR = 0;
    wdt_reset();
    WDTCSR = _BV(WDCE) | _BV(WDE);
    WDTCSR = _BV(WDIE) | _BV(WDP2);
}
