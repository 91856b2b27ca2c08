import re
from collections import Counter
from functools import cache
from string import Formatter

import pytest

from bot.engine import Reason
from bot.i18n import ENGLISH, LANGUAGES
from bot.screens import refusals
from bot.screens.translator import Translator
from bot.tables.seat import COMPUTER_NAMES
from tests.bots import command_names
from tools.translations.extract import CORE, ROOT, templates
from tools.translations.update import forms, read

TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]
UPDATE = "Run `python -m tools.translations`, then translate what it adds."

each_language = pytest.mark.parametrize("language", TRANSLATED)


@cache
def catalogues(language):
    return {folder: read(ROOT / folder / f"{language}.po") for folder in templates()}


def messages(catalog):
    return [message for message in catalog if message.id]


def pairs(language):
    """Every translated form, after the English that it stands for."""
    return [
        (english, text)
        for catalog in catalogues(language).values()
        for message in messages(catalog)
        for english in forms(message.id)
        for text in forms(message.string)
    ]


def placeholders(text):
    return Counter(field[1:] for field in Formatter().parse(text) if field[1] is not None)


def markdown(text):
    # Examples of a time to type are translated, unlike other code.
    text = re.sub(r"`(tomorrow|in an|завтра|через) [^`]+`", "`time`", text)
    return Counter(re.findall(r"\*+|_{2,}|~~|\|\||`[^`]*`?|^(?:-#|#+|>|-) |\n", text, re.MULTILINE))


def balanced(line):
    outside = re.sub(r"`[^`]+`|\{\w+\}", "x", line)
    outside = re.sub(r"\*\*[^*\s](?:[^*]*[^*\s])?\*\*", "x", outside)
    return not re.search(r"[*_`~|]", outside)


def test_every_language_has_a_catalogue_and_no_other_is_there():
    assert {path.stem for path in (ROOT / CORE).glob("*.po")} == set(TRANSLATED)


@each_language
def test_the_keys_are_those_of_the_source(language):
    for folder, catalog in catalogues(language).items():
        wanted, held = (
            {(m.id, m.context) for m in messages(c)} for c in (templates()[folder], catalog)
        )
        assert held == wanted, UPDATE
        assert not catalog.obsolete, UPDATE


@each_language
def test_every_text_is_translated_and_alike_in_every_feature(language):
    said = {}
    for catalog in catalogues(language).values():
        assert [m.id for m in catalog if m.fuzzy] == []
        for message in messages(catalog):
            written = [text for text in forms(message.string) if text.strip()]
            assert len(written) == (catalog.num_plurals if message.pluralizable else 1), message.id
            assert said.setdefault((message.id, message.context), written) == written


@each_language
@pytest.mark.parametrize("marks", [placeholders, markdown])
def test_a_translation_keeps_the_marks_of_its_english(language, marks):
    assert [text for english, text in pairs(language) if marks(text) != marks(english)] == []


@each_language
def test_markdown_is_closed_on_the_line_that_opens_it(language):
    lines = {line for pair in pairs(language) for text in pair for line in text.splitlines()}
    assert [line for line in lines if not balanced(line)] == []


@each_language
def test_every_command_that_is_mentioned_exists(language):
    texts = "\n".join(text for pair in pairs(language) for text in pair)
    mentioned = set(re.findall(r"/durak ([^\s`]+)", texts))
    assert "start" in mentioned
    assert mentioned <= command_names()


@each_language
def test_a_button_that_is_mentioned_goes_by_its_label(language):
    say = Translator(language)
    mentions = [
        (label, text)
        for english, text in pairs(language)
        for label in re.findall(r"(?:[Tt]ap|with) (?:\*\*)?([A-Z][\w ]*)", english)
    ]
    assert mentions
    assert [text for label, text in mentions if say(label) not in text] == []


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "1 win, 2 wins, 5 wins, 11 wins, 21 wins"),
        ("ru", "1 победа, 2 победы, 5 побед, 11 побед, 21 победа"),
        ("uk", "1 перемога, 2 перемоги, 5 перемог, 11 перемог, 21 перемога"),
    ],
)
def test_plurals_follow_the_number(language, expected):
    say = Translator(language)
    assert ", ".join(say.plural("{n} win", "{n} wins", n) for n in (1, 2, 5, 11, 21)) == expected


def test_every_illegal_move_has_words():
    assert [r for r in Reason if refusals.ILLEGAL_MOVES.get(r, " ") not in templates()[CORE]] == []


def test_every_computer_has_a_name_to_translate():
    assert [name for name in COMPUTER_NAMES if name not in templates()[CORE]] == []
