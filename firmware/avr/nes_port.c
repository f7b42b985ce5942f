#include "nes_port.h"
#include "clock.h"
#include "nes.h"
#include "report.h"

/* Slower than a console's own pulses, which some receivers and clones barely follow. */
#define LATCH_US 12
#define HALF_CLOCK_US 6
#define PLUGS 2
/* The second player's eight bits, then four: both signatures end by the twentieth bit. */
#define TAIL_PIECES 3
/* The tail nearly doubles a scan, so without a Four Score it is read only every 40 ms, to notice
 * one. */
#define READS_BETWEEN_TAILS 200

/* Waits out a pulse whose own instructions take at least `spent` cycles. */
#define PULSE(us, spent) __builtin_avr_delay_cycles((us) * (F_CPU / 1000000) - (spent))

static NesPlug plugs[PLUGS];
static uint8_t shifted[PLUGS], second_buttons[PLUGS];
static bool reading;
static uint8_t tail_pieces_left, reads_to_tail;
static uint16_t since_read = UINT16_MAX, edge_at;
/* Whether the pads must be reported even with nothing held. */
static bool kinds_may_differ = true;

/* Samples each bit just before the clock falls, and leaves the next one ready. */
static void shift_in_piece(void) {
    uint8_t first = shifted[0], second = shifted[1];
    for (uint8_t bits = 4; bits; bits--) {
        uint8_t first_pins = NES_DATA1_PIN, second_pins = NES_DATA2_PIN;
        NES_CLOCK_PORT &= ~NES_CLOCK_MASK;
        first >>= 1;
        second >>= 1;
        if (!(first_pins & NES_DATA1_MASK))
            first |= 0x80;
        if (!(second_pins & NES_DATA2_MASK))
            second |= 0x80;
        PULSE(HALF_CLOCK_US, 8);
        NES_CLOCK_PORT |= NES_CLOCK_MASK;
        PULSE(HALF_CLOCK_US, 5);
    }
    shifted[0] = first;
    shifted[1] = second;
}

static void report_pad(uint8_t port, NesPad *pad, bool four_score, const Moment *moment) {
    PadState state = {four_score ? KIND_FOUR_SCORE : KIND_NES,
                      {debounce(&pad->lines, pad->seen, moment)}};
    report_state(port, &state, moment);
}

INLINE bool is_touched(const NesPad *pad) {
    return pad->seen | pad->lines.closed;
}

void nes_port_init(void) {
    NES_DATA1_PORT |= NES_DATA1_MASK;
    NES_DATA2_PORT |= NES_DATA2_MASK;
    NES_CLOCK_PORT |= NES_CLOCK_MASK;
    NES_CLOCK_DDR |= NES_CLOCK_MASK;
    PULSE(LATCH_US, 0);
    NES_LATCH_PORT &= ~NES_LATCH_MASK;
    NES_LATCH_DDR |= NES_LATCH_MASK;
}

void nes_port_raise_latch(const Settings *settings, const Moment *moment) {
    if (settings->nes_interval_ms) {
        since_read = aged(since_read, moment);
        reading = since_read >= TICKS_OF_MS(settings->nes_interval_ms);
        if (!reading)
            return;
        since_read = reads_to_tail = 0;
    }
    reading = true;
    NES_LATCH_PORT |= NES_LATCH_MASK;
    edge_at = clock_count();
}

INLINE void wait_since_edge(uint8_t us) {
    while ((uint16_t)(clock_count() - edge_at) <= COUNTS_OF_US(us)) {
    }
}

void nes_port_lower_latch(void) {
    if (!reading)
        return;
    wait_since_edge(LATCH_US);
    NES_LATCH_PORT &= ~NES_LATCH_MASK;
    edge_at = clock_count();
}

void nes_port_start_head(void) {
    if (!reading)
        return;
    wait_since_edge(HALF_CLOCK_US);
    shift_in_piece();
}

void nes_port_finish_head(void) {
    if (!reading)
        return;
    shift_in_piece();
    nes_take_head(&plugs[0], shifted[0], !(NES_DATA1_PIN & NES_DATA1_MASK));
    nes_take_head(&plugs[1], shifted[1], !(NES_DATA2_PIN & NES_DATA2_MASK));
    if (reads_to_tail)
        reads_to_tail--;
    else
        tail_pieces_left = TAIL_PIECES;
}

void nes_port_report_head(const Moment *moment) {
    if (kinds_may_differ || is_touched(&plugs[0].first))
        report_pad(FIRST_NES_PORT, &plugs[0].first, plugs[0].four_score, moment);
    if (kinds_may_differ || is_touched(&plugs[1].first))
        report_pad(FIRST_NES_PORT + 1, &plugs[1].first, plugs[1].four_score, moment);
    kinds_may_differ = false;
}

void nes_port_advance_tail(void) {
    if (!tail_pieces_left)
        return;
    second_buttons[0] = shifted[0];
    second_buttons[1] = shifted[1];
    shift_in_piece();
    if (--tail_pieces_left)
        return;
    kinds_may_differ = nes_take_tail(&plugs[0], second_buttons[0], shifted[0] >> 4);
    kinds_may_differ |= nes_take_tail(&plugs[1], second_buttons[1], shifted[1] >> 4);
    if (!plugs[0].signatures && !plugs[1].signatures)
        reads_to_tail = READS_BETWEEN_TAILS;
}

void nes_port_finish_tail(const Moment *moment) {
    while (tail_pieces_left)
        nes_port_advance_tail();
    if (is_touched(&plugs[0].second))
        report_pad(FIRST_NES_PORT + PLUGS, &plugs[0].second, true, moment);
    if (is_touched(&plugs[1].second))
        report_pad(FIRST_NES_PORT + PLUGS + 1, &plugs[1].second, true, moment);
}

void nes_port_read_raw(uint8_t plug, uint8_t *bytes, const Settings *settings,
                       const Moment *moment) {
    nes_port_raise_latch(settings, moment);
    nes_port_lower_latch();
    PULSE(HALF_CLOCK_US, 0);
    for (uint8_t i = 0; reading && i < 3; i++) {
        shift_in_piece();
        shift_in_piece();
        bytes[i] = shifted[plug];
    }
}

bool nes_port_has_four_score(void) {
    return plugs[0].four_score || plugs[1].four_score;
}
