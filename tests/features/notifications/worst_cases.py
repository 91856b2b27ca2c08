"""The feature's screens at their fullest."""

from itertools import cycle, islice

from bot.features.notifications import screens
from bot.features.notifications.news import Clock, News, of_ending
from bot.features.notifications.values import Choice, Ended, QuietHours
from bot.screens import render
from bot.tables.view import summary
from tests.screens.worst_cases import ME, NOW, crowded


def notifications(say):
    table = render.named(summary(crowded(6, defending=True)), ME)
    clocks = [Clock(NOW, NOW, "", cost) for cost in ("move", "seat", "game")]
    waits = [News("move", "", 1, "", NOW, clock) for clock in clocks]
    waits += [News("throw_ins", "", 1, "", NOW, clocks[2]), News("rematch", "", 1, "", NOW)]
    for mention in (None, ME):
        for count in (1, 20):
            news = list(enumerate(islice(cycle(waits), count)))
            for warned in (False, True):
                told = [
                    screens.Line(n._replace(table_id=f"{i:012}"), table, warned) for i, n in news
                ]
                yield f"{count}, {mention}, {warned}", screens.notification(say, told, mention)
            ends = [of_ending(Ended(f"{i:012}", 1, 1, "durak", True, NOW)) for i, _ in news]
            told = [screens.Line(n, seen, False) for n, seen in zip(ends, cycle((table, None)))]
            yield f"{count} ended, {mention}", screens.notification(say, told, mention)
    for late in (False, True):
        yield f"no result, {late}", screens.no_result(say, Ended("", 1, 1, None, late, NOW))


def preferences(say):
    quiet = QuietHours(23, 8, "America/Argentina/Buenos_Aires")
    for choice in (Choice(), Choice("mention", quiet), Choice("none", quiet)):
        yield choice.way, screens.page(say, choice, NOW, dms_closed=True)


FAMILIES = (notifications, preferences)
