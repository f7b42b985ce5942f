/* The Intellivision decoder's states, and the table of moves between them.
 *
 * The state follows the columns, since only keys and side buttons close those. At all times:
 * - a key and a side button are never held together, nor is the disc reported beside a key;
 * - nothing is reported whose lines are not closed, except a tap that ended before it was believed;
 * - once the lines stand still, all that they spell is reported within three hold times. */
#include "intellivision.h"
#include "intellivision_codes.h"
#include "intellivision_disc.h"
#include "intellivision_keys.h"

#define PAUSE_TICKS TICKS_OF_MS(250)
#define TAP_TICKS TICKS_OF_MS(8)
#define NO_SKEW_MEASURED UINT16_MAX

typedef enum {
    NO_COLUMN,
    KEY,    /* one column, and it is clear which row goes with it */
    STRAY,  /* one column, with no row or with several that could be its own */
    PAIR,   /* the two columns of a side button */
    CHORD,  /* keys 1 and 9, or 3 and 7 */
    JUMBLE, /* columns that no one control makes */
    HELD,   /* the key or side button that is being reported */
    LET_GO, /* no longer that */
    SHAPES
} Shape;

typedef enum {
    NEVER,
    AT_ONCE,
    NO_SECOND_COLUMN, /* the rest of a side button would have closed by now */
    NO_SECOND_ROW,    /* the rest of the chord would have */
    NO_ROW,           /* a key's row would have, on any pad */
    NO_LEFTOVER,      /* the rest of a control that is being let go would have opened */
    PAUSE_TIME,
} Condition;

typedef struct {
    Condition when;
    IntellivisionState to;
} Transition;

/* Where there is no entry, the state stays. */
static const Transition TRANSITIONS[][SHAPES] = {
    [STEERING][KEY] = {AT_ONCE, DECIDING},       [STEERING][STRAY] = {AT_ONCE, DECIDING},
    [STEERING][PAIR] = {AT_ONCE, DECIDING},      [STEERING][CHORD] = {AT_ONCE, MUDDLED},
    [STEERING][JUMBLE] = {AT_ONCE, MUDDLED},

    [DECIDING][NO_COLUMN] = {AT_ONCE, STEERING}, [DECIDING][KEY] = {NO_SECOND_COLUMN, TYPING},
    [DECIDING][STRAY] = {NO_ROW, MUDDLED},       [DECIDING][PAIR] = {NO_SECOND_ROW, FIRING},
    [DECIDING][CHORD] = {AT_ONCE, MUDDLED},      [DECIDING][JUMBLE] = {AT_ONCE, MUDDLED},

    [FIRING][CHORD] = {PAUSE_TIME, PAUSED},      [FIRING][LET_GO] = {AT_ONCE, MUDDLED},

    [TYPING][PAIR] = {AT_ONCE, FIRING}, /* the key was half a side button after all */
    [TYPING][CHORD] = {PAUSE_TIME, PAUSED},      [TYPING][LET_GO] = {AT_ONCE, MUDDLED},

    [MUDDLED][NO_COLUMN] = {AT_ONCE, STEERING},  [MUDDLED][KEY] = {NO_LEFTOVER, TYPING},
    [MUDDLED][PAIR] = {NO_LEFTOVER, FIRING},     [MUDDLED][CHORD] = {PAUSE_TIME, PAUSED},

    [PAUSED][NO_COLUMN] = {AT_ONCE, STEERING},
};

static uint16_t widest_skew(const Intellivision *pad) {
    return pad->wait > LONGEST_HOLD ? pad->wait : WIDEST_SKEW;
}

static uint16_t key_wait(const Intellivision *pad) {
    return shorter(longer(pad->wait, SHORTEST_UNEVEN_HOLD), widest_skew(pad));
}

/* `paired` says that a second column has just closed, soon after the first. */
static Shape shape_of(const Intellivision *pad, uint8_t key, bool paired) {
    uint8_t code = pad->lines.closed;
    if (code == PAUSE_CHORD)
        return CHORD;
    if (pad->state == FIRING)
        return all_closed(code, pad->side) ? HELD : LET_GO;
    if (pad->state == TYPING && !paired)
        return pad->keys ? HELD : LET_GO;
    if (!(code & COLUMNS))
        return NO_COLUMN;
    if (is_one_line(code & COLUMNS))
        return key ? KEY : STRAY;
    /* Opposite rows are two keys', unless a thumb is on the disc and rocking it. */
    bool opposite = all_closed(code, NORTH | SOUTH) || all_closed(code, EAST | WEST);
    return side_number(code) && (!opposite || pad->disc) ? PAIR : JUMBLE;
}

