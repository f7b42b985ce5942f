/* The simulated board: a chip, what is wired to it, and what has been measured. */
#pragma once
#include "circuit.h"
#include <simavr/sim_avr.h>

#define MAX_SOCKETS 4
#define NES_PLUGS 2

/* `address` is the PIN register's. DDR and PORT follow it. */
typedef struct {
    uint16_t address, mask;
} Pin;

/* Ports count the sockets from 0, then the NES plugs from MAX_SOCKETS. */
typedef struct {
    Cycle cycle;
    uint8_t port, contact, closed;
} Edge;

typedef struct {
    Cycle asleep, nes_reads, longest_nes_gap, longest_scan_gap, resets;
} Counters;

typedef struct {
    Pin pins[NODES];
    Network network;
    Cycle settled_at, scanned_at;
} Socket;

typedef struct {
    Pin latch, clock, data[NES_PLUGS];
    ShiftRegister chips[NES_PLUGS];
    bool latch_high, clock_low;
    Cycle last_edge, latched_at;
} Nes;

typedef struct {
    avr_t *avr;
    Socket sockets[MAX_SOCKETS];
    int socket_count;
    Nes nes;
    const Edge *edges;
    int edges_left;
    Counters counters;
    char fault[160];

    uint32_t baud;
    uint8_t *sent;
    Cycle *sent_at;
    int sent_count, sent_room;
    Cycle wire_free_at;
    const uint8_t *to_receive;
    int to_receive_left;
    Cycle receive_at;
} Bench;

#define CYCLES_OF_US(bench, us) ((Cycle)(us) * (bench)->avr->frequency / 1000000)

void bench_fault(Bench *bench, const char *format, ...);

void pins_take_over(Bench *bench, Pin pin);
void pins_catch_up(Bench *bench);
void pins_written(Bench *bench);
