/* Works out which keys an Intellivision pad's lines name, for its decoder. */
#pragma once
#include "intellivision.h"
#include "intellivision_codes.h"

/* Before an update's movement is noted: settles what the lines meant until now. */
void keys_close_accounts(Intellivision *pad, uint8_t before);

/* After it: sets the likely key from the lines that nothing accounts for. */
void keys_guess(Intellivision *pad, bool bounced);

/* The lines of the one key that the code can hold, or 0. */
INLINE uint8_t keys_present(const Intellivision *pad) {
    uint8_t code = pad->lines.closed;
    if (pad->likely_key && all_closed(code, pad->likely_key))
        return pad->likely_key;
    return is_key(code & ~CORNER) ? code & ~CORNER : 0;
}

void keys_hold(Intellivision *pad, uint8_t key);

/* While one key is held. */
void keys_read_another(Intellivision *pad);
