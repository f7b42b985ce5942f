"""The launcher's how-to-play pages, and what each control does."""

PAGES = (
    "Solve the hidden puzzle, with up to three players or against the computer.\n\n"
    "SPIN, then call a consonant: you earn the wedge each time it appears. A VOWEL costs "
    "$250. To SOLVE, fill in the blanks and choose END.\n\n"
    "You go on until you are wrong or out of time.",
    "B is Bankrupt, M misses a turn, and + is a free spin to keep.\n\n"
    "In round 3, one spin prices every consonant, and you take turns to call letters.\n\n"
    "The highest total plays round 4 for a prize.",
)
OVERLAYS = {
    "Letter Spin": {
        "directions": "MOVE. UP AND DOWN JUMP",
        "a": "CHOOSE, SPIN OR HURRY",
        "b": "THE SAME AS A",
        "start": "BEGIN",
    }
}
