"""The launcher's how-to-play pages, and what each control does."""

PAGES = (
    "A casino table, with $1000 to start. Pick a chip, and place it on as many spots as you "
    "like. The numbers that a bet covers light up.\n\n"
    "Each spot takes up to $100. Some need at least $5 or $10.\n\n"
    "SPIN, and the gold marker shows the winner. REBET repeats your last bets.",
)
OVERLAYS = {
    "Gold Marker": {
        "directions": "POINT",
        "a": "BET, OR PRESS A BUTTON",
        "b": "TAKE A BET BACK",
        "select": "NEXT CHIP",
        "start": "SPIN",
    }
}
