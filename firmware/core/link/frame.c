/* Writes a frame straight into the link's buffer, in one pass. */
#include "frame.h"
#include "crc.h"
#include "hal.h"
#include "inline.h"

#define HEADER_BYTES 4
#define FRAMING_BYTES 2 /* COBS's first count, and the closing zero */

static uint8_t sequence;

/* COBS as it goes: each zero becomes the distance to the next, once that is known. */
typedef struct {
    uint8_t *at, *count_at;
    uint16_t crc;
} Writer;

INLINE void put(Writer *writer, uint8_t byte) {
    if (!byte) {
        *writer->count_at = (uint8_t)(writer->at - writer->count_at);
        writer->count_at = writer->at;
    }
    *writer->at++ = byte;
}

INLINE void put_checked(Writer *writer, uint8_t byte) {
    writer->crc = crc_step(writer->crc, byte);
    put(writer, byte);
}

APART bool frame_send(uint8_t head, uint32_t time, const uint8_t *body, uint8_t length) {
    /* Every byte of a state is 20 us of lag, so only other messages carry the time's third. */
    bool long_time = head >= HEAD_HELLO;
    uint8_t size = FRAMING_BYTES + HEADER_BYTES + long_time + length + CRC_BYTES;
    uint8_t *frame = link_reserve(size);
    if (!frame)
        return false;
    Writer writer = {frame + 1, frame, CRC_START};
    put_checked(&writer, head);
    put_checked(&writer, sequence++);
    put_checked(&writer, (uint8_t)time);
    put_checked(&writer, (uint8_t)(time >> 8));
    if (long_time)
        put_checked(&writer, (uint8_t)(time >> 16));
    while (length--)
        put_checked(&writer, *body++);
    put(&writer, (uint8_t)~(writer.crc >> 8));
    put(&writer, (uint8_t)~writer.crc);
    put(&writer, 0);
    link_send(size);
    return true;
}
