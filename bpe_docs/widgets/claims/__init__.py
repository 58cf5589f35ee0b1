"""The figures of "From four words to a real tokenizer".

`domains` and `units` cut what the reader types, so they also run on MicroPython. `coverage` and
`scarcity` draw recorded measurements, at build time only.
"""
