"""Only bot/chat/raw.py goes below discord.py's documented surface. Ruff finds `_names`."""

import ast
import importlib
from pathlib import Path

ROOT = Path(__file__).parents[1]
DOCUMENTED_MODULES = {"abc", "app_commands", "ext", "ui", "utils"}
UNDOCUMENTED = {"http", "ws", "gateway", "webhook", "to_components", "get_translated_payload"}
"""Attributes that have no underscore to give them away."""


def undocumented(path):
    module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
    source = path.read_text(encoding="utf-8")
    for node in ast.walk(ast.parse(source)) if "discord" in source else ():
        if isinstance(node, ast.Attribute) and node.attr in UNDOCUMENTED:
            yield node.attr
        elif isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                name = f"{node.module}.{alias.name}" if hasattr(node, "module") else alias.name
                top, *below = name.split(".")
                inner = top == "discord" and below and below[0].islower()
                if inner and below[0] not in DOCUMENTED_MODULES:
                    yield name
        elif isinstance(node, ast.ClassDef) and node.bases and node.col_offset == 0:
            yield from overridden(getattr(importlib.import_module(module), node.name))


def overridden(own):
    """The library's methods that the class replaces, and that have no docstring."""
    for base in own.__mro__:
        for name in vars(own).keys() & vars(base).keys():
            theirs = base.__module__.startswith("discord.") and not name.endswith("__")
            if theirs and not any(vars(b)[name].__doc__ for b in base.__mro__ if name in vars(b)):
                yield f"{base.__name__}.{name}"


def test_one_file_holds_all_of_it():
    found = {
        path.relative_to(ROOT).as_posix(): uses
        for package in ("bot", "cogs", "db")
        for path in (ROOT / package).rglob("*.py")
        if not path.is_relative_to(ROOT / "bot/demo") and (uses := set(undocumented(path)))
    }
    assert {"discord.http.Route", "http", "BaseView.to_components"} <= found.pop("bot/chat/raw.py")
    assert found == {}
