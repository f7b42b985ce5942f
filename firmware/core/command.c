#include "command.h"
#include "crc.h"

enum { AT_MARK, AT_OPERATION = 2, AT_INDEX, AT_VALUE, MESSAGE_BYTES = AT_VALUE + 1 + CRC_BYTES };
enum { GET_SETTINGS = 1, SET_SETTING };

static uint8_t frame[1 + MESSAGE_BYTES];
static uint8_t length;

static bool undo_cobs(void) {
    uint8_t at = 0;
    while (at < sizeof frame) {
        uint8_t distance = frame[at];
        if (distance > sizeof frame - at)
            return false;
        frame[at] = 0;
        at += distance;
    }
    return true;
}

static bool obey(const uint8_t *message, Settings *settings) {
    if (message[AT_MARK] != 'N' || message[AT_MARK + 1] != 'P' || crc_of(message, MESSAGE_BYTES))
        return false;
    if (message[AT_OPERATION] == SET_SETTING)
        settings_change(settings, message[AT_INDEX], message[AT_VALUE]);
    return message[AT_OPERATION] == SET_SETTING || message[AT_OPERATION] == GET_SETTINGS;
}

bool command_take(uint8_t byte, Settings *settings) {
    if (byte) {
        if (length < sizeof frame)
            frame[length] = byte;
        if (length <= sizeof frame)
            length++;
        return false;
    }
    bool whole = length == sizeof frame;
    length = 0;
    return whole && undo_cobs() && obey(frame + 1, settings);
}
