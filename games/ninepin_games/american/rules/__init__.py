"""Limits and the account. The wheel, the spots and the payouts are `roulette`'s."""
