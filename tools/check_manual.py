"""Fails if the manual has grown too long, or names a command that the bot does not have."""

import re
import sys
from pathlib import Path

from bot.app import DurakBot

MOST_WORDS = 14_500
ROOT = Path(__file__).parents[1]

text = "\n".join(page.read_text("utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")))
commands = {command.qualified_name for command in DurakBot(Path("unused")).tree.walk_commands()}
if unknown := set(re.findall(r"`/(durak(?:-admin)? \w+)", text)) - commands:
    sys.exit(f"The manual names commands that do not exist: {', '.join(sorted(unknown))}")
if (words := len(text.split())) > MOST_WORDS:
    sys.exit(f"The manual has {words} words. Bring it under {MOST_WORDS}.")
print(f"The manual has {words} words.")
