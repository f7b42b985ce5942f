#include "intellivision.h"

enum { SOUTH = 0x01, EAST = 0x02, NORTH = 0x04, WEST = 0x08, CORNER = 0x10 };
enum { RIGHT_COLUMN = 0x20, MIDDLE_COLUMN = 0x40, LEFT_COLUMN = 0x80 };

#define ROWS (SOUTH | EAST | NORTH | WEST)
#define DISC_LINES (ROWS | CORNER)
#define COLUMNS (LEFT_COLUMN | MIDDLE_COLUMN | RIGHT_COLUMN)
#define PAUSE_CHORD (SOUTH | NORTH | LEFT_COLUMN | RIGHT_COLUMN)
#define PAUSE_TICKS TICKS_OF_MS(250)

/* Directions count clockwise from 1 at north; 0 is no direction. */
static const uint8_t DIRECTION[DISC_LINES + 1] = {
    [NORTH] = 1, [NORTH | CORNER] = 2,  [NORTH | EAST | CORNER] = 3,  [NORTH | EAST] = 4,
    [EAST] = 5,  [EAST | CORNER] = 6,   [EAST | SOUTH | CORNER] = 7,  [EAST | SOUTH] = 8,
    [SOUTH] = 9, [SOUTH | CORNER] = 10, [SOUTH | WEST | CORNER] = 11, [SOUTH | WEST] = 12,
    [WEST] = 13, [WEST | CORNER] = 14,  [WEST | NORTH | CORNER] = 15, [WEST | NORTH] = 16,
};

static uint8_t side_number(uint8_t code) {
    switch (code & COLUMNS) {
    case LEFT_COLUMN | RIGHT_COLUMN:
        return 1; /* top */
    case MIDDLE_COLUMN | RIGHT_COLUMN:
        return 2; /* lower left */
    case LEFT_COLUMN | MIDDLE_COLUMN:
        return 3; /* lower right */
    default:
        return 0;
    }
}

static bool is_one_line(uint8_t lines) {
    return lines && !(lines & (lines - 1));
}

static bool is_key(uint8_t code) {
    return !(code & CORNER) && is_one_line(code & ROWS) && is_one_line(code & COLUMNS);
}

static bool is_disc_or_side(uint8_t code) {
    uint8_t disc = code & DISC_LINES;
    return code && (!disc || DIRECTION[disc]) && (!(code & COLUMNS) || side_number(code));
}

bool intellivision_code_is_legal(uint8_t code) {
    return is_key(code) || is_disc_or_side(code) || code == PAUSE_CHORD;
}

/* Every key whose row and column are both in the code, in reading order from bit 0. */
static uint16_t keys_within(uint8_t code) {
    uint16_t in_row = (code & LEFT_COLUMN ? 1 : 0) | (code & MIDDLE_COLUMN ? 2 : 0) |
                      (code & RIGHT_COLUMN ? 4 : 0);
    return (code & SOUTH ? in_row : 0) | (code & EAST ? in_row << 3 : 0) |
           (code & NORTH ? in_row << 6 : 0) | (code & WEST ? in_row << 9 : 0);
}

static uint8_t lines_of_keys(uint16_t keys) {
    return (keys & 00007 ? SOUTH : 0) | (keys & 00070 ? EAST : 0) | (keys & 00700 ? NORTH : 0) |
           (keys & 07000 ? WEST : 0) | (keys & 01111 ? LEFT_COLUMN : 0) |
           (keys & 02222 ? MIDDLE_COLUMN : 0) | (keys & 04444 ? RIGHT_COLUMN : 0);
}

/* The one further key that accounts for the code beside those held, or 0. */
static uint16_t added_key(uint16_t held, uint8_t code) {
    uint8_t key = code & ~lines_of_keys(held);
    if (!key)
        return 0;
    if (!(key & ROWS))
        key |= code & ROWS;
    if (!(key & COLUMNS))
        key |= code & COLUMNS;
    return is_key(key) ? keys_within(key) : 0;
}

