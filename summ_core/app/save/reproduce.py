"""The command line that makes a saved project's summaries again."""

import shlex
import sys
import sysconfig
from pathlib import Path

from summ_core.pipeline.plugins import LOADED

PROJECT_FILE, WEIGHTS_FILE = "project.summlens", "weights.json"


def command_line(on_this_computer: bool, by_words: bool = False) -> str:
    """`make run` puts nothing on the PATH, so here the command is spelled out in full."""
    words = [*(_program() if on_this_computer else ["summlens"]), "summarize", PROJECT_FILE]
    words += ["--match", "words"] if by_words else []
    for plugin in LOADED:
        words += ["--plugin", str(plugin) if on_this_computer else plugin.name]
    return quoted(words, sys.platform)


def _program() -> list[str]:
    name = "summlens.exe" if sys.platform == "win32" else "summlens"
    program = Path(sysconfig.get_path("scripts"), name)
    return [str(program)] if program.is_file() else [sys.executable, "-m", "summ_core.cli"]


def quoted(words: list[str], platform: str) -> str:
    """Bare words suit both of Windows' shells. Any that need quotes are given for PowerShell."""
    if platform != "win32":
        return shlex.join(words)
    line = " ".join(map(_for_powershell, words))
    return f"& {line}" if line.startswith("'") else line


def _for_powershell(word: str) -> str:
    if all(letter.isalnum() or letter in ":\\._-" for letter in word):
        return word
    return "'{}'".format(word.replace("'", "''"))
