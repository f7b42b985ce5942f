/* Works out from a press which kind of pad is in a socket.
 *
 * A press is judged only once it is old and steady, because half a control, or a contact that moves
 * in mid-scan, passes for another kind of pad. */
#pragma once
#include "pad.h"
#include "probe.h"
#include "ticks.h"

typedef struct {
    Sight last;
    uint16_t age;    /* of the press; 0 between presses */
    uint16_t steady; /* how long `last` has not changed */
    bool judged;     /* `last` has been judged already */
    bool fitted;     /* this press has fitted the socket's kind */
    bool met_pin_5;  /* so it is no stick's, whatever a bounce shows later */
} Press;

bool stick_is_legal(Lines with8);

/* Follows the press. Returns false once it is over. */
bool press_update(Press *press, const Sight *sight, Coupling coupling, const Moment *moment);

/* The kind that the socket should have now. */
Kind press_judge(Press *press, Coupling coupling, Kind present);
