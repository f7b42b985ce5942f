/* Fits the scans to the host's polls, which come once a millisecond.
 *
 * A press reaches the host only if it is seen early enough to be confirmed and decoded before a
 * poll. So the last scan begins just that early, and ends with a glance for the quicker presses.
 * The scan before it is timed too. What that one finds has 0.6 ms to be reported in, which is
 * usually enough for two pads. A later press takes under 1.6 ms even if it misses the poll. */
#pragma once
#include "ticks.h"

/* Sleeps until the next scan is due, and returns whether that is the last before a poll. */
bool timetable_sleep_until_scan(const ScanTime *scan_time);
