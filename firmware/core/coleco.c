#include "coleco.h"

#define LEFT_FIRE 0x10
#define RIGHT_FIRE 0x20

enum { KEY_STAR = 10, KEY_ZERO, KEY_HASH, KEY_PURPLE, KEY_BLUE };

static const uint8_t KEY_NUMBER[DIRECTION_LINES + 1] = {
    [LINE(4)] = 1,
    [LINE(3)] = 2,
    [LINE(1) | LINE(4)] = 3,
    [LINE(1) | LINE(2) | LINE(3)] = 4,
    [LINE(2) | LINE(3)] = 5,
    [LINE(1)] = 6,
    [LINE(3) | LINE(4)] = 7,
    [LINE(2) | LINE(3) | LINE(4)] = 8,
    [LINE(2)] = 9,
    [LINE(2) | LINE(4)] = KEY_STAR,
    [LINE(1) | LINE(2)] = KEY_ZERO,
    [LINE(1) | LINE(3)] = KEY_HASH,
    [LINE(1) | LINE(2) | LINE(4)] = KEY_PURPLE,
    [LINE(1) | LINE(3) | LINE(4)] = KEY_BLUE,
};

void coleco_update(Coleco *pad, Lines stick, Lines keypad, uint16_t hold, const Moment *moment) {
    uint8_t fire = (stick & FIRE_LINE ? LEFT_FIRE : 0) | (keypad & FIRE_LINE ? RIGHT_FIRE : 0);
    debounce(&pad->buttons, (stick & DIRECTION_LINES) | fire, moment);

    bool from_idle = !pad->keypad.lines.closed;
    uint8_t seen = keypad & DIRECTION_LINES;
    uint8_t code = code_update(&pad->keypad, seen, moment);
    if (!all_closed(code, pad->key))
        pad->key = 0;
    if (!pad->key && KEY_NUMBER[code] && (from_idle || code_has_stood(&pad->keypad, seen, hold)))
        pad->key = code;
}

Lines coleco_stick_lines(const Coleco *pad) {
    uint8_t held = pad->buttons.closed;
    return (held & DIRECTION_LINES) | (held & LEFT_FIRE ? FIRE_LINE : 0);
}

void coleco_state(const Coleco *pad, PadState *state) {
    state->bytes[0] = KEY_NUMBER[pad->key] | pad->buttons.closed << 4;
    state->bytes[1] = pad->buttons.closed >> 4;
}
