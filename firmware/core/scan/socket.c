/* Sets a socket up, and says what its press still needs. */
#include "socket.h"
#include "stored/memory.h"

/* The pad's own common comes first. The socket rests on it, so a press shows at the first look. */
void socket_order_commons(Socket *socket) {
    static const uint8_t USUAL[COMMONS] = {LINE(5), LINE(8), LINE(3)};
    static const uint8_t FLASHBACK[COMMONS] = {LINE(3), LINE(5), LINE(8)};
    static const uint8_t ATARI[COMMONS] = {LINE(8), LINE(3), LINE(5)};
    const LineSample *sample = &socket->sample;
    Kind kind = socket->kind;
    const uint8_t *order = kind == KIND_FLASHBACK ? FLASHBACK : kind == KIND_ATARI ? ATARI : USUAL;
    for (uint8_t step = 0; step < COMMONS; step++) {
        uint8_t common = socket->commons[step] = order[step];
        Lines found = common == LINE(3)   ? sample->with3
                      : common == LINE(5) ? sample->with5
                                          : sample->with8;
        socket->low[step] = socket->previous[step] = found | common;
    }
}

RARE void socket_init(Socket *socket, uint8_t number) {
    Memory memory = memory_of(number);
    *socket = (Socket){
        .number = number, .bit = 1 << number, .kind = memory.kind, .settled = memory_has(number)};
    socket->had_stick = memory.kind == KIND_COLECOVISION && memory.uneven;
    socket->pin_9.is_roller = true;
    hold_start(&socket->intellivision.hold, memory.hold_ms, memory.uneven);
    intellivision_adopt(&socket->intellivision, 0);
}

void socket_forget_press(Socket *socket) {
    socket->press = (Press){0};
    socket->probe.coupling = COUPLING_UNKNOWN;
}

void socket_start_afresh(Socket *socket) {
    socket_forget_press(socket);
    socket->trusted = (LineSample){0};
    intellivision_adopt(&socket->intellivision, 0);
}

bool socket_has_untrusted_lines(const Socket *socket) {
    const LineSample *sample = &socket->sample, *trusted = &socket->trusted;
    switch (socket->kind) {
    case KIND_INTELLIVISION_II:
        return sample->with5 != trusted->with5;
    case KIND_FLASHBACK:
        return sample->with3 != trusted->with3;
    case KIND_COLECOVISION:
        if ((sample->with5 ^ trusted->with5) & COLECO_LINES)
            return true;
        /* fall through */
    default:
        return sample->with8 != trusted->with8;
    }
}

bool socket_awaits_judgement(const Socket *socket) {
    const Press *press = &socket->press;
    return press->under_way && !press->judged &&
           (!press->owned || socket_has_untrusted_lines(socket));
}
