"""Read a corpus, train, describe a step, encode. Data in, data out.

Every module but `text` also runs on MicroPython, so none relies on dict order or a stable sort.
"""
