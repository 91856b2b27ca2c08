"""English that never reaches a catalogue: looked for in the source, and on the screens."""

import ast
import re

import pytest

from bot.screens.layout import Download, Menu, Picture, Row
from bot.screens.translator import Translator
from tests.screens.families import FAMILIES
from tools.translations.extract import keys_of, sources

_PROSE = re.compile(r"[A-Za-z]{2,} [a-z]{2,}|\b[A-Z][a-z]+[.!?:]")
_FOR_HOSTS = ("/cli.py", "/cli_commands.py", "/command_sync.py", "/lean_request.py", "/service.py")
_READING = ("/date_words.py", "/starting_time.py")
"""Their phrases are what people type."""
_SQL = re.compile(r"\b(SELECT|FROM|WHERE|AND|SET|INTO|LIMIT|UPDATE|IN|JOIN|ORDER)\b")
_NOT_WORDS = re.compile(
    r"`/durak(-admin)?( [a-z]+)?( [a-z_]+:[a-z]*)?"
    r"|`/(webhooks|interactions)/`|durak verify .*|`[0-9a-f]{24}`"
    r"|<t:\d+:R>|\b(Discord|UTC|English|CSV|Excel)\b"
    r"|`[^`/]+/[^`/]+/[CDHS][^`]*`"  # A position's notation.
)


def loose_prose(node):
    """Phrases that are not keys, docstrings, log lines or errors, and keys built at run time."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Raise() | ast.Assert():
            return
        case ast.Call(ast.Attribute(ast.Name("log"))) | ast.FunctionDef("__repr__"):
            return
        case ast.Constant(str(text)) if re.fullmatch(r"/durak(-admin)? \w+", text):
            return
        case ast.Constant(str(text)) if _PROSE.search(text) and not _SQL.search(text):
            yield text
    keys = keys_of(node)
    for child in ast.iter_child_nodes(node):
        if keys and child is node.args[0] and child not in keys:
            continue  # The sense of a text, which is a note to its translator.
        if child not in keys:
            yield from loose_prose(child)
        elif isinstance(child, ast.JoinedStr | ast.BinOp):
            yield ast.unparse(child)
        elif not isinstance(child, ast.Constant):
            yield from loose_prose(child)


def texts_on(screen):
    for part in screen.parts:
        match part:
            case str():
                yield part
            case Row(buttons):
                yield from (button.label for button in buttons)
            case Picture(alt=alt):
                yield alt
            case Download():
                pass
            case Menu(_, placeholder, options):
                yield placeholder
                yield from (f"{option.label} {option.description or ''}" for option in options)
            case _:
                yield part.placeholder


@pytest.mark.parametrize(
    ("code", "caught"),
    [
        ('notice("Not your turn")', True),
        ('notice(f"Waiting for {name}")', True),
        ('say(f"{n} left")', True),
        ('say("{what}", what="the trump")', True),
        ('notice(say("Not your turn"))', False),
        ('log.info("Not your turn")', False),
    ],
)
def test_the_search_tells_loose_prose_from_keys(code, caught):
    assert bool(list(loose_prose(ast.parse(code)))) == caught


def test_the_source_has_no_loose_prose():
    folders = ("bot/screens/", "bot/chat/", "bot/handlers/", "bot/features/", "cogs/")
    silent = (*_FOR_HOSTS, *_READING)
    speaking = [p for p in sources() if p.startswith(folders) and not p.endswith(silent)]
    assert speaking
    assert [(path, text) for path in speaking for text in loose_prose(sources()[path])] == []


@pytest.mark.parametrize("language", ["ru", "uk"])
def test_no_english_shows_on_any_screen(language):
    say = Translator(language)
    texts = {text for family in FAMILIES for _, screen in family(say) for text in texts_on(screen)}
    assert set(re.findall("[A-Za-z]{2,}", _NOT_WORDS.sub("", "\n".join(texts)))) == set()
