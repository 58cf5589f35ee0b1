"""Each widget's state, how an event changes it, and its HTML. Runs at build and on MicroPython."""
