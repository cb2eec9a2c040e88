"""The command line that makes a saved project's summaries again."""

import shlex
import sys
import sysconfig
from pathlib import Path

PROJECT_FILE, WEIGHTS_FILE = "project.summlens", "weights.json"


def command_line(on_this_computer: bool) -> str:
    """`make run` puts nothing on the PATH, so here the command is spelled out in full."""
    words = f"summarize {PROJECT_FILE}"
    name = "summlens.exe" if sys.platform == "win32" else "summlens"
    program = Path(sysconfig.get_path("scripts"), name)
    if not on_this_computer:
        return f"summlens {words}"
    if not program.is_file():
        return f"{quoted(sys.executable, sys.platform)} -m summ_core.cli {words}"
    return f"{quoted(str(program), sys.platform)} {words}"


def quoted(program: str, platform: str) -> str:
    """A bare path suits both of Windows' shells. One that needs quotes is given for PowerShell."""
    if platform != "win32":
        return shlex.quote(program)
    if all(letter.isalnum() or letter in ":\\._-" for letter in program):
        return program
    return "& '{}'".format(program.replace("'", "''"))
