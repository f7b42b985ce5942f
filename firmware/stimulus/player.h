/* Plays pads on the pins, from interrupts.
 *
 * A DE-9 pad is a network of switches, so the player must see which line the bridge has pulled low
 * and pull down whatever follows it. A line that the player itself holds low hides the bridge's
 * next choice. But the bridge pulls one line at a time, so when that line rises the player lets go
 * of everything, and the one line that stays low is the next. An NES pad is a shift register. */
#pragma once
#include <stdint.h>

enum { PLAYER_DE9, PLAYER_NES_1, PLAYER_NES_2, PLAYER_PORTS };

#define POSE_ROWS 8

/* What a pad is doing at one moment. A set bit is a low line. */
typedef union {
    uint16_t followers[POSE_ROWS]; /* with nothing pulled, and then with pins 1 to 6 and 8 */
    uint32_t stages;               /* first bit lowest; the 25th repeats for ever */
} Pose;

void player_init(void);
void player_strike(uint8_t port, const Pose *pose);