static bool is_met(const Intellivision *pad, uint8_t key, Condition condition) {
    uint8_t code = pad->lines.closed;
    uint16_t columns_age = pad->age.columns_moved;
    switch (condition) {
    case AT_ONCE:
        return true;
    case NO_SECOND_COLUMN:
        if (code & CORNER & ~pad->known) /* so it may be no key, but another kind of pad */
            return has_lasted(columns_age, widest_skew(pad));
        return (hold_is_even(&pad->hold) && all_closed(pad->gained, key)) ||
               (!(pad->lines.opening & key) && has_lasted(columns_age, key_wait(pad)));
    case NO_SECOND_ROW:
        return hold_is_even(&pad->hold) || pad->disc ||
               (code != (PAUSE_CHORD & ~NORTH) && code != (PAUSE_CHORD & ~SOUTH)) ||
               has_lasted(columns_age, key_wait(pad));
    case NO_ROW:
        return has_lasted(columns_age, widest_skew(pad));
    case NO_LEFTOVER: {
        uint16_t wait = longer(pad->wait, WIDEST_SKEW);
        /* A shot must not wait for a moving disc to come to rest. */
        if (side_number(code) && (pad->disc || (code & CORNER)))
            return !(pad->lines.opening & COLUMNS) && has_lasted(columns_age, wait);
        return lines_have_stood(pad, wait);
    }
    case PAUSE_TIME:
        return lines_have_stood(pad, PAUSE_TICKS);
    default:
        return false;
    }
}

static void enter(Intellivision *pad, uint8_t key, IntellivisionState state) {
    uint8_t code = pad->lines.closed;
    if (pad->state == TYPING)
        pad->keys = pad->disc = 0;
    if (pad->state == TYPING || pad->state == MUDDLED || pad->state == PAUSED)
        pad->age.key_ended = 0;
    pad->side = 0;
    switch (state) {
    case TYPING:
        keys_hold(pad, key);
        /* Not reported, but kept as the sign that a thumb is on the disc. */
        pad->disc |= code & DISC_LINES & ~key;
        pad->known = code;
        break;
    case FIRING:
        pad->side = code & COLUMNS;
        pad->known |= pad->side;
        pad->likely_key = 0;
        break;
    case MUDDLED:
        if (pad->state == FIRING) {
            /* Rows that closed beside it make no key with the column that opens last. */
            pad->known |= pad->likely_disc;
            break;
        }
        pad->likely_disc = 0;
        if (!pad->likely_key)
            pad->known = code;
        break;
    case PAUSED:
        pad->disc = pad->likely_key = pad->likely_disc = 0;
        pad->known = code;
        break;
    default:
        break;
    }
    pad->state = state;
}

static void follow_transitions(Intellivision *pad, bool paired) {
    uint8_t key = pad->lines.closed & COLUMNS ? keys_present(pad) : 0;
    for (;;) {
        Transition move = TRANSITIONS[pad->state][shape_of(pad, key, paired)];
        if (move.when == NEVER || !is_met(pad, key, move.when))
            return;
        enter(pad, key, move.to);
        paired = false;
    }
}

static void act_in_state(Intellivision *pad) {
    uint8_t code = pad->lines.closed;
    switch (pad->state) {
    case FIRING:
        if ((code & COLUMNS) != pad->side) {
            /* The third column is another side button's or a key's, and so may a new row be. */
            pad->known = code;
            pad->age.key_ended = pad->likely_disc = 0;
        }
        if ((code & COLUMNS & ~pad->lines.opening) == pad->side) {
            disc_follow(pad);
            break;
        }
        /* fall through */
    case DECIDING:
        disc_guess(pad);
        disc_freeze(pad);
        break;
    case STEERING:
        disc_follow(pad);
        break;
    case TYPING:
        keys_read_another(pad);
        break;
    default:
        if (pad->likely_disc)
            disc_guess(pad);
        disc_freeze(pad);
    }
}

