#include "frame.h"
#include "crc.h"
#include "platform.h"

#define HEADER_BYTES 5
#define FRAMING_BYTES 2 /* COBS's first count, and the closing zero */

static uint8_t sequence;

bool frame_send(uint8_t head, uint32_t time, const uint8_t *body, uint8_t length) {
    uint8_t frame[FRAMING_BYTES + HEADER_BYTES + FRAME_MAX_BODY + CRC_BYTES];
    uint8_t size = FRAMING_BYTES + HEADER_BYTES + length + CRC_BYTES;
    if (link_room() < size)
        return false;

    uint8_t *message = frame + 1;
    message[0] = head;
    message[1] = sequence++;
    message[2] = (uint8_t)time;
    message[3] = (uint8_t)(time >> 8);
    message[4] = (uint8_t)(time >> 16);
    for (uint8_t i = 0; i < length; i++)
        message[HEADER_BYTES + i] = body[i];
    crc_append(message, HEADER_BYTES + length);

    /* COBS in place, from the end: each zero becomes the distance to the next. */
    uint8_t *at = frame + size - 1;
    *at = frame[0] = 0;
    uint8_t distance = 0;
    while (at != frame) {
        distance++;
        if (!*--at) {
            *at = distance;
            distance = 0;
        }
    }
    link_write(frame, size);
    return true;
}
