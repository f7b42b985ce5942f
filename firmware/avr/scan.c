#include "scan.h"
#include "clock.h"
#include "nes_port.h"
#include "report.h"
#include "socket.h"

#define PERIOD COUNTS_OF_US(200)
#define FOUR_SCORE_PERIOD COUNTS_OF_US(400)
/* Longer than the slowest line takes to rise after the quickest has. */
#define WATCH_COUNTS COUNTS_OF_US(28)
#define MOST_GIVEN_WAY 3
#define REST_LINE STICK_COMMON

/* The steps below are unrolled for each socket: with a constant index, each is a few instructions
 * on fixed registers. */
static Socket sockets[BOARD_SOCKETS];
static uint16_t pulled_at;

INLINE uint16_t since_pulled(void) {
    return clock_count() - pulled_at;
}

INLINE void wait_until_settled(void) {
    while (since_pulled() < SETTLE_COUNTS) {
    }
}

INLINE void pull_everywhere(uint8_t line) {
#define PULL(i) board_pull(i, line)
    BOARD_EACH_SOCKET(PULL)
    pulled_at = clock_count();
}

/* Returns the sockets that must be decoded at once, one bit each. */
INLINE uint8_t read_commons(void) {
#define READ_8(i) sockets[i].sight.with8 = board_read(i) & ~LINE(8)
#define READ_3(i) sockets[i].sight.with3 = board_read(i) & ~LINE(3)
#define READ_5(i) sockets[i].sight.with5 = board_read(i) & ~LINE(5)
    wait_until_settled();
    nes_port_lower_latch();
    BOARD_EACH_SOCKET(READ_8)
    pull_everywhere(LINE(3));
    nes_port_start_head();
    wait_until_settled();
    BOARD_EACH_SOCKET(READ_3)
    pull_everywhere(LINE(5));
    nes_port_finish_head();
    wait_until_settled();
    BOARD_EACH_SOCKET(READ_5)

    uint8_t active = 0;
#define NOTE_ACTIVE(i) active |= socket_is_urgent(&sockets[i]) ? 1 << i : 0
    BOARD_EACH_SOCKET(NOTE_ACTIVE)
    return active;
}

/* The sockets that are only waiting take turns, and give way to any that is urgent. */
INLINE uint8_t next_waiting(uint8_t urgent) {
    static uint8_t turn, given_way;
    uint8_t waiting = 0;
#define NOTE_WAITING(i) waiting |= sockets[i].calm ? 0 : 1 << i
    BOARD_EACH_SOCKET(NOTE_WAITING)
    waiting &= ~urgent;
    if (!waiting)
        return 0;
    if (urgent && given_way++ < MOST_GIVEN_WAY)
        return 0;
    given_way = 0;
    if (urgent)
        return waiting;
    do
        turn = turn && turn < 1 << BOARD_SOCKETS ? turn << 1 : 1;
    while (!(turn & waiting));
    return turn;
}

/* Pulls each chosen socket's next line. Returns those that are probing and not back at rest. */
static uint8_t pull_next(uint8_t chosen) {
    uint8_t probing = 0;
#define PULL_NEXT(i)                                                                               \
    if (chosen & 1 << i) {                                                                         \
        uint8_t next = sockets[i].probe.next;                                                      \
        board_pull(i, next == PROBE_DONE ? REST_LINE : next);                                      \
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
    wait_until_settled();
    for (uint16_t began = clock_count();
         watched && (uint16_t)(clock_count() - began) < WATCH_COUNTS;) {
        BOARD_EACH_SOCKET(WATCH)
    }
}

__attribute__((noinline, flatten)) static void decode(Socket *socket, const Settings *settings,
                                                      const Moment *moment) {
    PadState state;
    socket_finish(socket, settings, moment, &state);
    report_state(socket->number, &state, moment);
}

INLINE void probe_and_decode(uint8_t active, const Settings *settings, const Moment *moment) {
#define BEGIN(i)                                                                                   \
    if (active & 1 << i)                                                                           \
    socket_begin(&sockets[i], settings)
#define DECODE_IF_DONE(i)                                                                          \
    if (active & ~probing & 1 << i)                                                                \
    decode(&sockets[i], settings, moment)
#define CONTINUE(i)                                                                                \
    if (probing & 1 << i)                                                                          \
    probe_continue(&sockets[i].probe, board_read(i))

    BOARD_EACH_SOCKET(BEGIN)
    uint8_t probing = pull_next(UINT8_MAX);
    nes_port_report_head(moment);
    for (;;) {
        BOARD_EACH_SOCKET(DECODE_IF_DONE)
        if (!probing)
            return;
        if (since_pulled() < SETTLE_COUNTS / 4)
            nes_port_advance_tail();
        settle_and_watch(probing);
        BOARD_EACH_SOCKET(CONTINUE)
        active = probing;
        probing = pull_next(active);
    }
}

void scan_init(void) {
    board_pull_up_sockets();
    nes_port_init();
    for (uint8_t i = 0; i < BOARD_SOCKETS; i++)
        socket_init(&sockets[i], i);
    pull_everywhere(REST_LINE);
}

void scan(const Settings *settings, const Moment *moment) {
    uint8_t active = read_commons();
    active |= next_waiting(active);
    if (active) {
        probe_and_decode(active, settings, moment);
    } else {
        pull_everywhere(REST_LINE);
        nes_port_report_head(moment);
    }
    nes_port_finish_tail(moment);
    nes_port_raise_latch(settings, moment);
}

uint16_t scan_period(void) {
    return nes_port_has_four_score() ? FOUR_SCORE_PERIOD : PERIOD;
}

void scan_resume(void) {
    pull_everywhere(REST_LINE);
    scan_settings_changed();
}

void scan_settings_changed(void) {
    for (uint8_t i = 0; i < BOARD_SOCKETS; i++)
        socket_wake(&sockets[i]);
}
