"""Presets, house rules and clocks: their names, a line for each, and the menus to pick them."""

from dataclasses import replace

from bot.engine import PRESETS, Rules
from bot.i18n import N_
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Speed
from bot.tables.timing import SPEEDS
from bot.ui.layout import Menu, Option, dotted
from bot.ui.voice import Voice

PRESET_WORDS = {
    "throw-in": (N_("Throw-in"), N_("Podkidnoy, the classic: everyone piles on the defender.")),
    "transfer": (N_("Transfer"), N_("Perevodnoy: a card of the same rank passes the attack on.")),
    "orderly": (
        N_("Orderly"),
        N_("Transfer, with attackers in turn, a gentle first bout and no piling on."),
    ),
}

OPTION_WORDS: dict[tuple[str, object], tuple[str, str]] = {
    ("deck", 24): (N_("24 cards"), N_("Nine to ace: a short game for up to four.")),
    ("deck", 36): (N_("36 cards"), N_("Six to ace: the usual deck.")),
    ("deck", 52): (N_("52 cards"), N_("Two to ace: a long game.")),
    ("transfer", "off"): (N_("No transfer"), N_("The defender must beat or take.")),
    ("transfer", "play"): (
        N_("Transfer by playing"),
        N_("Before beating, the defender may add the same rank and pass the attack on."),
    ),
    ("transfer", "show"): (
        N_("Transfer by showing too"),
        N_("Play the same rank to pass the attack on, or just show its trump, once a bout."),
    ),
    ("pace", "free"): (N_("Free throwing"), N_("Any attacker may throw in at any moment.")),
    ("pace", "in_turn"): (
        N_("Throwing in turn"),
        N_("One attacker at a time, and only once the defender has answered."),
    ),
    ("throw_after_take", True): (
        N_("Piling on"),
        N_("Attackers may still throw in after the defender takes."),
    ),
    ("throw_after_take", False): (N_("No piling on"), N_("Taking ends the bout at once.")),
    ("first_bout_limit", 5): (
        N_("First bout: five cards"),
        N_("The game's first bout holds five attacks at most, later ones six."),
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
}

OPTIONS = tuple(dict.fromkeys(name for name, _ in OPTION_WORDS))
"""The options that a table can choose."""

SPEED_WORDS: dict[Speed, str] = {
    "fast": N_("Fast: {time} a move"),
    "normal": N_("Normal: {time} a move"),
    "slow": N_("Slow: {time} a move"),
    "hour": N_("Leisurely: {time} a move"),
}


def clock(say: Voice, speed: Speed) -> str:
    return say(SPEED_WORDS[speed], time=say.duration(SPEEDS[speed].move))


def title(say: Voice, rules: Rules) -> str:
    preset = rules.preset_name
    return say(PRESET_WORDS[preset][0]) if preset else say("House rules")


def in_a_line(say: Voice, rules: Rules) -> str:
    if preset := rules.preset_name:
        return f"**{title(say, rules)}** · {say(PRESET_WORDS[preset][1])}"
    usual = Rules()
    changed = [name for name in OPTIONS if getattr(rules, name) != getattr(usual, name)]
    labels = [say(OPTION_WORDS[name, getattr(rules, name)][0]) for name in changed]
    return dotted([f"**{title(say, rules)}**", *labels])


def in_full(say: Voice, rules: Rules) -> list[str]:
    words = [OPTION_WORDS[name, getattr(rules, name)] for name in OPTIONS]
    return [f"- **{say(label)}.** {say(line)}" for label, line in words]


def menus(say: Voice, rules: Rules, menu_id: str) -> tuple[Menu, Menu]:
    """Both send a value for `chosen`. The second offers every change that is one step away."""
    presets = tuple(
        Option(say(label), name, say(line), rules.preset_name == name)
        for name, (label, line) in PRESET_WORDS.items()
    )
    changes = tuple(
        Option(say(label), f"{name}={value}", say(line))
        for (name, value), (label, line) in OPTION_WORDS.items()
        if getattr(rules, name) != value
    )
    return (
        Menu(f"{menu_id}:preset", say("Choose a preset"), presets),
        Menu(f"{menu_id}:house", say("Change a house rule"), changes),
    )


def speed_menu(say: Voice, speed: Speed, menu_id: str) -> Menu:
    options = tuple(Option(clock(say, name), name, None, name == speed) for name in SPEED_WORDS)
    return Menu(menu_id, say("Clock"), options)


def chosen(rules: Rules, choice: str) -> Rules:
    if choice in PRESETS:
        return PRESETS[choice]
    for name, value in OPTION_WORDS:
        if choice == f"{name}={value}":
            return replace(rules, **{name: value})  # type: ignore[arg-type]
    raise Refused(Refusal.UNKNOWN_BUTTON)
