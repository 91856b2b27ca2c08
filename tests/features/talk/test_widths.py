import pytest

from bot.features.talk import phrases
from bot.features.talk.errors import TalkRefusal
from bot.features.talk.screens import LINE
from bot.i18n import LANGUAGES
from bot.screens.hand import NEWS_LINE
from bot.screens.translator import Translator


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_fits_the_line_for_news_and_leaves_room_for_a_name(language):
    say = Translator(language)
    assert max(len(say(text)) for text in TalkRefusal) <= NEWS_LINE
    said = (*phrases.IN_PLAY.values(), *phrases.AT_THE_END.values())
    assert max(len(say(text)) for text in said) <= LINE - 8
