"""The checkout's own virtual environment, so that its scripts need only Python and npm."""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(extra: str = "") -> None:
    """Does nothing when this pyproject.toml is installed already."""
    if sys.version_info < OLDEST_PYTHON:
        raise SystemExit("Python 3.11 or newer is needed.")
    wanted = (ROOT / "pyproject.toml").read_bytes()
    stamp = VENV / f"installed-{extra or 'site'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing into .venv; this happens once.", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
    target = f"{ROOT}[{extra}]" if extra else str(ROOT)
    if run("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target):
        raise SystemExit("pip could not install the project; its message is above.")
    stamp.write_bytes(wanted)


def run(*arguments: str) -> int:
    """Runs the environment's Python and returns its exit status."""
    try:
        return subprocess.run([PYTHON, *arguments], cwd=ROOT).returncode
    except KeyboardInterrupt:
        return 130
