"""`check` and `translate`."""

import json
from argparse import Namespace
from collections import Counter

from bpe_docs.content.language import Language
from bpe_docs.content.project import BUNDLED, Project, find_root
from bpe_docs.content.refusal import Refusal
from bpe_docs.translation import check as checks
from bpe_docs.translation import status as progress
from bpe_docs.translation.new import start_language

NAMES_LISTED = 5


def check(args: Namespace) -> int:
    findings = checks.check(Project(find_root() / "docs"))
    errors = sum(finding.severity != "warning" for finding in findings)
    print(*findings, f"Errors: {errors}. Warnings: {len(findings) - errors}.", sep="\n")
    return 1 if errors else 0


def new(args: Namespace) -> None:
    project = _editable_project()
    source = _language(project, args.source)
    _refuse_errors(project, source)
    folder = start_language(project, args.language, source)
    print(f"Created {folder}. Translate its .md files and strings.yaml, then run `bpe-docs check`.")


def status(args: Namespace) -> None:
    project = Project(find_root() / "docs")
    languages = [_language(project, args.language)] if args.language else project.languages.values()
    reports = {
        language.code: progress.status(language) for language in languages if language.source
    }
    if args.json:
        print(json.dumps(reports, ensure_ascii=False, indent=1))
        return
    for code, report in reports.items():
        counts = ", ".join(
            f"{len(report[state])} {state}" for state in ("translated", "missing", "stale")
        )
        print(f"{code} (from {report['source']}): {counts}")
        for file, count in Counter(name.partition("#")[0] for name in report["missing"]).items():
            names = [name for name in report["missing"] if name.startswith(file)]
            more = f" and {count - NAMES_LISTED} more" if count > NAMES_LISTED else ""
            print(f"  missing: {', '.join(names[:NAMES_LISTED])}{more}")
        for stale in report["stale"]:
            print(f"  stale: {stale['name']}", *stale["changes"], sep="\n    ")


def accept(args: Namespace) -> None:
    project = _editable_project()
    language = _language(project, args.language)
    if language.source is None:
        raise Refusal(f"{language.code} is the source text, not a translation.")
    _refuse_errors(project, language)
    print(f"Newly accepted in {language.code}: {len(progress.accept(language, args.names))}.")


def _editable_project() -> Project:
    root = find_root()
    if root == BUNDLED:
        raise Refusal("Run this inside a clone of the project, where your translation can be kept.")
    return Project(root / "docs")


def _language(project: Project, code: str) -> Language:
    if code not in project.languages:
        raise Refusal(f"There is no language `{code}`. There are: {', '.join(project.languages)}.")
    return project.languages[code]


def _refuse_errors(project: Project, language: Language) -> None:
    folders = (project.docs, project.default.folder, language.folder)
    errors = [
        f for f in checks.check(project) if f.severity == "error" and f.path.parent in folders
    ]
    if errors:
        raise Refusal("\n".join(["Correct these first:", *map(str, errors)]))
