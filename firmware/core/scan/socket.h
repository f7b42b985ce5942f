/* One DE-9 socket: a scan's readings, the probe that they ask for, and the pad's decoder. */
#pragma once
#include "identify.h"
#include "pads/coleco.h"
#include "pads/intellivision.h"
#include "pads/spinner.h"
#include "sticks.h"
#include "stored/settings.h"

#define COMMONS 3

typedef struct {
    uint8_t commons[COMMONS];              /* in the order that the scan pulls them */
    Lines low[COMMONS], previous[COMMONS]; /* with each of those, in this scan and the last */
    LineSample sample;
    LineSample trusted; /* the lines that have passed a second look, and have been low ever since */
    Probe probe;
    uint32_t decoded_at;
    uint16_t due_at;
    bool has_alarm;
    uint8_t number, bit; /* its bit in a setting for all sockets */
    Kind kind;
    bool settled;         /* the kind has come from a press, and is no first guess */
    bool judging;         /* this scan's probe is for judging the press */
    bool rise_is_suspect; /* the lines may be slower than the scan allows for */
    bool has_new_kind;    /* so its commons must be put in order */
    bool had_stick;       /* before this ColecoVision keypad, so the two may be on a Y cable */
    uint8_t lagging_scans;
    Pin9 pin_9;
    Press press;
    Spinner spinner;
    Coleco coleco;
    Intellivision intellivision;
} Socket;

void socket_init(Socket *socket, uint8_t number);

void socket_order_commons(Socket *socket);

void socket_forget_press(Socket *socket);

/* Forgets all that is held, after readings that were not to be trusted. */
void socket_start_afresh(Socket *socket);

INLINE bool socket_needs_restart(const Socket *socket) {
    return socket->rise_is_suspect | socket->has_new_kind;
}

/* After the first common alone. Pins 7 and 9 do not count, since only the other commons show
 * whether a powered wheel is pulling them. */
INLINE bool socket_has_new_lines(const Socket *socket) {
    return socket->low[0] & ~socket->previous[0] & ~SPINNER_LINES;
}

/* The ticks since its alarm went off. It is negative until then. */
INLINE int16_t socket_overdue(const Socket *socket, const ScanTime *scan_time) {
    return (int16_t)((uint16_t)scan_time->now - socket->due_at);
}

INLINE bool socket_is_due(const Socket *socket, const ScanTime *scan_time) {
    return socket->has_alarm && socket_overdue(socket, scan_time) >= 0;
}

/* Has it decoded soon, even if no line moves. */
INLINE void socket_wake(Socket *socket, const ScanTime *scan_time) {
    if (!socket_is_due(socket, scan_time))
        socket->due_at = (uint16_t)scan_time->now;
    socket->has_alarm = true;
}

INLINE bool socket_readings_differ(const Socket *socket) {
    return socket->low[0] != socket->previous[0] || socket->low[1] != socket->previous[1] ||
           socket->low[2] != socket->previous[2];
}

/* After all three commons: whether the lines that the pad's decoder reads have moved. The others
 * only tell which pad it is, so they just bring the alarm forward. While a pad that is known holds
 * its own lines, the others merely echo those, unless a keypad shares a stick's socket. */
INLINE bool socket_has_moved(Socket *socket, const ScanTime *scan_time) {
    if (!socket_readings_differ(socket))
        return false;
    if (socket->low[0] != socket->previous[0] ||
        (socket->low[1] != socket->previous[1] && socket->kind == KIND_COLECOVISION))
        return true;
    if (!socket->press.owned || socket->low[0] == socket->commons[0] ||
        (socket->kind == KIND_ATARI && socket->low[2] != socket->previous[2]))
        socket_wake(socket, scan_time);
    return false;
}

INLINE uint16_t socket_since_decoded(const Socket *socket, const ScanTime *scan_time) {
    uint32_t ticks = scan_time->now - socket->decoded_at;
    return ticks < OLDEST ? (uint16_t)ticks : OLDEST;
}

/* A ColecoVision socket that has met a plain contact takes no new press until that is judged. */
INLINE bool socket_is_wrongly_coupled(const Socket *socket, bool pinned) {
    return !pinned && socket->kind == KIND_COLECOVISION && socket->probe.coupling == COUPLING_SHORT;
}

/* Whether any of the pad's own lines has yet to pass a second look. */
bool socket_has_untrusted_lines(const Socket *socket);

bool socket_awaits_judgement(const Socket *socket);
