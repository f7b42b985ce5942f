/* One scan of every port.
 *
 * The sockets move in step, one line low in each. They rest with pin 8 low, which is when a
 * spinner is valid. A scan reads that, then tries pins 3 and 5, then gives each socket the probes
 * that it asks for. Sockets that need none are decoded while the others' lines rise. */
#pragma once
#include "clock.h"
#include "settings.h"

/* One count more than 50 us, because the timer may be just about to step. */
#define SETTLE_COUNTS (COUNTS_OF_US(50) + 1)

void scan_init(void);
void scan(const Settings *settings, const Moment *moment);

/* From the start of this scan to the start of the next, in timer counts. */
uint16_t scan_period(void);

/* After something else has had the pins. */
void scan_resume(void);

/* Makes the next scan decode every socket, even one at rest. */
void scan_settings_changed(void);
