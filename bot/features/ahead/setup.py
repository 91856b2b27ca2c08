"""What the feature adds to the core."""

from bot.core import Core
from bot.features.ahead import screens
from bot.features.ahead.carrying_out import carry_out
from bot.features.ahead.looks import ERASURES, EXPORTS, Looks
from bot.features.ahead.taps import PlanTaps


def setup(core: Core) -> None:
    def plans(user_id: int) -> list[dict[str, object]]:
        """An export names no card of a game in play."""
        return [
            {"table_id": table.id, "cards": len(plan.cards), "then_done_or_take": plan.gives_up}
            for table in core.registry.tables_of(user_id)
            if (plan := table.plan(table.people.get(user_id)))
        ]

    PlanTaps(core)
    core.registry.follow_ups.append(lambda table: carry_out(table, core.clock.now()))
    core.messages.recaps.append(Looks(core).missed)
    core.added.hand.append(screens.switch)
    core.added.more.append(screens.all_plain)
    core.added.overlay.append(screens.overlay)
    core.added.news.append(screens.in_words)
    core.personal_data.computed["said_in_advance"] = plans
    core.personal_data.exports |= EXPORTS
    core.personal_data.erasures += ERASURES
