#include "settings.h"
#include "crc.h"
#include "platform.h"

#define RECORD_FORMAT 1
#define SLOT_BYTES 32

typedef struct {
    uint8_t format;
    uint8_t generation;
    Settings settings;
    uint8_t crc[CRC_BYTES];
} Record;

static const Settings DEFAULTS = {.bridge_number = 1, .hold_ms = 15};
static const Settings LOWEST = {.bridge_number = 1, .hold_ms = 1};
static const Settings HIGHEST = {
    .bridge_number = 9,
    .hold_ms = 50,
    .nes_interval_ms = 50,
    .reversed_spinners = (1 << MAX_SOCKETS) - 1,
    .pinned = {KIND_ATARI, KIND_ATARI, KIND_ATARI, KIND_ATARI},
};

static Record newest;
static uint8_t written = sizeof newest;
static bool changed;

static bool in_range(uint8_t index, uint8_t value) {
    return index < sizeof(Settings) && value >= ((const uint8_t *)&LOWEST)[index] &&
           value <= ((const uint8_t *)&HIGHEST)[index];
}

static bool read_slot(uint8_t slot, Record *record) {
    for (uint8_t i = 0; i < sizeof *record; i++)
        ((uint8_t *)record)[i] = storage_read(slot * SLOT_BYTES + i);
    for (uint8_t i = 0; i < sizeof(Settings); i++)
        if (!in_range(i, ((uint8_t *)&record->settings)[i]))
            return false;
    return record->format == RECORD_FORMAT && crc_of((uint8_t *)record, sizeof *record) == CRC_GOOD;
}

void settings_load(Settings *settings) {
    newest = (Record){.format = RECORD_FORMAT, .settings = DEFAULTS};
    bool found = false;
    for (uint8_t slot = 0; slot < 2; slot++) {
        Record record = {0};
        if (read_slot(slot, &record) &&
            (!found || (int8_t)(record.generation - newest.generation) > 0)) {
            newest = record;
            found = true;
        }
    }
    *settings = newest.settings;
}

bool settings_change(Settings *settings, uint8_t index, uint8_t value) {
    if (!in_range(index, value))
        return false;
    uint8_t *byte = (uint8_t *)settings + index;
    changed |= *byte != value;
    *byte = value;
    return true;
}

bool settings_keep(const Settings *settings) {
    if (!storage_is_ready())
        return false;
    if (written < sizeof newest) {
        storage_write((newest.generation & 1) * SLOT_BYTES + written,
                      ((uint8_t *)&newest)[written]);
        written++;
    } else if (changed) {
        newest.generation++;
        newest.settings = *settings;
        crc_append((uint8_t *)&newest, sizeof newest - CRC_BYTES);
        written = 0;
        changed = false;
    } else {
        return true;
    }
    return false;
}