static void grow_older(IntellivisionAges *age, uint16_t elapsed) {
    age->disc_moved = aged(age->disc_moved, elapsed);
    age->disc_landed = aged(age->disc_landed, elapsed);
    age->columns_moved = aged(age->columns_moved, elapsed);
    age->column_closed = aged(age->column_closed, elapsed);
    age->key_ended = aged(age->key_ended, elapsed);
    age->tap_began = aged(age->tap_began, elapsed);
}

static void note_movement(Intellivision *pad, uint8_t before) {
    IntellivisionAges *age = &pad->age;
    uint8_t code = pad->lines.closed;
    age->disc_moved = age_of_lines(age->disc_moved, before & DISC_LINES, code & DISC_LINES);
    age->columns_moved = age_of_lines(age->columns_moved, before & COLUMNS, code & COLUMNS);
    /* A thumb can land while the row of a key is still coming up. */
    if ((pad->gained & DISC_LINES) && !pad->disc && !(before & DISC_LINES & ~pad->known))
        age->disc_landed = 0;
    if (pad->gained & COLUMNS)
        age->column_closed = 0;
    pad->known &= code;
    if (pad->keys)
        pad->keys &= keys_within(code);
}

/* Returns whether a second column has just closed, soon enough to be the same side button's. */
static bool measure_skew(Intellivision *pad, uint8_t before) {
    uint8_t code = pad->lines.closed;
    uint16_t apart = before & COLUMNS ? pad->age.column_closed : pad->age.disc_landed;
    pad->key_skew = NO_SKEW_MEASURED;
    if (is_key(code) && (!before || apart < LONGEST_HOLD))
        pad->key_skew = before ? apart : 0;
    if (code == CORNER)
        hold_note_skew(&pad->hold, 0);

    bool paired = is_one_line(before & COLUMNS) && (pad->gained & COLUMNS) &&
                  apart < widest_skew(pad) && intellivision_code_is_legal(code) &&
                  code != PAUSE_CHORD;
    if (paired)
        hold_note_skew(&pad->hold, shorter(apart, LONGEST_HOLD));
    return paired;
}

void intellivision_adopt(Intellivision *pad, uint8_t code) {
    const uint16_t stood = PAUSE_TICKS / 4; /* longer than any hold time */
    Hold learned = pad->hold;
    *pad = (Intellivision){.lines.closed = code,
                           .key_skew = NO_SKEW_MEASURED,
                           .age = {stood, stood, stood, stood, OLDEST, OLDEST},
                           .hold = learned};
}

APART void intellivision_update(Intellivision *pad, uint8_t seen, uint16_t fixed_hold) {
    uint8_t before = pad->lines.closed;
    bool bounced = seen & pad->lines.opening;
    if (bounced)
        hold_note_skew(&pad->hold, 0);
    grow_older(&pad->age, timing.elapsed);
    pad->gained = debounce(&pad->lines, seen) & ~before;
    if (pad->gained)
        pad->tapped_key = pad->tapped_disc = 0;

    bool paired = pad->gained && measure_skew(pad, before);
    pad->wait = fixed_hold ? fixed_hold : pad->hold.ticks;
    keys_close_accounts(pad, before);
    note_movement(pad, before);
    keys_guess(pad, bounced);
    follow_transitions(pad, paired);
    act_in_state(pad);
    if ((pad->tapped_key | pad->tapped_disc) && has_lasted(pad->age.tap_began, TAP_TICKS))
        pad->tapped_key = pad->tapped_disc = 0;
}

void intellivision_learn(Intellivision *pad) {
    if (pad->key_skew != NO_SKEW_MEASURED && (pad->keys || pad->tapped_key)) {
        hold_note_key(&pad->hold, pad->key_skew);
        pad->key_skew = NO_SKEW_MEASURED;
    }
}

void intellivision_state(const Intellivision *pad, PadState *state) {
    uint8_t disc = pad->disc && pad->state != TYPING ? pad->disc : pad->tapped_disc;
    uint16_t keys = pad->tapped_key ? pad->keys | keys_within(pad->tapped_key) : pad->keys;
    bool pause = pad->state == PAUSED && pad->lines.closed == PAUSE_CHORD;
    state->bytes[0] = direction_number(disc) | side_number(pad->side) << 5 | (pause ? 0x80 : 0);
    state->bytes[1] = (uint8_t)keys;
    state->bytes[2] = (uint8_t)(keys >> 8);
}
