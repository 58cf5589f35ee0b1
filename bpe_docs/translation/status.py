"""How far a translation is, and recording that it is up to date."""

from difflib import ndiff
from typing import Any

from bpe_docs.content.language import Language
from bpe_docs.content.record import Entry
from bpe_docs.content.refusal import Refusal
from bpe_docs.content.unit import paragraphs


def status(language: Language) -> dict[str, Any]:
    states = {name: language.state(name) for name in language.originals}
    return {
        "source": language.record.source,
        "translated": [name for name, state in states.items() if state == "translated"],
        "missing": [name for name, state in states.items() if state == "missing"],
        "stale": [
            {"name": name, "changes": _changes(language, name)}
            for name, state in states.items()
            if state == "stale"
        ],
    }


def accept(language: Language, names: list[str]) -> list[str]:
    """Accept the named units or files, or all. Text left as the source has it must be named."""
    present = [name for name in language.originals if name in language.units]
    for wanted in names:
        if not any(wanted in (name, name.partition("#")[0]) for name in present):
            raise Refusal(
                f"{language.code} has no `{wanted}`. `bpe-docs translate status` lists the names."
            )
    chosen = [
        name
        for name in present
        if name in names
        or (language.state(name) != "missing" and (not names or name.partition("#")[0] in names))
    ]
    before = language.record.entries
    entries = before | {name: Entry.of(language.originals[name].wording, True) for name in chosen}
    in_use = [*language.originals, *language.units]
    language.record.entries = {name: entries[name] for name in in_use if name in entries}
    language.record.write(language.folder)
    return [name for name in chosen if before.get(name) != entries[name]]


def _changes(language: Language, name: str) -> list[str]:
    """The source's paragraphs that went (`- `) and came (`+ `) since the translation."""
    entry = language.record.entries.get(name)
    old = paragraphs(entry.wording) if entry else []
    new = paragraphs(language.originals[name].wording)
    return [line for line in ndiff(old, new) if line[0] in "+-"]
