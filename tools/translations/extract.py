"""The texts in the source. Babel's own extractor misses calls inside f-strings on Python 3.11."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel.messages import Catalog

ROOT = Path(__file__).parents[2]
CORE = "bot/i18n"


@cache
def sources() -> dict[str, ast.Module]:
    paths = sorted(path for package in ("bot", "cogs") for path in (ROOT / package).rglob("*.py"))
    return {path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes()) for path in paths}


def keys_of(node: ast.AST) -> list[ast.expr]:
    """The arguments that a node looks up in a catalogue: none, a text, or a plural's two."""
    match node:
        case ast.Call(ast.Name("N_" | "say" | "self") | ast.Attribute(attr="say"), arguments):
            return arguments[:1]
        case ast.Call(ast.Attribute(attr="plural"), arguments):
            return arguments[:2]
        case ast.Call(ast.Attribute(attr="in_sense"), arguments):
            return arguments[1:2]
    return []


def texts_in(tree: ast.AST) -> Iterator[tuple[str | tuple[str, ...], str | None]]:
    """Each text or plural, with its sense if it has one."""
    calls = [(keys, node) for node in ast.walk(tree) if (keys := keys_of(node))]
    for keys, call in sorted(calls, key=lambda pair: (pair[0][0].lineno, pair[0][0].col_offset)):
        # Any other key was marked with N_ where it is written.
        if all(isinstance(key, ast.Constant) for key in keys):
            texts = tuple(key.value for key in keys)
            sense = None if call.args[0] is keys[0] else call.args[0].value
            yield texts if len(texts) > 1 else texts[0], sense


def folder_of(source: str) -> str:
    """Where a source file's texts are translated: in its feature's folder, or else the core's."""
    match Path(source).with_suffix("").parts:
        case ("bot", "features", name, _, *_) | ("cogs", name):
            if (ROOT / "bot" / "features" / name / "setup.py").exists():
                return f"bot/features/{name}"
    return CORE


@cache
def templates() -> dict[str, Catalog]:
    """By folder. A feature's leaves out what the core says too."""
    found = {CORE: Catalog()}
    for source in sorted(sources(), key=lambda source: folder_of(source) != CORE):
        own = found.setdefault(folder_of(source), Catalog())
        for text, sense in texts_in(sources()[source]):
            if not found[CORE].get(text, sense):
                own.add(text, context=sense)
    return found
