/* What Python calls: makes a chip in libsimavr, runs it, and carries its UART and EEPROM. */
#include "bench.h"
#include <simavr/avr_eeprom.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_hex.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { UCSR0A = 0xC0, UCSR0C = 0xC2, UBRR0L = 0xC4, UBRR0H = 0xC5, U2X0 = 0x02, FORMAT_8N1 = 0x06 };

#define BITS_A_BYTE 10
/* simavr's receiver takes a bit longer than the wire does, and drops what outruns it. */
#define RECEIVED_BITS_A_BYTE 12
#define BAUD_TOLERANCE_PERCENT 3

static Bench *bench_of(const avr_t *avr) {
    return avr->custom.data;
}

void bench_fault(Bench *bench, const char *format, ...) {
    if (bench->fault[0])
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(bench->fault, sizeof bench->fault, format, arguments);
    va_end(arguments);
}

static void stay_quiet(avr_t *avr, const int level, const char *format, va_list arguments) {}

static void on_sleep(avr_t *avr, avr_cycle_count_t cycles) {
    bench_of(avr)->counters.asleep += cycles;
}

static void on_reset(avr_t *avr) {
    Bench *bench = bench_of(avr);
    bench->counters.resets++;
    bench->nes.last_edge = 0;
    pins_written(bench);
}

static avr_cycle_count_t only_wake(avr_t *avr, avr_cycle_count_t when, void *context) {
    return 0;
}

static void on_byte_sent(avr_irq_t *irq, uint32_t byte, void *context) {
    Bench *bench = context;
    const avr_t *avr = bench->avr;
    const uint8_t *data = avr->data;
    int bit_cycles = (data[UCSR0A] & U2X0 ? 8 : 16) * ((data[UBRR0H] << 8 | data[UBRR0L]) + 1);
    long baud = avr->frequency / bit_cycles;
    if (labs(baud - bench->baud) * 100 > bench->baud * BAUD_TOLERANCE_PERCENT ||
        data[UCSR0C] != FORMAT_8N1)
        bench_fault(bench, "the UART is not at %u baud, 8N1", bench->baud);

    if (bench->sent_count == bench->sent_room) {
        bench->sent_room = bench->sent_room * 2 + 1024;
        bench->sent = realloc(bench->sent, bench->sent_room);
        bench->sent_at = realloc(bench->sent_at, bench->sent_room * sizeof(Cycle));
    }
    Cycle start = avr->cycle > bench->wire_free_at ? avr->cycle : bench->wire_free_at;
    bench->wire_free_at = start + BITS_A_BYTE * bit_cycles;
    bench->sent[bench->sent_count] = byte;
    bench->sent_at[bench->sent_count++] = bench->wire_free_at;
}

static avr_irq_t *uart_irq(Bench *bench, int which) {
    return avr_io_getirq(bench->avr, AVR_IOCTL_UART_GETIRQ('0'), which);
}

static avr_cycle_count_t receive_byte(avr_t *avr, avr_cycle_count_t when, void *context) {
    Bench *bench = context;
    if (!bench->to_receive_left)
        return 0;
    bench->to_receive_left--;
    avr_raise_irq(uart_irq(bench, UART_IRQ_INPUT), *bench->to_receive++);
    return bench->receive_at = when + RECEIVED_BITS_A_BYTE * avr->frequency / bench->baud;
}

Bench *bench_new(const char *mcu, uint32_t frequency, uint32_t baud, const char *image) {
    avr_global_logger_set(stay_quiet);
    ihex_chunk_p chunks = NULL;
    int count = read_ihex_chunks(image, &chunks);
    avr_t *avr = count > 0 ? avr_make_mcu_by_name(mcu) : NULL;
    if (!avr)
        return NULL;
    Bench *bench = calloc(1, sizeof *bench);
    bench->avr = avr;
    bench->baud = baud;
    avr_init(avr);
    avr->frequency = frequency;
    avr->custom.data = bench;
    avr->sleep = on_sleep;
    avr->reset = on_reset;
    for (int i = 0; i < count; i++) {
        avr_loadcode(avr, chunks[i].data, chunks[i].size, chunks[i].baseaddr);
        free(chunks[i].data);
    }
    free(chunks);
    uint32_t no_flags = 0;
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);
    avr_irq_register_notify(uart_irq(bench, UART_IRQ_OUTPUT), on_byte_sent, bench);
    return bench;
}

