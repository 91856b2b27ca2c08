"""The titles' roles on the Roles page, and the notice of what is wrong with them."""

from collections.abc import Mapping, Sequence

from bot.features.seasons.errors import NEEDS_NEW_ROLE, Obstacle
from bot.features.seasons.season import Problem, Title, TitleRole
from bot.i18n import N_
from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, Part, layout, row, small
from bot.screens.translator import Translator

MOST_PROBLEMS = 6
TITLES: dict[Title, tuple[str, str]] = {
    "champion": (N_("The champion's role"), N_("Goes to the winner of the last season.")),
    "durak": (N_("The durak's role"), N_("Goes to the loser of the last rated game.")),
}
LOG_ENTRIES = {
    "champion_role": N_("The champion's role: {role}"),
    "durak_role": N_("The reigning durak's role: {role}"),
} | {obstacle.name.lower(): obstacle.value for obstacle in Obstacle}


def words(say: Translator, problem: Problem) -> str:
    text = say(problem.obstacle, role=f"<@&{problem.number}>", number=problem.number)
    if problem.obstacle in NEEDS_NEW_ROLE:
        return text + " " + say("On the Roles page, make a new one or turn it off.")
    return f"<@{problem.user_id}>: {text}" if problem.user_id else text


def section(
    say: Translator,
    roles: Mapping[Title, TitleRole],
    problems: Sequence[Problem],
    missing: Obstacle | None,
) -> list[Part | None]:
    """`missing` keeps the bot from making any role."""
    parts: list[Part | None] = []
    for title, (heading, about) in TITLES.items():
        role = roles.get(title)
        why = next((p.obstacle for p in problems if p.title == title), None)
        mention = f"<@&{role.role_id}>" if role else None
        on, renew = tap_id("set_title_role", title, True), why in NEEDS_NEW_ROLE
        make = say("Make a new role") if role else say("Turn on")
        parts += [
            "### " + say(heading),
            small(say(about)),
            "⚠️ " + say(why, role=mention) if why and why != missing else mention,
            row(
                Button(make, on, "primary") if renew or not role else None,
                Button(say("Turn off"), tap_id("set_title_role", title, False)) if role else None,
            ),
        ]
    made = say(
        "The bot makes these roles, with no permissions, and deletes one that is turned off."
    )
    general = [Problem(missing)] if missing else []
    general += [problem for problem in problems if not problem.title]
    return [*parts, *_warnings(say, general), None if general else small(made)]


def notice(say: Translator, problems: Sequence[Problem]) -> Layout:
    page = Button(say("Roles"), tap_id("settings", "roles"), "primary")
    return layout(*_warnings(say, problems), row(page), accent=Accent.MAY_MOVE)


def _warnings(say: Translator, problems: Sequence[Problem]) -> list[str]:
    lines = dict.fromkeys("⚠️ " + words(say, problem) for problem in problems)
    return list(lines)[:MOST_PROBLEMS]
