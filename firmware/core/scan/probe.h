/* Takes a second look at lines that have newly gone low, and tells a plain contact from a diode.
 *
 * A spike is gone by the second look. With pin 5 or 8 low, an Intellivision pad, an Atari stick and
 * a ColecoVision pad can pull the same lines, but only the first two also conduct backwards. So the
 * look may be taken backwards, by pulling one of the lines. A short is proof at once. A diode is
 * not, since a bouncing contact can be open just then, so a diode is believed only after backward,
 * forward, backward, forward all agree. */
#pragma once
#include "lines.h"
#include <stdbool.h>

#define PROBE_DONE 0

typedef enum { COUPLING_UNKNOWN, COUPLING_SHORT, COUPLING_DIODE } Coupling;

typedef enum {
    LOOK_AGAIN,  /* forward */
    LOOK_BACK,   /* backward */
    BOTH_WAYS,   /* backward, forward */
    PROVE_DIODE, /* backward, forward, backward, forward */
} ProbePlan;

typedef struct {
    Coupling coupling; /* what this press has shown so far */
    bool agreed;       /* the last look found the same lines as the scan did */
    uint8_t next;      /* the line to pull low next, or PROBE_DONE */
    uint8_t common;    /* that the scan found them on, or 0 if there was no probe */
    uint8_t steps_left;
    bool proves_diode;
    Lines expected, compared;
} Probe;

/* Notes a short that the scan's own three commons have shown. */
INLINE void probe_reset(Probe *probe, const LineSample *sample) {
    probe->next = probe->common = PROBE_DONE;
    if ((sample->with3 & ~SPINNER_LINES) || (sample->with5 & STICK_COMMON) ||
        (sample->with8 & KEYPAD_COMMON))
        probe->coupling = COUPLING_SHORT;
}

/* `found` followed `common` in the scan. Only the `compared` lines need be the same again. */
void probe_begin(Probe *probe, ProbePlan plan, uint8_t common, Lines found, Lines compared);

/* Takes the lines that were low with probe->next pulled. */
void probe_continue(Probe *probe, Lines low);

INLINE bool probe_is_long(const Probe *probe) {
    return probe->steps_left > 2;
}

/* Whether the next reading ends a look at a ColecoVision key, and so should be watched for a while.
 * A contact that has just opened shows only its slower lines, which can spell another key. */
INLINE bool probe_wants_watching(const Probe *probe) {
    return probe->steps_left == 1 && probe->next == KEYPAD_COMMON &&
           probe->compared == COLECO_LINES;
}

INLINE void probe_watch(Probe *probe, uint8_t low) {
    if ((low ^ probe->expected) & COLECO_LINES)
        probe->steps_left = 0;
}
