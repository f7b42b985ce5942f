/* One scan of every port.
 *
 * The sockets move in step, one line low in each. They rest with pin 8 low, which is when a
 * spinner is valid. A scan reads that, then tries pins 3 and 5, then gives each socket the probes
 * that it asks for. Sockets that need none are decoded while the others' lines rise. */
#pragma once
#include "settings.h"
#include "ticks.h"

void scan_init(void);
void scan(const Settings *settings, const Moment *moment);

/* From the start of this scan to the start of the next, in timer counts. */
uint16_t scan_period(void);

/* Makes the next scan decode every socket, even one at rest. */
void scan_settings_changed(void);
