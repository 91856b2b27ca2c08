import ast

import pytest

from tools.translations.extract import CORE, templates, texts_in
from tools.translations.update import main, read

STALE = """
msgid "Long gone"
msgstr "Давно нет"

# A verb.
#: bot/somewhere.py
msgid "Take"
msgstr "Беру"

#, fuzzy
msgid "Done"
msgstr "Готово"
"""


def test_every_way_of_saying_is_found_in_source_order():
    code = """
A = N_("one" " text")
def f(say, reply):
    return f"**{say('two')}** {reply.say('three', x=say(A))}", say.plural("four", "fours", 4)
self("five"), self.say("six"), print("not this")
"""
    found = [text for text, _ in texts_in(ast.parse(code))]
    assert found == ["one text", "two", "three", ("four", "fours"), "five", "six"]


def test_an_update_keeps_adds_and_drops(tmp_path):
    path = tmp_path / CORE / "ru.po"
    path.parent.mkdir(parents=True)
    path.write_text(STALE, "utf-8")
    main([], tmp_path)

    catalog = read(path)
    assert {message.id for message in catalog} == {message.id for message in templates()[CORE]}
    assert (catalog["Take"].string, catalog["Take"].user_comments) == ("Беру", ["A verb."])
    assert catalog["Done"].fuzzy
    assert catalog["Deal"].string == ""
    assert [message.id for message in catalog if message.locations] == []
    assert "Long gone" not in path.read_text("utf-8")


def test_a_new_language_gets_its_plurals_and_a_header_that_never_changes(tmp_path):
    main(["sl"], tmp_path)
    assert read(tmp_path / CORE / "sl.po")["{n} win"].string == ("",) * 4
    header = (tmp_path / CORE / "sl.po").read_text("utf-8").partition("\n\n")[0]
    assert [word for word in ("@", "Date", "Translator", "fuzzy") if word in header] == []


def test_an_unknown_language_is_refused(tmp_path):
    with pytest.raises(SystemExit):
        main(["../zz"], tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_word_in_another_sense_is_another_text():
    code = 'say("Done"); say.in_sense("after a take", "Done")'
    assert list(texts_in(ast.parse(code))) == [("Done", None), ("Done", "after a take")]
