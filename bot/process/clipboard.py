"""Pasting at Windows' hidden prompt, which takes Ctrl+V for a character."""

import shutil
import subprocess

CTRL_V = "\x16"


def read() -> str:
    """The clipboard's text, or nothing where it cannot be read."""
    if not (powershell := shutil.which("powershell")):
        return ""
    command = [powershell, "-NoProfile", "-NonInteractive", "-Command"]
    command.append("[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-Clipboard")
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=15, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return ""
    return done.stdout.decode(errors="replace")
