"""The engine's problems in the user's language, with the same words as on the site."""

import os

from bpe_docs.engine.problem import Problem


def explain(problem: Problem) -> str:
    from bpe_docs.content.project import Project, catalogue, own_root  # slow, and rarely needed

    languages = Project(own_root() / "docs").languages
    setting = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LANG"))), "")
    message = catalogue(languages.get(setting[:2], languages["en"])).problem(problem)
    if problem.code == "running_text":
        message += " (--text)"
    return ": ".join([*getattr(problem, "__notes__", []), message])
