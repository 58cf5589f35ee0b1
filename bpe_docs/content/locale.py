"""What CLDR says about a language, through Babel."""

import re
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol, get_group_symbol

from bpe_docs.content.strings import PLURAL_FORMS

CODE = re.compile(r"[a-z]{2}(-[A-Z][a-z]{3})?(-[A-Z]{2})?")  # what the i18n plugin accepts


def locale_of(code: str) -> Locale | None:
    try:
        return Locale.parse(code, sep="-") if CODE.fullmatch(code) else None
    except (UnknownLocaleError, ValueError):
        return None


def own_name(locale: Locale) -> str:
    name = locale.get_display_name() or str(locale)
    return name[0].upper() + name[1:]


def plural_forms(locale: Locale) -> list[str]:
    return [form for form in PLURAL_FORMS if form in locale.plural_form.tags or form == "other"]


def plural_rules(locale: Locale) -> Any:
    return locale.plural_form.abstract


def number_marks(locale: Locale) -> dict[str, Any]:
    return {
        "decimal": get_decimal_symbol(locale),
        "group": get_group_symbol(locale),
        "grouping": locale.decimal_formats[None].grouping,
    }
