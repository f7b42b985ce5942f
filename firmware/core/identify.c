#include "identify.h"
#include "intellivision.h"

#define MATURE_TICKS TICKS_OF_MS(15)
#define STEADY_TICKS TICKS_OF_MS(6)

bool stick_is_legal(Lines with8) {
    /* Pin 9 is let pass: a Master System pad has its second button there. */
    return !(with8 & (LINE(5) | LINE(7))) && !all_closed(with8, LINE(1) | LINE(2)) &&
           !all_closed(with8, LINE(3) | LINE(4));
}

/* The lines that show this kind's common to be part of the press. */
static Lines lines_of(Kind kind, const Sight *sight) {
    switch (kind) {
    case KIND_INTELLIVISION_II:
        return sight->with5;
    case KIND_FLASHBACK:
        return sight->with3;
    case KIND_ATARI:
        return sight->with5 ? 0 : sight->with8;
    default:
        return 0;
    }
}

static bool fits(Kind kind, const Sight *sight) {
    Lines lines = lines_of(kind, sight);
    switch (kind) {
    case KIND_INTELLIVISION_II:
        return intellivision_code_is_legal(ii_code(lines));
    case KIND_FLASHBACK:
        return intellivision_code_is_legal(flashback_code(lines));
    default:
        return lines && stick_is_legal(lines);
    }
}

bool press_update(Press *press, const Sight *sight, Coupling coupling, const Moment *moment) {
    Sight now = *sight;
    if (coupling != COUPLING_SHORT) {
        now.with5 &= ~SPINNER_LINES;
        now.with8 &= ~SPINNER_LINES;
    }
    bool touched = now.with3 | now.with5 | now.with8;
    if (!touched && !press->age)
        return false;

    if (now.with5 || (now.with8 & LINE(5)))
        press->met_pin_5 = true;
    press->age = aged(press->age, moment);
    press->steady = aged(press->steady, moment);
    if (!sights_are_equal(&now, &press->last)) {
        press->last = now;
        press->steady = 0;
        press->judged = false;
    }
    if (!touched && press->steady >= DEBOUNCE_TICKS) {
        *press = (Press){0};
        return false;
    }
    return true;
}

Kind press_judge(Press *press, Coupling coupling, Kind present) {
    if (press->judged || press->age < MATURE_TICKS || press->steady < STEADY_TICKS)
        return present;
    press->judged = true;
    const Sight *sight = &press->last;
    if (coupling != COUPLING_SHORT && !sight->with3)
        return KIND_COLECOVISION;

    /* Two controls at once on this pad can look like one on another. */
    if (press->fitted && lines_of(present, sight))
        return present;

    const Kind preferred[] = {present, KIND_INTELLIVISION_II, KIND_FLASHBACK, KIND_ATARI};
    for (uint8_t i = 0; i < sizeof preferred / sizeof *preferred; i++) {
        if (fits(preferred[i], sight)) {
            press->fitted = true;
            return preferred[i];
        }
    }
    return present;
}
