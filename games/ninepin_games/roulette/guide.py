"""The launcher's how-to-play pages, and what each control does."""

PAGES = (
    "Roulette for one or two. Type a stake for each player, and press Enter. A stake of 0 "
    "sits that player out.\n\n"
    "You have three chips. Move the lit one with the disc, type a bet from 1 to 99, and press "
    "Enter for the next.\n\n"
    "After the third Enter, press READY. The wheel spins when everyone has.",
    "Put a chip on a number, or on the line or corner between numbers. The top edge bets on "
    "whole streets.\n\n"
    "One number pays 35 to 1, two 17, three 11, four 8, five 6, six 5, twelve 2 and eighteen "
    "1.\n\n"
    "READY repeats your bets, and Enter changes them. A bet left off the table is lost.",
)
OVERLAYS = {
    "Double Zero": {
        "directions": "MOVE CHIP",
        "side_top": "STAKE",
        "side_right": "READY",
        "key_clear": "ERASE",
        "key_enter": "NEXT",
    }
}
