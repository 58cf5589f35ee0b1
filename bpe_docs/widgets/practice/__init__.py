"""Questions generated from a seed, on screen and on paper."""
