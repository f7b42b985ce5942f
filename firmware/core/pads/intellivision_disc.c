/* Decides when the disc's lines can be believed as a direction. */
#include "intellivision_disc.h"
#include "intellivision_codes.h"

/* A row that a key has closed may be left from its release, or be the next key's too. Between two
 * quick keys a lone row can outlast one hold time, but never three. */
static bool may_be_a_keys_row(const Intellivision *pad, uint8_t disc) {
    uint16_t wait = is_one_line(disc) ? 3 * pad->wait : pad->wait;
    return (disc & pad->known & ~pad->disc) && !has_lasted(pad->age.key_ended, wait);
}

/* A row and the corner are half of two diagonals, and one of those is three steps away. */
static bool may_be_half_a_diagonal(const Intellivision *pad, uint8_t disc) {
    bool landed_whole = hold_is_even(&pad->hold) && all_closed(pad->gained, disc);
    return (disc & CORNER) && is_one_line(disc & ROWS) && !landed_whole &&
           !has_lasted(pad->age.disc_landed, longer(pad->wait, WIDEST_SKEW));
}

static bool is_sure_at_first_sight(const Intellivision *pad, uint8_t disc) {
    if (!(pad->gained & DISC_LINES))
        return false;
    /* A lone row may be half a key even here, unless a side button has the columns. */
    if (hold_is_even(&pad->hold))
        return !(pad->lines.opening & DISC_LINES) && (!is_one_line(disc) || pad->side);
    /* No key closes the corner, but any row that joins a held direction may be a key's. */
    return (disc & CORNER) && ((pad->gained & CORNER) || !(pad->known & DISC_LINES));
}

/* No roll goes three steps at once, but a diagonal that comes up unevenly seems to. */
static bool may_be_left_of_a_diagonal(const Intellivision *pad, uint8_t disc) {
    return all_closed(pad->disc, disc) && are_far_apart(pad->disc, disc) &&
           !has_lasted(pad->age.disc_moved, WIDEST_SKEW);
}

static bool disc_has_stood(const Intellivision *pad) {
    return !(pad->lines.opening & DISC_LINES) && has_lasted(pad->age.disc_moved, pad->wait);
}

/* A tap is the most that the disc closed, and not what was first or last of it. */
void disc_guess(Intellivision *pad) {
    uint8_t disc = pad->lines.closed & DISC_LINES;
    bool is_more = pad->likely_disc ? pad->gained & DISC_LINES : !(disc & pad->known);
    if (is_more && direction_number(disc))
        pad->likely_disc = disc;
}

void disc_follow(Intellivision *pad) {
    uint8_t disc = pad->lines.closed & DISC_LINES;
    if (pad->likely_disc && !(pad->likely_disc & disc)) {
        pad->tapped_disc = pad->likely_disc;
        pad->age.tap_began = pad->likely_disc = 0;
    }
    if (disc == pad->disc || (pad->likely_key & disc))
        return;
    if (!direction_number(disc)) {
        if (!disc || (!all_closed(disc, pad->disc) && disc_has_stood(pad)))
            pad->disc = 0;
        return;
    }
    disc_guess(pad);
    if (may_be_a_keys_row(pad, disc) || may_be_half_a_diagonal(pad, disc) ||
        may_be_left_of_a_diagonal(pad, disc))
        return;
    if (is_sure_at_first_sight(pad, disc) || disc_has_stood(pad)) {
        pad->disc = disc;
        pad->known |= disc;
        pad->likely_disc = 0;
    }
}

void disc_freeze(Intellivision *pad) {
    uint8_t left = pad->lines.closed & pad->disc;
    if (left != pad->disc && (!left || lines_have_stood(pad, pad->wait)))
        pad->disc = 0;
}
