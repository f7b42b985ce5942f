/* Follows the disc, for the Intellivision decoder. */
#pragma once
#include "intellivision.h"

/* The most that one control's lines close apart: 8 ms of skew, 4 of bounce and a busy scan. */
#define WIDEST_SKEW TICKS_OF_US(13200)

/* Notes what the disc's new lines spell, in case they are let go before they are believed. */
void disc_guess(Intellivision *pad);

/* For when no key can be among the rows. */
void disc_follow(Intellivision *pad);

/* For when one can: the direction stays as it is, until it is let go. */
void disc_freeze(Intellivision *pad);

/* Whether no line has moved for that long. */
INLINE bool lines_have_stood(const Intellivision *pad, uint16_t wait) {
    return !pad->lines.opening &&
           has_lasted(shorter(pad->age.disc_moved, pad->age.columns_moved), wait);
}
