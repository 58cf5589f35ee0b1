"""How BPE learns a vocabulary: the trainer, and the site built from it."""
