/* Reads the sockets in step, with the NES read in the waits. */
#include "scan.h"
#include "nes_port.h"
#include "rise.h"
#include "slow_socket.h"
#include "socket_decode.h"
#include "socket_look.h"

#define PERIOD COUNTS_OF_US(207)
/* After this long with the first common alone, the others must have their turn. */
#define LONGEST_CUT_SHORT COUNTS_OF_US(700)
#define LONGEST_OVERDUE ((int16_t)TICKS_OF_US(400))
#define FOUR_SCORE_PERIOD COUNTS_OF_US(400)
/* Longer than the slowest line takes to rise after the quickest has. */
#define WATCH_COUNTS COUNTS_OF_US(28)
/* The longest pulse of noise that must not count as a press. */
#define SPIKE_US 20
/* From a first look to a second: a spike, and the rise after it. */
#define SECOND_LOOK_COUNTS (COUNTS_OF_US(SPIKE_US) + SETTLE_COUNTS)
/* Scans that are fitted to polls can follow each other closely. A line must get no less time to
 * rise between them than within one, or a slow line could show only there, and pass for a press. */
#define FIRST_SETTLE_COUNTS (BOARD_HAS_GAMEPADS ? COUNTS_OF_US(53) : SETTLE_COUNTS)
#define EVERY_SOCKET ((1 << BOARD_SOCKETS) - 1)

/* The steps below are unrolled for each socket: with a constant index, each is a few instructions
 * on fixed registers. Sets of sockets have a bit for each. */
static Socket sockets[BOARD_SOCKETS];
static Pace paces[BOARD_SOCKETS];
static uint8_t in_step = EVERY_SOCKET;
static uint16_t pulled_at, last_read_at;
static bool all_are_due;

INLINE void wait_until_settled(void) {
    clock_wait_past(pulled_at, SETTLE_COUNTS);
}

INLINE void pull_commons(uint8_t chosen, uint8_t step) {
#define PULL(i)                                                                                    \
    if (chosen & 1 << i)                                                                           \
    board_pull(i, sockets[i].commons[step])
    BOARD_EACH_SOCKET(PULL)
    pulled_at = clock_count();
}

INLINE void read_commons(uint8_t chosen, uint8_t step) {
#define READ(i)                                                                                    \
    if (chosen & 1 << i)                                                                           \
    sockets[i].low[step] = board_read(i)
    BOARD_EACH_SOCKET(READ)
}

INLINE void read_slow_sockets(uint8_t others) {
#define READ_SLOW(i)                                                                               \
    if (!(others & 1 << i))                                                                        \
    slow_socket_read(&paces[i], i)
    BOARD_EACH_SOCKET(READ_SLOW)
}

INLINE uint8_t sockets_with_new_lines(void) {
    uint8_t found = 0;
#define NOTE_NEW(i) found |= socket_has_new_lines(&sockets[i]) ? 1 << i : 0
    BOARD_EACH_SOCKET(NOTE_NEW)
    return found;
}

/* Returns the sockets whose lines have moved. */
INLINE uint8_t try_other_commons(uint8_t chosen, bool glance_may_follow, const Settings *settings,
                                 const ScanTime *scan_time) {
    nes_port_lower_latch();
    pull_commons(chosen, 1);
    nes_port_advance(scan_time);
    wait_until_settled();
    read_commons(chosen, 1);
    pull_commons(chosen, 2);
    nes_port_advance(scan_time);
    wait_until_settled();
    read_commons(chosen, 2);
    last_read_at = clock_count();
    read_slow_sockets(chosen);
    pull_commons(chosen, 0);
    nes_port_advance(scan_time);
    if (glance_may_follow)
        nes_port_finish(settings, scan_time); /* the glance's latch must be raised early */

    uint8_t moved = 0;
#define NOTE_MOVED(i)                                                                              \
    moved |= (chosen & 1 << i) && socket_has_moved(&sockets[i], scan_time) ? 1 << i : 0
    BOARD_EACH_SOCKET(NOTE_MOVED)
    return moved;
}

/* One at a time, so that no scan grows long, unless the others have waited for two scans. */
INLINE uint8_t due_sockets(const ScanTime *scan_time) {
    uint8_t due = 0;
#define NOTE_DUE(i)                                                                                \
    if (sockets[i].has_alarm && (in_step & 1 << i) &&                                              \
        socket_overdue(&sockets[i], scan_time) >= (due ? LONGEST_OVERDUE : 0))                     \
    due |= 1 << i
    BOARD_EACH_SOCKET(NOTE_DUE)
    return due;
}

/* Pulls each chosen socket's next line. Returns those that are probing and not back at rest. */
static uint8_t pull_next(uint8_t chosen) {
    uint8_t probing = 0;
#define PULL_NEXT(i)                                                                               \
    if (chosen & 1 << i) {                                                                         \
        uint8_t next = sockets[i].probe.next;                                                      \
        board_pull(i, next == PROBE_DONE ? sockets[i].commons[0] : next);                          \
        probing |= next == PROBE_DONE ? 0 : 1 << i;                                                \
    }
    BOARD_EACH_SOCKET(PULL_NEXT)
    pulled_at = clock_count();
    return probing;
}

INLINE void settle_and_watch(uint8_t probing) {
#define NOTE_WATCHED(i) watched |= probe_wants_watching(&sockets[i].probe) ? 1 << i : 0
#define WATCH(i)                                                                                   \
    if (watched & 1 << i)                                                                          \
    probe_watch(&sockets[i].probe, board_read(i))
    uint8_t watched = 0;
    BOARD_EACH_SOCKET(NOTE_WATCHED)
    watched &= probing;
    clock_wait_past(last_read_at, SECOND_LOOK_COUNTS);
    wait_until_settled();
    for (uint16_t began = clock_count(); watched && counts_since(began) < WATCH_COUNTS;) {
        BOARD_EACH_SOCKET(WATCH)
    }
}

