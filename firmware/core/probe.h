/* Tells a plain contact from one behind a diode.
 *
 * With pin 5 or 8 low, an Intellivision pad, an Atari stick and a ColecoVision pad can pull the
 * same lines. Only the first two also conduct backwards. A short is proof at once. A diode is not,
 * since a bouncing contact can be open just as it is tried backwards, so a diode is believed only
 * after backward, forward, backward, forward all agree. */
#pragma once
#include "lines.h"
#include <stdbool.h>

#define PROBE_DONE 0

typedef enum { COUPLING_UNKNOWN, COUPLING_SHORT, COUPLING_DIODE } Coupling;

typedef struct {
    Coupling coupling; /* what this press has shown so far */
    bool agreed;       /* this scan's forward readings all agreed */
    uint8_t next;      /* the line to pull low next, or PROBE_DONE */
    uint8_t common, expected, steps_left;
} Probe;

void probe_begin(Probe *probe, const Sight *sight, bool prove_diode);

/* For a kind that is pinned: only watches a new key, if there is one. */
void probe_begin_trusting(Probe *probe, const Sight *sight, Coupling coupling, bool new_key);

/* Takes the lines that were low with probe->next pulled. */
void probe_continue(Probe *probe, uint8_t low);

/* Whether the next reading ends a proof of a key, and so should be watched for a while.
 * A contact that has just opened shows only its slower lines, which can spell another key. */
INLINE bool probe_wants_watching(const Probe *probe) {
    return probe->steps_left == 1 && probe->common == KEYPAD_COMMON;
}

INLINE void probe_watch(Probe *probe, uint8_t low) {
    if ((low & COLECO_LINES) != probe->expected)
        probe->agreed = false;
}