void bench_free(Bench *bench) {
    avr_terminate(bench->avr);
    free(bench->avr);
    free(bench->sent);
    free(bench->sent_at);
    free(bench);
}

void bench_add_socket(Bench *bench, const Pin *pins, const Cycle *rise) {
    Socket *socket = &bench->sockets[bench->socket_count++];
    for (int pin = 1; pin < NODES; pin++) {
        socket->pins[pin] = pins[pin - 1];
        socket->network.rise[pin] = rise[pin - 1];
        pins_take_over(bench, pins[pin - 1]);
    }
}

/* The pins are latch, clock, and each plug's data. */
void bench_add_nes(Bench *bench, const Pin *pins) {
    bench->nes.latch = pins[0];
    bench->nes.clock = pins[1];
    memcpy(bench->nes.data, pins + 2, sizeof bench->nes.data);
    for (int i = 0; i < 2 + NES_PLUGS; i++)
        pins_take_over(bench, pins[i]);
}

void bench_plug_de9(Bench *bench, int socket, const Branch *branches, int count) {
    network_wire(&bench->sockets[socket].network, branches, count, bench->avr->cycle);
}

/* Until it is first latched, the chip holds nothing but what trails its buttons. */
void bench_plug_nes(Bench *bench, int plug, int length, uint32_t tied_low, int trails_low) {
    uint32_t stages = trails_low ? (1u << length) - 1 : 0;
    bench->nes.chips[plug] = (ShiftRegister){length, tied_low, stages, trails_low};
    if (bench->nes.latch_high)
        bench->nes.chips[plug].stages = tied_low;
}

/* Takes the edges up to `until` in time order. Returns how many of `input` the UART has had. */
int bench_run(Bench *bench, Cycle until, const Edge *edges, int edge_count, const uint8_t *input,
              int input_count) {
    avr_t *avr = bench->avr;
    bench->edges = edges;
    bench->edges_left = edge_count;
    bench->to_receive = input;
    bench->to_receive_left = input_count;
    bench->sent_count = 0;
    if (input_count) {
        Cycle wait = bench->receive_at > avr->cycle ? bench->receive_at - avr->cycle : 1;
        avr_cycle_timer_register(avr, wait, receive_byte, bench);
    }
    if (until > avr->cycle)
        avr_cycle_timer_register(avr, until - avr->cycle, only_wake, bench);
    while (avr->cycle < until && !bench->fault[0]) {
        int state = avr_run(avr);
        if (state == cpu_Crashed || state == cpu_Done)
            bench_fault(bench, "the chip stopped");
    }
    pins_catch_up(bench);
    int taken = input_count - bench->to_receive_left;
    bench->edges_left = bench->to_receive_left = 0;
    return taken;
}

int bench_sent(const Bench *bench, const uint8_t **bytes, const Cycle **finished_at) {
    *bytes = bench->sent;
    *finished_at = bench->sent_at;
    return bench->sent_count;
}

Cycle bench_cycle(const Bench *bench) {
    return bench->avr->cycle;
}

const char *bench_fault_text(const Bench *bench) {
    return bench->fault;
}

Counters *bench_counters(Bench *bench) {
    return &bench->counters;
}

void bench_reset(Bench *bench) {
    avr_reset(bench->avr);
}

/* Sends the program into a loop that it never leaves, as a bug might. */
void bench_hang(Bench *bench) {
    avr_t *avr = bench->avr;
    uint8_t jump_to_self[] = {0xFF, 0xCF};
    avr->pc = avr->flashend - 15;
    avr_loadcode(avr, jump_to_self, sizeof jump_to_self, avr->pc);
}

void bench_eeprom(Bench *bench, uint8_t *bytes, uint32_t size, int write) {
    avr_eeprom_desc_t span = {.ee = bytes, .offset = 0, .size = size};
    avr_ioctl(bench->avr, write ? AVR_IOCTL_EEPROM_SET : AVR_IOCTL_EEPROM_GET, &span);
}
