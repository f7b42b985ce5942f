/* The pulses of an NES read, and what is made of its bits. */
#include "nes_port.h"
#include "clock.h"
#include "link/report.h"
#include "pads/nes.h"

/* Slower than a console's own pulses, which some receivers and clones barely follow. */
#define LATCH_US 12
#define HALF_CLOCK_US 6
#define PLUGS 2
#define PIECE_BITS 4
#define HEAD_BITS 8
#define MOST_BITS 24
/* The second player's eight bits, then four: both signatures end by the twentieth bit. */
#define TAIL_PIECES 3
/* The tail nearly doubles a scan, so without a Four Score it is read only every 40 ms, to notice
 * one. */
#define READS_BETWEEN_TAILS 200

static NesPlug plugs[PLUGS];
static uint8_t shifted[PLUGS], second_buttons[PLUGS];
static uint16_t release_ticks;
static enum { RESTING, LATCHED, FIRST_PIECE, SECOND_PIECE, HEAD_READ, TAIL } stage;
static uint8_t tail_pieces_left, reads_to_tail;
static uint16_t latched_at, edge_at;
static uint8_t latches, latch_of_read; /* counts, for a turbo that counts them too */
/* Whether the pads must be reported even with nothing held. */
static bool kinds_may_differ = true;

INLINE void pulse_clock(void) {
    nes_set_clock(false);
    PAUSE_US(HALF_CLOCK_US, 2);
    nes_set_clock(true);
    PAUSE_US(HALF_CLOCK_US, 2);
}

INLINE void wait_since_edge(uint8_t us) {
    clock_wait_past(edge_at, COUNTS_OF_US(us) + 1);
}

/* Samples each bit just before the clock falls. The next bit gets ready while other work is done.
 */
static void shift_in_piece(void) {
    uint8_t first = shifted[0], second = shifted[1];
    wait_since_edge(HALF_CLOCK_US);
    for (uint8_t bits = PIECE_BITS;;) {
        uint8_t low = nes_low_plugs();
        nes_set_clock(false);
        first >>= 1;
        second >>= 1;
        if (low & 1)
            first |= 0x80;
        if (low & 2)
            second |= 0x80;
        PAUSE_US(HALF_CLOCK_US, 4);
        nes_set_clock(true);
        if (!--bits)
            break;
        PAUSE_US(HALF_CLOCK_US, 3);
    }
    edge_at = clock_count();
    shifted[0] = first;
    shifted[1] = second;
}

static void pulse_latch(void) {
    nes_set_latch(true);
    PAUSE_US(LATCH_US, 0);
    nes_set_latch(false);
    PAUSE_US(HALF_CLOCK_US, 0);
    latches++;
}

/* Latches again and reads only as far as the last new bit, so that a spike or a knock is no press.
 * Nor is a pad that was plugged in during the read. Returns the plugs that read differently. */
APART static uint8_t look_again(const uint8_t *bytes, uint8_t fresh, uint8_t skipped) {
    /* A turbo could otherwise change between every read and its second look, for ever. */
    static bool breaks_step;
    wait_since_edge(HALF_CLOCK_US);
    for (uint8_t pulses = 1 + breaks_step; pulses; pulses--)
        pulse_latch();
    while (skipped--)
        pulse_clock();
    uint8_t first = bytes[0], second = bytes[1], differing = 0;
    for (;; pulse_clock()) {
        uint8_t low = nes_low_plugs();
        differing |= (low ^ first) & 1;
        differing |= (low ^ (uint8_t)(second << 1)) & 2;
        if (!(fresh >>= 1))
            break;
        first >>= 1;
        second >>= 1;
    }
    breaks_step = differing && !breaks_step;
    return differing;
}

/* Returns whether that took a second look, which ends the read. */
INLINE bool confirm(uint8_t *bytes, NesPad *first, NesPad *second, uint8_t skipped) {
    uint8_t fresh = (bytes[0] & ~first->believed) | (bytes[1] & ~second->believed);
    uint8_t differing = fresh ? look_again(bytes, fresh, skipped) : 0;
    first->believed = bytes[0] &= differing & 1 ? first->believed : UINT8_MAX;
    second->believed = bytes[1] &= differing & 2 ? second->believed : UINT8_MAX;
    return fresh;
}

static void report_pad(uint8_t port, NesPad *pad, bool four_score, const ScanTime *scan_time) {
    timing.now = (uint16_t)scan_time->now;
    timing.release = release_ticks;
    uint8_t seen = turbo_pace(&pad->turbo, pad->seen, latch_of_read);
    PadState state = {four_score ? KIND_FOUR_SCORE : KIND_NES, {debounce(&pad->lines, seen)}};
    report_state(port, &state, scan_time);
    /* Second looks at one turbo would make another's flicker uneven. */
    pad->believed |= (pad->lines.closed | pad->turbo.firing) & TURBO_BUTTONS;
}

