/* One DE-9 socket: takes a scan's readings, asks for probes, and yields the pad's state. */
#pragma once
#include "coleco.h"
#include "identify.h"
#include "intellivision.h"
#include "settings.h"
#include "spinner.h"

typedef struct {
    uint8_t number;
    Kind kind;
    bool calm; /* nothing more can happen until a line moves */
    uint16_t unchanged;
    Sight sight, previous;
    Probe probe;
    Press press;
    Spinner spinner;
    Intellivision intellivision;
    Coleco coleco;
} Socket;

void socket_init(Socket *socket, uint8_t number);
void socket_wake(Socket *socket);

/* A socket that is not active needs nothing more in this scan. */
INLINE bool socket_is_active(const Socket *socket) {
    return !socket->calm || !sights_are_equal(&socket->sight, &socket->previous);
}

/* Takes socket->sight, and starts socket->probe. */
void socket_begin(Socket *socket, const Settings *settings);

void socket_finish(Socket *socket, const Settings *settings, const Moment *moment, PadState *state);
