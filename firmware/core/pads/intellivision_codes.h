/* What an Intellivision pad's eight lines spell.
 *
 * A key closes a row and a column, and a side button closes two columns. The disc closes one or two
 * rows, with or without the corner line. Controls that are pressed together add their lines. */
#pragma once
#include "inline.h"
#include <stdbool.h>
#include <stdint.h>

enum { SOUTH = 0x01, EAST = 0x02, NORTH = 0x04, WEST = 0x08, CORNER = 0x10 };
enum { RIGHT_COLUMN = 0x20, MIDDLE_COLUMN = 0x40, LEFT_COLUMN = 0x80 };

#define ROWS (SOUTH | EAST | NORTH | WEST)
#define DISC_LINES (ROWS | CORNER)
#define COLUMNS (LEFT_COLUMN | MIDDLE_COLUMN | RIGHT_COLUMN)
#define TOP_BUTTON (LEFT_COLUMN | RIGHT_COLUMN)
#define PAUSE_CHORD (SOUTH | NORTH | TOP_BUTTON)

INLINE bool is_one_line(uint8_t lines) {
    return lines && !(lines & (uint8_t)(lines - 1));
}

INLINE bool is_key(uint8_t code) {
    return is_one_line(code & DISC_LINES) && is_one_line(code & COLUMNS) && !(code & CORNER);
}

/* Alone, or with the disc. */
INLINE bool holds_a_key(uint8_t code) {
    return (code & ROWS) && is_one_line(code & COLUMNS);
}

/* Clockwise from 1 at north, or 0 where the disc's lines make no direction. */
uint8_t direction_number(uint8_t code);

/* Whether two directions are more than two steps apart. */
INLINE bool are_far_apart(uint8_t first, uint8_t second) {
    return ((direction_number(first) - direction_number(second) + 2) & 15) > 4;
}

/* 1 for top, 2 for lower left, 3 for lower right, or 0 where the columns make no side button. */
uint8_t side_number(uint8_t code);

/* Whether one key, or the disc, a side button or both, or the pause chord makes this code. */
bool intellivision_code_is_legal(uint8_t code);

/* Every key whose row and column are both in the code, in reading order from bit 0. */
uint16_t keys_within(uint8_t code);