static void probe_and_decode(uint8_t active, bool whole, const Settings *settings,
                             const ScanTime *scan_time) {
#define BEGIN(i)                                                                                   \
    if (active & 1 << i)                                                                           \
    socket_begin(&sockets[i], whole, settings, scan_time)
#define FINISH_IF_DONE(i)                                                                          \
    if (active & ~probing & 1 << i)                                                                \
    socket_finish(&sockets[i], settings, scan_time)
#define CONTINUE(i)                                                                                \
    if (probing & 1 << i)                                                                          \
    probe_continue(&sockets[i].probe, board_read(i))

    BOARD_EACH_SOCKET(BEGIN)
    uint8_t probing = pull_next(active);
    /* Proving a diode takes long enough to hold the NES ports up, so they are read meanwhile. */
#define READ_NES_IF_LONG(i)                                                                        \
    if ((probing & 1 << i) && probe_is_long(&sockets[i].probe))                                    \
    nes_port_lower_latch()
    BOARD_EACH_SOCKET(READ_NES_IF_LONG)
    for (;;) {
        BOARD_EACH_SOCKET(FINISH_IF_DONE)
        if (!probing)
            return;
        if (counts_since(pulled_at) < SETTLE_COUNTS / 4)
            nes_port_advance(scan_time);
        settle_and_watch(probing);
        BOARD_EACH_SOCKET(CONTINUE)
        active = probing;
        probing = pull_next(active);
    }
}

static void time_the_rise(Socket *socket, Pace *pace) {
    uint16_t counts = rise_settle_counts(socket->number);
    if (counts > pace->settle_counts + pace->settle_counts / 8)
        socket_start_afresh(socket);
    pace->settle_counts = counts;
    uint8_t bit = 1 << socket->number;
    in_step = counts == SETTLE_COUNTS ? in_step | bit : in_step & ~bit;
}

/* Starts the socket's scan from its first common. */
static void restart(uint8_t number) {
    Socket *socket = &sockets[number];
    Pace *pace = &paces[number];
    if (socket->rise_is_suspect)
        time_the_rise(socket, pace);
    socket->rise_is_suspect = socket->has_new_kind = false;
    socket->probe.next = PROBE_DONE;
    socket_order_commons(socket);
    slow_socket_start(socket, pace);
}

/* All that is rare: slow sockets, restarts, and alarms to bring forward. */
APART static void tend_each_socket(const Settings *settings, const ScanTime *scan_time) {
    for (uint8_t i = 0; i < BOARD_SOCKETS; i++) {
        Socket *socket = &sockets[i];
        if (all_are_due)
            socket_wake(socket, scan_time);
        if (!(in_step & 1 << i))
            slow_socket_step(socket, &paces[i], settings, scan_time);
        if (socket_needs_restart(socket))
            restart(i);
    }
    all_are_due = false;
    pulled_at = clock_count();
}

INLINE bool any_needs_restart(void) {
    bool needed = false;
#define NOTE_RESTART(i) needed |= socket_needs_restart(&sockets[i])
    BOARD_EACH_SOCKET(NOTE_RESTART)
    return needed;
}

void scan_init(void) {
    for (uint8_t i = 0; i < BOARD_SOCKETS; i++)
        socket_init(&sockets[i], i);
    scan_resume();
}

INLINE void finish(const Settings *settings, const ScanTime *scan_time) {
    nes_port_finish(settings, scan_time);
    if (all_are_due || in_step != EVERY_SOCKET || any_needs_restart())
        tend_each_socket(settings, scan_time);
}

/* A new press on a pad's own common does not wait for the other commons, nor does an alarm after a
 * quiet scan. */
bool scan(const Settings *settings, const ScanTime *scan_time, ScanKind kind) {
    static uint16_t whole_at;
    static bool was_busy;
    bool is_glance = kind == GLANCE;
    uint8_t due = 0;
    if (is_glance)
        nes_port_advance(scan_time);
    else
        due = due_sockets(scan_time);
    clock_wait_past(pulled_at, FIRST_SETTLE_COUNTS);
    read_commons(in_step, 0);
    last_read_at = clock_count();

    uint8_t active = sockets_with_new_lines() & in_step;
    if (!active && !was_busy)
        active = due;
    bool whole =
        !is_glance && (!active || (uint16_t)(last_read_at - whole_at) >= LONGEST_CUT_SHORT);
    if (whole) {
        active = try_other_commons(in_step, kind == LAST_SCAN, settings, scan_time) | due;
        whole_at = last_read_at;
    } else if (was_busy) {
        nes_port_lower_latch(); /* the NES ports have waited long enough */
    }
    was_busy = active;
    if (active)
        probe_and_decode(active, whole, settings, scan_time);
    finish(settings, scan_time);
    if (kind == LAST_SCAN && !active)
        nes_port_lower_latch();
    return was_busy;
}

uint16_t scan_period(void) {
    return nes_port_has_four_score() ? FOUR_SCORE_PERIOD : PERIOD;
}

void scan_resume(void) {
    nes_port_resume();
    for (uint8_t i = 0; i < BOARD_SOCKETS; i++) {
        sockets[i].rise_is_suspect = true;
        restart(i);
    }
    pulled_at = clock_count();
    all_are_due = true;
}

void scan_settings_changed(void) {
    all_are_due = true;
}
