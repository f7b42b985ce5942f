#include "probe.h"

#define PROOF_STEPS 4

static uint8_t lowest_line(uint8_t lines) {
    return lines & -lines;
}

void probe_begin(Probe *probe, const Sight *sight, bool prove_diode) {
    probe->agreed = true;
    probe->next = PROBE_DONE;
    /* The scan itself has tried these backwards. */
    if ((sight->with3 & ~SPINNER_LINES) || (sight->with5 & STICK_COMMON) ||
        (sight->with8 & KEYPAD_COMMON))
        probe->coupling = COUPLING_SHORT;
    if (probe->coupling == COUPLING_SHORT)
        return;

    bool keypad = sight->with5 & COLECO_LINES;
    probe->common = keypad ? KEYPAD_COMMON : STICK_COMMON;
    probe->expected = (keypad ? sight->with5 : sight->with8) & COLECO_LINES;
    probe->steps_left = prove_diode ? PROOF_STEPS : 0;
    probe->next = lowest_line(probe->expected);
    /* The scan pulls pin 3 just after pin 8, and that was the first step for left. */
    if (prove_diode && !keypad && (probe->expected & LEFT_LINE)) {
        probe->steps_left--;
        probe->next = probe->common;
    }
}

void probe_begin_trusting(Probe *probe, const Sight *sight, Coupling coupling, bool new_key) {
    *probe = (Probe){.coupling = coupling, .agreed = true, .next = PROBE_DONE};
    if (new_key) {
        probe->next = probe->common = KEYPAD_COMMON;
        probe->expected = sight->with5 & COLECO_LINES;
        probe->steps_left = 1;
    }
}

void probe_continue(Probe *probe, uint8_t low) {
    bool backward = probe->next != probe->common;
    probe->next = PROBE_DONE;
    if (backward && (low & probe->common))
        probe->coupling = COUPLING_SHORT;
    else if (!backward && (!probe->agreed || (low & COLECO_LINES) != probe->expected))
        probe->agreed = false;
    else if (probe->steps_left && --probe->steps_left)
        probe->next = backward ? probe->common : lowest_line(probe->expected);
    else if (!backward)
        probe->coupling = COUPLING_DIODE;
}
