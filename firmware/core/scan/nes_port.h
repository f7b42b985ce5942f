/* Clocks both NES plugs and reports their pads.
 *
 * A read comes in pieces of four bits, each about as long as a DE-9 line takes to rise, so that it
 * can fill those waits. The head is a pad's eight buttons, and the tail is a Four Score's rest.
 * The latch is high between two scans, where it costs no time. */
#pragma once
#include "stored/settings.h"
#include "ticks.h"

/* Begins a read, if one is due and none is under way. */
void nes_port_lower_latch(void);

/* Does the next piece of a read that is under way. */
void nes_port_advance(const ScanTime *scan_time);

/* Does all that is left of a read, and raises the latch for the next. Call it in every scan. */
void nes_port_finish(const Settings *settings, const ScanTime *scan_time);

/* In place of all those: a plug's first 24 bits, if a read is due. A set bit is a low line. */
void nes_port_read_raw(uint8_t plug, uint8_t *bytes, const Settings *settings,
                       const ScanTime *scan_time);

/* After the host has been told that all is let go: reports what is held afresh. */
void nes_port_resume(void);

bool nes_port_has_four_score(void);
