"""Macro calls. A call is a name and literal arguments, so a page can never run code."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, nodes

from bpe_docs.content.finding import Finding
from bpe_docs.content.unit import Unit

CALL = re.compile(r"\{\{((?:(?!\{\{|\}\}|\n\n).)*)\}\}", re.DOTALL)
CURLY_QUOTES = "“”‘’„«»"
Macros = Mapping[str, Callable[..., str]]


@dataclass(frozen=True)
class Call:
    name: str
    arguments: tuple[Any, ...]
    keywords: tuple[tuple[str, Any], ...]
    written: str = field(compare=False)
    offset: int = field(compare=False)

    def run(self, macros: Macros) -> str:
        return macros[self.name](*self.arguments, **dict(self.keywords))


def calls_in(text: str) -> list[Call]:
    """The well-formed calls; `broken_calls` reports the others."""
    return [call for match in CALL.finditer(text) if (call := _parse(match))]


def expand(text: str, macros: Macros) -> str:
    """For Markdown that is not a page of its own, such as the questions."""
    return CALL.sub(lambda match: call.run(macros) if (call := _parse(match)) else "", text)


def without_calls(text: str) -> str:
    return CALL.sub(lambda call: re.sub(r"[^\n]", "·", call[0]), text)


def broken_calls(section: Unit) -> Iterator[Finding]:
    def finding(offset: int, cause: str, fix: str) -> Finding:
        return Finding(section.path, section.line_at(offset), cause, fix)

    for match in CALL.finditer(section.text):
        if _parse(match):
            continue
        if any(quote in match[0] for quote in CURLY_QUOTES):
            yield finding(
                match.start(), "curly quotes inside a macro call", 'use "straight quotes"'
            )
        else:
            cause = f"`{' '.join(match[0].split())}` is not a plain macro call"
            yield finding(
                match.start(), cause, "copy the call from the source, as in `{{ tokens(step=8) }}`"
            )
    for match in re.finditer(r"\{\{|\}\}|\{%|\{#", without_calls(section.text)):
        if match[0] == "{#":
            cause, fix = "`{#` starts a template comment", "add spaces, as in `{ #id }`"
        elif match[0] == "{%":
            cause, fix = "`{%` starts template logic, which pages cannot have", "remove it"
        else:
            cause, fix = f"a broken macro call: `{match[0]}` has no partner", "write `{{ name() }}`"
        yield finding(match.start(), cause, fix)


def _parse(match: re.Match[str]) -> Call | None:
    try:
        template = Environment().parse(match[0])
    except (TemplateSyntaxError, RecursionError):
        return None
    match template.body:
        case [nodes.Output(nodes=[nodes.Call(node=nodes.Name(name=name)) as call])]:
            keywords = sorted(call.kwargs, key=lambda keyword: keyword.key)
            values = [*call.args, *(keyword.value for keyword in keywords)]
            literals = [value.value for value in values if isinstance(value, nodes.Const)]
            if len(literals) == len(values) and not (call.dyn_args or call.dyn_kwargs):
                count = len(call.args)
                named = zip((keyword.key for keyword in keywords), literals[count:], strict=True)
                written = " ".join(match[0].split())
                return Call(name, tuple(literals[:count]), tuple(named), written, match.start())
    return None
