/* Names a key from the lines that are new, beside a held direction or another key. */
#include "intellivision_keys.h"
#include "intellivision_codes.h"
#include "intellivision_disc.h"

APART static void account_for(Intellivision *pad, uint8_t key) {
    pad->known |= key;
    pad->likely_key = pad->likely_disc = 0;
}

void keys_hold(Intellivision *pad, uint8_t key) {
    pad->keys |= keys_within(key);
    account_for(pad, key);
}

APART static void close_likely_key(Intellivision *pad, uint8_t before) {
    uint8_t key = pad->likely_key, own = key & before & ~pad->known;
    uint8_t surest_line = own & COLUMNS ? own & COLUMNS : own;
    if (surest_line & ~pad->lines.closed) {
        pad->tapped_key = key;
        pad->age.tap_began = pad->age.key_ended = 0;
        account_for(pad, key);
    } else if (pad->gained && pad->keys && !pad->disc && ((pad->gained | own) & COLUMNS) &&
               shorter(pad->age.disc_moved, pad->age.column_closed) >= WIDEST_SKEW) {
        /* A third key is going down, so the second was a key too. */
        keys_hold(pad, key);
    }
}

void keys_close_accounts(Intellivision *pad, uint8_t before) {
    if (pad->likely_key) {
        close_likely_key(pad, before);
    } else if (pad->state == TYPING || pad->state == MUDDLED) {
        /* Lines that have named no key in all this time are no part of the next one. */
        uint8_t old = (pad->age.disc_moved >= WIDEST_SKEW ? DISC_LINES : 0) |
                      (pad->age.column_closed >= WIDEST_SKEW ? COLUMNS : 0);
        if (pad->state == TYPING)
            pad->disc |= before & old & ~pad->known & DISC_LINES;
        pad->known |= before & old;
    }
}

/* A key that shares its row or its column with something already held adds only one line. */
static uint8_t key_named_by_new_lines(const Intellivision *pad) {
    uint8_t code = pad->lines.closed, fresh = code & ~pad->known;
    uint8_t firm = fresh | (code & ~pad->lines.opening);
    uint8_t row = fresh & ROWS ? fresh & ROWS : firm & ROWS;
    uint8_t column = fresh & COLUMNS ? fresh & COLUMNS : firm & COLUMNS;
    bool only_keys = pad->keys && !pad->disc;
    bool row_may_be_the_discs = (fresh & CORNER) || !((fresh & COLUMNS) || only_keys);
    if (!(fresh & ~CORNER) || (row_may_be_the_discs && row != (code & ROWS)))
        return 0;
    return is_key(row | column) ? row | column : 0;
}

void keys_guess(Intellivision *pad, bool bounced) {
    uint8_t code = pad->lines.closed;
    /* A line that outlasts the rest of its key was something else's. */
    if (!all_closed(code, pad->likely_key) && lines_have_stood(pad, pad->wait))
        pad->likely_key = 0;
    /* A bounce can show that a line was not let go after all. Once the key is coming up, what is
     * left of it names nothing. */
    bool has_news = pad->gained || (bounced && all_closed(code, pad->likely_key));
    if (pad->state == FIRING || pad->state == PAUSED || !has_news)
        return;
    uint8_t named = code & COLUMNS ? key_named_by_new_lines(pad) : 0;
    if (named || pad->gained)
        pad->likely_key = named;
}

/* A second key is believed once both its lines are new and have stood. One that adds a single line
 * could be the disc or a side button, and one that makes the chord could be that. Those stay likely
 * until a release shows which. */
void keys_read_another(Intellivision *pad) {
    uint8_t key = pad->likely_key, code = pad->lines.closed;
    pad->disc |= code & CORNER;
    if (key && !(key & (pad->known | pad->lines.opening)) && code != PAUSE_CHORD &&
        has_lasted(pad->age.columns_moved, longer(pad->wait, SHORTEST_UNEVEN_HOLD)))
        keys_hold(pad, key);
}
