"""Presets, house rules and clocks: their names, a line for each, and the menus to pick them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from bot.engine import PRESETS, Rules
from bot.i18n import N_
from bot.screens.layout import Menu, Option, dotted
from bot.screens.translator import Translator
from bot.tables.errors import Refusal, Refused
from bot.tables.terms import LIVE_SPEEDS, SLOW_SPEEDS, Speed
from bot.tables.timing import SPEEDS

PLAIN = "plain"

PRESET_WORDS = {
    "throw-in": (N_("Throw-in"), N_("Podkidnoy, the classic: everyone piles on the defender.")),
    "transfer": (N_("Transfer"), N_("Perevodnoy: a card of the same rank passes the attack on.")),
    "orderly": (
        N_("Orderly"),
        N_("Transfer, in turn, with a short first bout and no piling on."),
    ),
}

OPTION_WORDS: dict[tuple[str, object], tuple[str, str]] = {
    ("deck", 24): (N_("24 cards"), N_("Nine to ace: a short game for up to four.")),
    ("deck", 36): (N_("36 cards"), N_("Six to ace: the usual deck.")),
    ("deck", 52): (N_("52 cards"), N_("Two to ace: a long game.")),
    ("transfer", "off"): (N_("No transfer"), N_("The defender must beat or take.")),
    ("transfer", "play"): (
        N_("Transfer by playing"),
        N_("Before beating, add the same rank to pass the attack on."),
    ),
    ("transfer", "show"): (
        N_("Transfer by showing too"),
        N_("Play the same rank or, once a bout, just show its trump."),
    ),
    ("pace", "free"): (N_("Free throwing"), N_("Any attacker may throw in at any moment.")),
    ("pace", "in_turn"): (
        N_("Throwing in turn"),
        N_("One attacker at a time, once the defender has answered."),
    ),
    ("throw_after_take", True): (
        N_("Piling on"),
        N_("Attackers may still throw in after the defender takes."),
    ),
    ("throw_after_take", False): (N_("No piling on"), N_("Taking ends the bout at once.")),
    ("first_bout_limit", 5): (
        N_("First bout: five cards"),
        N_("Five attacks at most in the first bout, six in later ones."),
    ),
    ("first_bout_limit", 6): (
        N_("First bout: six cards"),
        N_("Every bout holds six attacks at most."),
    ),
    ("throwers", "all"): (N_("Everyone throws in"), N_("All but the defender may attack.")),
    ("throwers", "neighbours"): (
        N_("Neighbours only"),
        N_("Only the players on either side of the defender may attack."),
    ),
    ("first_bout_transfer", True): (
        N_("Transfer in any bout"),
        N_("Even the game's first attack can be passed on."),
    ),
    ("first_bout_transfer", False): (
        N_("First bout: no transfer"),
        N_("The game's first attack must be beaten or taken."),
    ),
}

OPTIONS = tuple(dict.fromkeys(name for name, _ in OPTION_WORDS))
"""The house rules. Teams are no house rule: they change who sits where, and outlast any preset."""


def clock(say: Translator, speed: Speed) -> str:
    return say("{time} a move", time=say.duration(SPEEDS[speed].move))


def base_preset(rules: Rules) -> str:
    """The most particular preset whose own choices the rules all keep. The rest is house rules."""
    if rules.transfer == "off":
        return "throw-in"
    orderly = _changes(PRESETS["orderly"], PRESETS["transfer"]).items()
    return (
        "orderly" if all(getattr(rules, name) == value for name, value in orderly) else "transfer"
    )


def _changes(rules: Rules, base: Rules) -> dict[str, Any]:
    return {n: getattr(rules, n) for n in OPTIONS if getattr(rules, n) != getattr(base, n)}


def house_rules(rules: Rules) -> dict[str, Any]:
    return _changes(rules, PRESETS[base_preset(rules)])


def _labels(say: Translator, options: dict[str, Any]) -> list[str]:
    return [say(OPTION_WORDS[option][0]) for option in options.items()]


def title(say: Translator, rules: Rules) -> str:
    name = say(PRESET_WORDS[base_preset(rules)][0])
    return say("{preset}, house rules", preset=name) if house_rules(rules) else name


@lru_cache(maxsize=1024)
def in_short(say: Translator, rules: Rules) -> str:
    """The preset, and each house rule by name."""
    preset = say(PRESET_WORDS[base_preset(rules)][0])
    return dotted([preset, _teams(say, rules), *_labels(say, house_rules(rules))])


def _teams(say: Translator, rules: Rules) -> str | None:
    return say("Teams") if rules.teams else None


def _matters(rules: Rules, option: str) -> bool:
    return (
        option != "first_bout_transfer" or rules.transfer != "off" or not rules.first_bout_transfer
    )


def in_a_line(say: Translator, rules: Rules) -> str:
    name, line = PRESET_WORDS[base_preset(rules)]
    details = dotted([_teams(say, rules), *_labels(say, house_rules(rules))])
    return dotted([f"**{say(name)}**", details or say(line)])


def in_full(say: Translator, rules: Rules) -> list[str]:
    words = [OPTION_WORDS[name, getattr(rules, name)] for name in OPTIONS if _matters(rules, name)]
    if rules.teams:
        words.append(
            (
                N_("Teams"),
                N_("Partners attack together, and all lose if one is left holding cards."),
            )
        )
    return [f"- **{say(label)}.** {say(line)}" for label, line in words]


def menus(say: Translator, rules: Rules, menu_id: str) -> tuple[Menu, Menu]:
    """Both send a value for `chosen`. The second offers every change that is one step away."""
    presets = tuple(
        Option(
            say(label), name, _replaced(say, rules, name) or say(line), name == base_preset(rules)
        )
        for name, (label, line) in PRESET_WORDS.items()
    )
    reset = (Option(say("No house rules"), PLAIN, say("Play the preset as it is.")),)
    changes = tuple(
        Option(say(label), f"{name}={value}", say(line))
        for (name, value), (label, line) in OPTION_WORDS.items()
        if getattr(rules, name) != value and _matters(rules, name)
    )
    return (
        Menu(f"{menu_id}:preset", say("Choose a preset"), presets),
        Menu(
            f"{menu_id}:house",
            say("Change a house rule"),
            (reset if house_rules(rules) else ()) + changes,
        ),
    )


def _kept(rules: Rules, preset: str) -> dict[str, Any]:
    """House rules outlast a change of preset, but for one that the change is about."""
    changing = _changes(PRESETS[preset], PRESETS[base_preset(rules)])
    return {name: value for name, value in house_rules(rules).items() if name not in changing}


def _replaced(say: Translator, rules: Rules, preset: str) -> str | None:
    kept = _kept(rules, preset)
    lost = {name: value for name, value in house_rules(rules).items() if name not in kept}
    if not lost:
        return None
    first, *others = _labels(say, lost)
    return say("Replaces: {rule}", rule=first + (f" +{len(others)}" if others else ""))


def speed_menu(say: Translator, speed: Speed, menu_id: str, *, slow: bool = False) -> Menu:
    speeds = (*LIVE_SPEEDS, *SLOW_SPEEDS) if slow else LIVE_SPEEDS
    options = tuple(Option(clock(say, name), name, None, name == speed) for name in speeds)
    return Menu(menu_id, say("Clock"), options)


def chosen(rules: Rules, choice: str) -> Rules:
    if choice == PLAIN:
        return replace(PRESETS[base_preset(rules)], teams=rules.teams)
    if choice in PRESETS:
        return replace(PRESETS[choice], teams=rules.teams, **_kept(rules, choice))
    return replace(rules, **picked(OPTION_WORDS, choice))


def picked(offered: Iterable[tuple[str, object]], choice: str) -> dict[str, Any]:
    """The field and the value that a menu's `choice` names."""
    if change := {name: value for name, value in offered if choice == f"{name}={value}"}:
        return change
    raise Refused(Refusal.UNKNOWN_BUTTON)
