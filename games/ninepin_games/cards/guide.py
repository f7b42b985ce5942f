"""The launcher's how-to-play pages, and what each control does."""

PAGES = (
    "Blackjack or poker against Max, for one to four. With three or four, A and B share the "
    "first pad, and C and D the second.\n\n"
    "Type your pot and your bets, and press Enter. The bottom line lists the keys that you "
    "can press.\n\n"
    "Any key hurries Max along.",
    "Blackjack: get closer to 21 than Max, without going over. Faces count 10, and an ace 1 "
    "or 11.\n\n"
    "HIT takes a card and STAND stops. DOUBLE doubles your bet for one last card. SPLIT plays "
    "a pair as two hands.\n\n"
    "Five cards win at once. HELP tells you the best play.",
    "Five-card stud: ante, and get one card down and one up. HOLE peeks at your down card.\n\n"
    "Before each further card, fold, or bet up to twice your ante.\n\n"
    "Beat Max's hand to win. The better your hand, the more it pays.",
)
OVERLAYS = {
    "Blackjack": {
        "key_1": "YES",
        "key_3": "NO",
        "key_4": "HIT",
        "key_5": "TOTAL",
        "key_6": "STAND",
        "key_7": "DOUBLE",
        "key_8": "HELP",
        "key_9": "SPLIT",
        "key_star": "ENTER",
        "key_hash": "CLEAR",
    },
    "Five-card stud": {
        "key_1": "YES",
        "key_3": "NO",
        "key_0": "HOLE",
        "key_star": "ENTER",
        "key_hash": "CLEAR",
    },
}
