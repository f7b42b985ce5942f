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
    bool calm;  /* nothing more can happen until a line moves */
    bool moved; /* in this scan */
    uint16_t unchanged, decoded_at;
    Sight sight, previous;
    Probe probe;
    Press press;
    Spinner spinner;
    Intellivision intellivision;
    Coleco coleco;
} Socket;

void socket_init(Socket *socket, uint8_t number);
void socket_wake(Socket *socket);

/* Any other socket is at most waiting for time to pass, and can skip a few scans. */
INLINE bool socket_is_urgent(const Socket *socket) {
    return !socket->probe.agreed || !sights_are_equal(&socket->sight, &socket->previous);
}

/* Takes socket->sight, and starts socket->probe. */
void socket_begin(Socket *socket, const Settings *settings);

void socket_finish(Socket *socket, const Settings *settings, const Moment *moment, PadState *state);
