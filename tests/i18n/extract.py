"""The texts in the source. Babel's own extractor misses calls inside f-strings on Python 3.11."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel.messages import Catalog

ROOT = Path(__file__).parents[2]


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
    return []


def texts_in(tree: ast.AST) -> Iterator[str | tuple[str, ...]]:
    calls = [keys for node in ast.walk(tree) if (keys := keys_of(node))]
    for keys in sorted(calls, key=lambda keys: (keys[0].lineno, keys[0].col_offset)):
        # Any other key was marked with N_ where it is written.
        if all(isinstance(key, ast.Constant) for key in keys):
            texts = tuple(key.value for key in keys)
            yield texts if len(texts) > 1 else texts[0]


@cache
def template() -> Catalog:
    found = Catalog()
    for path, tree in sources().items():
        for text in texts_in(tree):
            found.add(text, locations=[(path, None)])
    return found