/* Buttons that are merely held cost a scan no time. */
INLINE bool is_moving(const NesPad *pad) {
    return (pad->seen ^ pad->lines.closed) | pad->lines.opening | pad->turbo.moving;
}

static void raise_latch_if_due(const Settings *settings, const ScanTime *scan_time) {
    release_ticks = TICKS_OF_MS(settings->release_ms);
    stage = RESTING;
    if (settings->nes_interval_ms) {
        if ((uint16_t)((uint16_t)scan_time->now - latched_at) <
            TICKS_OF_MS(settings->nes_interval_ms))
            return;
        reads_to_tail = 0;
    }
    latched_at = (uint16_t)scan_time->now;
    stage = LATCHED;
    latch_of_read = ++latches;
    wait_since_edge(HALF_CLOCK_US);
    nes_set_latch(true);
    edge_at = clock_count();
}

void nes_port_lower_latch(void) {
    if (stage != LATCHED)
        return;
    wait_since_edge(LATCH_US);
    nes_set_latch(false);
    edge_at = clock_count();
    stage = FIRST_PIECE;
}

static void report_head(const ScanTime *scan_time) {
    if (kinds_may_differ || is_moving(&plugs[0].first))
        report_pad(FIRST_NES_PORT, &plugs[0].first, plugs[0].four_score, scan_time);
    if (kinds_may_differ || is_moving(&plugs[1].first))
        report_pad(FIRST_NES_PORT + 1, &plugs[1].first, plugs[1].four_score, scan_time);
    kinds_may_differ = false;
}

static void report_tail(const ScanTime *scan_time) {
    if (is_moving(&plugs[0].second))
        report_pad(FIRST_NES_PORT + PLUGS, &plugs[0].second, true, scan_time);
    if (is_moving(&plugs[1].second))
        report_pad(FIRST_NES_PORT + PLUGS + 1, &plugs[1].second, true, scan_time);
}

static void advance_tail(void) {
    second_buttons[0] = shifted[0];
    second_buttons[1] = shifted[1];
    shift_in_piece();
    if (--tail_pieces_left)
        return;
    confirm(second_buttons, &plugs[0].second, &plugs[1].second, HEAD_BITS);
    kinds_may_differ = nes_take_tail(&plugs[0], second_buttons[0], shifted[0] >> 4);
    kinds_may_differ |= nes_take_tail(&plugs[1], second_buttons[1], shifted[1] >> 4);
    if (!plugs[0].signatures && !plugs[1].signatures)
        reads_to_tail = READS_BETWEEN_TAILS;
}

static void take_head(const ScanTime *scan_time) {
    bool looked_again = confirm(shifted, &plugs[0].first, &plugs[1].first, 0);
    nes_take_head(&plugs[0], shifted[0]);
    nes_take_head(&plugs[1], shifted[1]);
    report_head(scan_time);
    stage = TAIL;
    if (reads_to_tail)
        reads_to_tail--;
    else if (!looked_again)
        tail_pieces_left = TAIL_PIECES;
}

void nes_port_advance(const ScanTime *scan_time) {
    if (stage == FIRST_PIECE) {
        shift_in_piece();
        stage = SECOND_PIECE;
    } else if (stage == SECOND_PIECE) {
        shift_in_piece();
        stage = HEAD_READ;
    } else if (stage == HEAD_READ) {
        take_head(scan_time);
    } else if (tail_pieces_left) {
        advance_tail();
    }
}

void nes_port_finish(const Settings *settings, const ScanTime *scan_time) {
    if (stage == LATCHED)
        return;
    if (stage == RESTING)
        report_head(scan_time); /* a button's release time runs out between slow reads too */
    while (stage != RESTING && (stage != TAIL || tail_pieces_left))
        nes_port_advance(scan_time);
    report_tail(scan_time);
    raise_latch_if_due(settings, scan_time);
}

void nes_port_read_raw(uint8_t plug, uint8_t *bytes, const Settings *settings,
                       const ScanTime *scan_time) {
    raise_latch_if_due(settings, scan_time);
    if (stage != LATCHED)
        return;
    nes_port_lower_latch();
    for (uint8_t i = 0; i < MOST_BITS / 8; i++) {
        shift_in_piece();
        shift_in_piece();
        bytes[i] = shifted[plug];
    }
    stage = RESTING;
}

RARE void nes_port_resume(void) {
    for (NesPlug *plug = plugs; plug < plugs + PLUGS; plug++)
        plug->first.lines.closed = plug->second.lines.closed = 0;
}

bool nes_port_has_four_score(void) {
    return plugs[0].four_score || plugs[1].four_score;
}
