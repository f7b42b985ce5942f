/* Restarts a program that has stopped for 250 ms.
 *
 * The watchdog never resets the chip. That leaves it running at 16 ms, and an old Nano or Mega
 * bootloader then loops until the power is cut. Its interrupt restarts the program instead. A hang
 * with interrupts off is left to the host, which resets a silent board by opening its port again.
 */
#pragma once
#include <avr/wdt.h>

void watchdog_start(void);

#define watchdog_feed wdt_reset
