/* One scan of every port.
 *
 * The sockets move in step, one line low in each. A scan tries each of the three commons, pins 3, 5
 * and 8, starting with the pad's own. It then gives each socket the probe that it asks for, and
 * those that need none are decoded while the others' lines rise. A press on the first common cuts
 * the scan short, and is probed and decoded at once.
 *
 * A socket whose lines rise slowly leaves the step, so that it holds no other up. It takes the same
 * readings, one in each scan. */
#pragma once
#include "clock.h"
#include "stored/settings.h"

typedef enum {
    USUAL_SCAN,
    LAST_SCAN, /* makes ready for a glance to follow at once */
    GLANCE,    /* reads the NES ports and each pad's own common, and leaves the other commons out */
} ScanKind;

void scan_init(void);

/* Returns whether a socket was decoded. */
bool scan(const Settings *settings, const ScanTime *scan_time, ScanKind kind);

/* From the start of this scan to the start of the next, in timer counts. */
uint16_t scan_period(void);

/* After something else has had the pins. */
void scan_resume(void);

/* Makes the next scan decode every socket, even one at rest. */
void scan_settings_changed(void);
