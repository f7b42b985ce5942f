/* The tables of an Intellivision pad's codes.
 *
 * They are as in raphnet's IntelliVUSB and the Deathskull archive: see docs/building.md. */
#include "intellivision_codes.h"

static const uint8_t DIRECTION[DISC_LINES + 1] = {
    [NORTH] = 1, [NORTH | CORNER] = 2,  [NORTH | EAST | CORNER] = 3,  [NORTH | EAST] = 4,
    [EAST] = 5,  [EAST | CORNER] = 6,   [EAST | SOUTH | CORNER] = 7,  [EAST | SOUTH] = 8,
    [SOUTH] = 9, [SOUTH | CORNER] = 10, [SOUTH | WEST | CORNER] = 11, [SOUTH | WEST] = 12,
    [WEST] = 13, [WEST | CORNER] = 14,  [WEST | NORTH | CORNER] = 15, [WEST | NORTH] = 16,
};

uint8_t direction_number(uint8_t code) {
    return DIRECTION[code & DISC_LINES];
}

uint8_t side_number(uint8_t code) {
    switch (code & COLUMNS) {
    case TOP_BUTTON:
        return 1;
    case MIDDLE_COLUMN | RIGHT_COLUMN:
        return 2;
    case LEFT_COLUMN | MIDDLE_COLUMN:
        return 3;
    default:
        return 0;
    }
}

bool intellivision_code_is_legal(uint8_t code) {
    bool disc_fits = !(code & DISC_LINES) || direction_number(code);
    bool side_fits = !(code & COLUMNS) || side_number(code);
    return (code && disc_fits && side_fits) || is_key(code) || code == PAUSE_CHORD;
}

uint16_t keys_within(uint8_t code) {
    /* In octal, each digit is a row of keys. */
    static const uint16_t IN_ROWS[] = {00000, 00007, 00070, 00077, 00700, 00707, 00770, 00777,
                                       07000, 07007, 07070, 07077, 07700, 07707, 07770, 07777};
    static const uint16_t IN_COLUMNS[] = {00000, 04444, 02222, 06666, 01111, 05555, 03333, 07777};
    return IN_ROWS[code & ROWS] & IN_COLUMNS[code / RIGHT_COLUMN];
}
