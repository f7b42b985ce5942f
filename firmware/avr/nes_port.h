/* Clocks both NES plugs and reports their pads.
 *
 * A read comes in pieces of four bits, each about as long as a DE-9 line takes to rise, so that it
 * can fill those waits. The head is a pad's eight buttons, and the tail is a Four Score's rest.
 * The latch is high between two scans, where it costs no time. */
#pragma once
#include "settings.h"
#include "ticks.h"

void nes_port_init(void);

/* Call these in this order in every scan. Each knows whether a read is due. */
void nes_port_lower_latch(void);
void nes_port_start_head(void);
void nes_port_finish_head(void);
void nes_port_report_head(const Moment *moment);
void nes_port_advance_tail(void); /* any number of times */
void nes_port_finish_tail(const Moment *moment);
void nes_port_raise_latch(const Settings *settings, const Moment *moment);

/* In place of all those: a plug's first 24 bits, if a read is due. A set bit is a low line. */
void nes_port_read_raw(uint8_t plug, uint8_t *bytes, const Settings *settings,
                       const Moment *moment);

bool nes_port_has_four_score(void);
