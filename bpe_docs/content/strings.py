"""A language's `strings.yaml`: groups of interface strings, some with plural forms."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from bpe_docs.content.files import entries, line_of, read_yaml_tree
from bpe_docs.content.finding import Finding
from bpe_docs.content.unit import Unit

STRINGS_FILE = "strings.yaml"
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
DEEPEST_GROUP = 4


def read_strings(path: Path, findings: list[Finding]) -> list[Unit] | None:
    tree = read_yaml_tree(path, findings)
    return None if tree is None else list(_strings(path, tree, findings))


def _strings(
    path: Path, group: yaml.MappingNode, findings: list[Finding], prefix: str = ""
) -> Iterator[Unit]:
    for name, (key, value) in entries(path, group, findings).items():
        line = line_of(key)
        if isinstance(value, yaml.ScalarNode):
            yield Unit(path, prefix + name, line, value.value.strip())
        elif _is_plural(value):
            texts = {form: text for form, (_, text) in entries(path, value, findings).items()}
            wording = {form: text.value.strip() for form, text in texts.items()}
            yield Unit(path, prefix + name, line, wording)
        elif _is_group(value) and prefix.count(".") < DEEPEST_GROUP:
            yield from _strings(path, value, findings, f"{prefix}{name}.")
        else:
            cause = f"`{prefix}{name}` is not read as text"
            findings.append(Finding(path, line, cause, 'put "straight quotes" around the text'))


def _is_group(node: yaml.Node) -> bool:
    return isinstance(node, yaml.MappingNode) and not node.flow_style


def _is_plural(node: yaml.Node) -> bool:
    return (
        isinstance(node, yaml.MappingNode)
        and any(key.value in PLURAL_FORMS for key, _ in node.value)
        and all(isinstance(text, yaml.ScalarNode) for _, text in node.value)
    )
