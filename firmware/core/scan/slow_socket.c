/* The steps of a scan and of its probe, taken one at a time. */
#include "slow_socket.h"
#include "rise.h"
#include "socket_decode.h"
#include "socket_look.h"

/* About two seconds. */
#define IDLE_STEPS_BETWEEN_CHECKS 10000

static void pull(const Socket *socket, Pace *pace) {
    board_pull(socket->number,
               pace->step < COMMONS ? socket->commons[pace->step] : socket->probe.next);
    pace->pulled_at = clock_count();
}

void slow_socket_start(const Socket *socket, Pace *pace) {
    pace->step = 0;
    pace->idle_steps = 0;
    pull(socket, pace);
}

static void continue_probe(Socket *socket, const Pace *pace) {
    Probe *probe = &socket->probe;
    if (probe_wants_watching(probe)) {
        uint16_t began = clock_count();
        clock_wait_past(began, SETTLE_COUNTS);
        probe_watch(probe, (uint8_t)board_read(socket->number));
    }
    probe_continue(probe, pace->low);
}

/* The lead may have been taken away. */
static void check_pace_when_idle(Socket *socket, Pace *pace) {
    if (socket->has_alarm ||
        socket->trusted.with3 | socket->trusted.with5 | (socket->trusted.with8 & COLECO_LINES)) {
        pace->idle_steps = 0;
    } else if (++pace->idle_steps >= IDLE_STEPS_BETWEEN_CHECKS && !pace->step) {
        socket->rise_is_suspect |= !rise_is_still_slow(socket->number);
        slow_socket_start(socket, pace);
    }
}

void slow_socket_step(Socket *socket, Pace *pace, const Settings *settings,
                      const ScanTime *scan_time) {
    if (!pace->has_risen)
        return;
    pace->has_risen = false;
    bool decoding = pace->step == COMMONS;
    if (decoding) {
        continue_probe(socket, pace);
    } else {
        socket->low[pace->step++] = pace->low;
        bool whole = pace->step == COMMONS;
        decoding = whole ? socket_has_moved(socket, scan_time) || socket_is_due(socket, scan_time)
                         : pace->step == 1 && socket_has_new_lines(socket);
        if (decoding) {
            socket_begin(socket, whole, settings, scan_time);
            pace->step = COMMONS;
        }
    }
    if (pace->step == COMMONS && socket->probe.next == PROBE_DONE)
        pace->step = 0;
    pull(socket, pace);
    if (decoding && !pace->step)
        socket_finish(socket, settings, scan_time);
    check_pace_when_idle(socket, pace);
}
