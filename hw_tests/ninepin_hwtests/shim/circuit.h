/* What hangs on the simulated chip's pins. Times are in cycles. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

#define MAX_CONTACTS 128
#define MAX_BRANCHES 192
#define GROUND 0 /* a node that is always low; nodes 1 to 9 are the connector's pins */
#define NODES 10

typedef uint64_t Cycle;

/* While its contact is closed, `from` follows `to` low, and the reverse too unless it is a diode.
 */
typedef struct {
    uint8_t contact, from, to, diode;
} Branch;

typedef struct {
    Branch branches[MAX_BRANCHES];
    int branch_count;
    bool closed[MAX_CONTACTS];
    uint16_t followers[NODES];
    uint16_t driven, low; /* one bit a node */
    Cycle rise[NODES];    /* how long each line takes to rise */
    Cycle high_at[NODES];
} Network;

void network_wire(Network *network, const Branch *branches, int count, Cycle now);
void network_switch(Network *network, int contact, bool closed, Cycle now);
void network_drive(Network *network, uint16_t driven, Cycle now);
bool network_reads_low(const Network *network, int pin, Cycle now);

/* A 4021, or a chain of them. A set bit is a low line, and bit 0 is on the data pin. */
typedef struct {
    int length; /* 0 is an empty port */
    uint32_t inputs, stages;
    bool trails_low;
} ShiftRegister;

void shift_register_switch(ShiftRegister *chip, int input, bool closed, bool latch);
void shift_register_clock(ShiftRegister *chip);
