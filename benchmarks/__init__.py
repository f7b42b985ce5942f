"""Each module prints its figures beside their baselines and targets."""
