"""The feature's screens at their fullest."""

from bot.features.web import screens
from bot.features.web.errors import WebRefusal
from bot.features.web.settings import LONGEST_URL
from bot.screens.hand import Focus, hand
from bot.tables import view
from tests.screens.worst_cases import ADDED, MOMENT, crowded, refused


def web(say):
    seen = view.for_player(crowded(6, defending=True), 0)
    url = f"{'https://a.example/':a<{LONGEST_URL}}/#{'0' * 12}.{'s' * 32}"
    ways = screens.link(say, MOMENT.table_id, url, 2e9, activity=True)
    yield "link", hand(say, seen, Focus(MOMENT, page="more", question=ways), None, ADDED)
    yield "no table", screens.no_table(say)
    yield from refused(say, WebRefusal)


FAMILIES = (web,)
