/* Which kind of pad a socket takes itself to hold. */
#pragma once
#include "socket.h"

INLINE bool meets_pin_5(const LineSample *sample) {
    return (sample->with5 & ~SPINNER_LINES) || (sample->with8 & LINE(5));
}

INLINE uint8_t code_in(const LineSample *sample, Kind kind) {
    return kind == KIND_FLASHBACK ? flashback_code(sample->with3) : ii_code(sample->with5);
}

/* The new decoder starts on `sample`, which may be a tap that is already over. */
void socket_change_kind(Socket *socket, Kind kind, const LineSample *sample);

/* Follows the press. Returns whether the kind has changed. */
bool socket_identify(Socket *socket, const Settings *settings);
