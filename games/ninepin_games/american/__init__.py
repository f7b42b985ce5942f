"""Gold Marker: the American roulette table, at the NES's 256 by 240."""