static void start_typing(Intellivision *pad) {
    pad->typing = pad->used = true;
    pad->side = pad->disc = 0;
}

static void read_keys(Intellivision *pad, uint8_t code, bool settled) {
    pad->keys &= keys_within(code);
    if (settled)
        pad->keys |= added_key(pad->keys, code);
}

static bool may_be_done_typing(const Intellivision *pad) {
    uint8_t code = pad->code.lines.closed;
    return pad->typing && (!pad->keys || (code & CORNER)) && is_disc_or_side(code);
}

static void read_chord(Intellivision *pad) {
    start_typing(pad);
    if (pad->code.age >= PAUSE_TICKS) {
        pad->pause = pad->paused = true;
        pad->keys = pad->deferred = 0;
    } else {
        pad->deferred = added_key(pad->keys, PAUSE_CHORD);
    }
}

static void read_side(Intellivision *pad, uint8_t code, bool settled) {
    uint8_t columns = code & COLUMNS;
    if (!all_closed(code, pad->side))
        pad->side = 0;
    if (!columns)
        pad->side_used = false;
    /* On the way from one side button to another the columns pass through the third. */
    if (columns && is_disc_or_side(code) && (settled || !pad->side_used)) {
        pad->side = columns;
        pad->side_used = pad->used = true;
    }
}

static void read_disc(Intellivision *pad, uint8_t code, uint8_t gained, bool settled) {
    uint8_t disc = code & DISC_LINES;
    if (!disc || (settled && !all_closed(code, pad->disc)))
        pad->disc = 0;
    if (!disc || !is_disc_or_side(code))
        return;
    /* A lone line may be half a key, and lines that only open may be a release under way. */
    bool going_down = !pad->disc || (gained & DISC_LINES);
    if (settled || (going_down && !is_one_line(code))) {
        pad->disc = disc;
        pad->used = true;
    }
}

void intellivision_adopt(Intellivision *pad, uint8_t code, uint16_t hold) {
    *pad = (Intellivision){.code = {.lines = {.closed = code}, .age = hold}};
}

void intellivision_update(Intellivision *pad, uint8_t seen, uint16_t hold, const Moment *moment) {
    uint8_t before = pad->code.lines.closed;
    uint8_t code = code_update(&pad->code, seen, moment);
    bool settled = code_has_stood(&pad->code, seen, hold);

    if (code != PAUSE_CHORD) {
        pad->pause = false;
        if (pad->deferred) {
            /* The overlap was typing. The key is held for this scan even if it is already up. */
            pad->keys = (pad->keys & keys_within(code)) | pad->deferred;
            pad->deferred = 0;
            return;
        }
    }
    if (!code) {
        *pad = (Intellivision){0};
    } else if (code == PAUSE_CHORD && settled) {
        read_chord(pad);
    } else if (pad->paused) {
        /* A key of the chord that stays down must not type itself. */
    } else if (pad->typing) {
        read_keys(pad, code, settled);
        /* Between two quick keys a lone row can outlast one hold time, but never three. */
        if (may_be_done_typing(pad) && code_has_stood(&pad->code, seen, 3 * hold)) {
            pad->typing = false;
            pad->keys = 0;
        }
    } else if (is_key(code) && (settled || !pad->used)) {
        start_typing(pad);
        pad->keys = keys_within(code);
    } else {
        read_side(pad, code, settled);
        read_disc(pad, code, code & ~before, settled);
    }
}

bool intellivision_is_timing(const Intellivision *pad) {
    return (pad->code.lines.closed == PAUSE_CHORD && !pad->pause) || may_be_done_typing(pad);
}

void intellivision_state(const Intellivision *pad, PadState *state) {
    state->bytes[0] = DIRECTION[pad->disc] | side_number(pad->side) << 5 | (pad->pause ? 0x80 : 0);
    state->bytes[1] = (uint8_t)pad->keys;
    state->bytes[2] = (uint8_t)(pad->keys >> 8);
}
