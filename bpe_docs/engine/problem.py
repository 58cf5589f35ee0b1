"""Something to tell the user, as a key of the interface strings and the values it needs."""

from __future__ import annotations


class Problem(Exception):
    """Raised when input is refused; collected in a list when it only deserves a notice."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details
