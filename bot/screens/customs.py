"""A table's customs, and whether it is rated: their names, and the menu that changes them."""

from bot.i18n import N_
from bot.screens.layout import Menu, Option
from bot.screens.translator import Translator
from bot.tables.terms import Customs, Terms

RATED, UNRATED = "rated", "unrated"

WORDS: dict[tuple[str, object], tuple[str, str]] = {
    ("lead", "lowest_trump"): (N_("Lowest trump leads"), N_("In every game, as in the first.")),
    ("lead", "before_durak"): (
        N_("The durak defends first"),
        N_("In a rematch, the player before the last durak leads."),
    ),
    ("lead", "after_durak"): (
        N_("Lead after the durak"),
        N_("In a rematch, the player after the last durak leads."),
    ),
    ("redeal", True): (N_("Redeal"), N_("Deal again if a hand has five cards of one suit.")),
    ("redeal", False): (N_("No redeal"), N_("Play the cards as they fall.")),
}


def unusual(say: Translator, customs: Customs) -> list[str]:
    return [
        say(label)
        for (name, value), (label, _) in WORDS.items()
        if getattr(customs, name) == value != getattr(Customs(), name)
    ]


def menu(say: Translator, terms: Terms, menu_id: str, *, ratable: bool) -> Menu:
    options = [
        Option(say(label), f"{name}={value}", say(line))
        for (name, value), (label, line) in WORDS.items()
        if getattr(terms.customs, name) != value
    ]
    if not ratable:
        return Menu(menu_id, say("Customs"), tuple(options))
    switch = Option(say("Rated"), RATED, say("The game counts for ratings."))
    if terms.rated:
        switch = Option(say("Unrated"), UNRATED, say("Play for fun: no rating changes."))
    return Menu(menu_id, say("Rating and customs"), (switch, *options))
