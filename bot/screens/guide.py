"""`/durak help` and the pages of `/durak rules`."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from bot.art.table import bout_picture
from bot.engine import STALL_BOUTS, Card, Rules
from bot.i18n import N_
from bot.links import Links
from bot.screens import ids, lines, rule_menus
from bot.screens.additions import Additions
from bot.screens.layout import Button, Layout, Menu, Option, Picture, layout, row, small
from bot.screens.translator import Translator

Topic = Literal[
    "table", "beating", "throwing", "after", "transfer", "end", "teams", "tips", "questions"
]

_TRUMP = Card.parse("AH")


class Page(NamedTuple):
    title: str
    text: str
    attacks: str = ""
    covers: str = ""
    stock: int = 12


PAGES: dict[Topic, Page] = {
    "table": Page(
        N_("The rules in short"),
        N_(
            "Get rid of your cards: the last one holding any is the durak, the fool.\n"
            "- One player attacks the next with a card.\n"
            "- The defender beats it with a higher card of its suit or with a trump, or takes"
            " everything on the table.\n"
            "- Any rank on the table may be thrown in.\n"
            "- That is one bout. Then everyone draws back up to six from the stock, the face-down"
            " pile, while it lasts."
        ),
        "9C 9D",
        "JC",
    ),
    "beating": Page(
        N_("Attacking and beating"),
        N_(
            "The card under the stock sets the trump suit, and the lowest trump leads first. The"
            " lead attacks the next player with any card.\nThe defender beats it with a higher"
            " card of the same suit, or with any trump. Only a higher trump beats a trump. Aces"
            " are high.\nIn the picture hearts are trump: a jack beats the nine of its suit, and"
            " the smallest heart beats an ace."
        ),
        "9C AS",
        "JC 6H",
    ),
    "throwing": Page(
        N_("Throwing in"),
        N_(
            "Attackers may add any rank that is on the table, among the attacks or their covers."
            " In the picture that means eights and kings.\nA bout holds six attacks at most, and"
            " never more unbeaten cards than the defender holds.\nTap **Done** when you want to"
            " add nothing. Among people the lead always does, so that a pause gives nothing away."
        ),
        "8D 8S KC",
        "KD",
    ),
    "after": Page(
        N_("Taking and drawing"),
        N_(
            "If every attack is beaten, the cards are discarded and the defender leads next.\nA"
            " defender who takes picks up the whole table, their own covers too, and the player"
            " after them leads.\nThen everyone draws up to six: the lead first, the defender"
            " last. The trump card is the last one drawn."
        ),
        "7C 7S 10D",
        "10C QS",
    ),
    "transfer": Page(
        N_("Transferring"),
        N_(
            "Where the rules allow it, a defender who has beaten nothing yet may add a card of"
            " the attack's rank. The next player then defends against them all, and may transfer"
            " again.\nThat player must hold at least as many cards as lie on the table: three, in"
            " the picture.\nWith the showing rule, the trump of that rank need only be shown,"
            " once a bout."
        ),
        "7S 7D 7C",
    ),
    "end": Page(
        N_("How a game ends"),
        N_(
            "Once the stock is gone, whoever has no cards after a bout is out, and safe. The last"
            " player with cards is the durak, and everyone else wins.\nIf the last players go"
            " out together, they draw. So do three or more who only pass cards round for"
            " {stall} bouts.\nA final attack of sixes gives the durak epaulettes."
        ),
        "6C 6S",
        stock=0,
    ),
    "teams": Page(
        N_("Playing in teams"),
        N_(
            "Two play two, or three play three, and partners sit alternately. They attack together,"
            " and cannot see each other's cards.\nWhen you are out, a partner leads and defends in"
            " your place. The side that is left holding cards loses, all of it.\nTo play, tap"
            " **Options** in a lobby, and then **Play in teams**."
        ),
    ),
    "tips": Page(
        N_("Tips and mistakes"),
        N_(
            "**Do**\n"
            "- Lead low cards, and pairs before single cards.\n"
            "- Beat with the cheapest card, or with a rank that is on the table already.\n"
            "- Throw in your low cards when the defender takes.\n"
            "- Remember what others pick up, and who draws the trump card.\n"
            "\n"
            "**Common mistakes**\n"
            "- Spending trumps while the stock is long.\n"
            "- Starting a defence that you cannot finish: you pick up your covers too.\n"
            "- Throwing in aces and trumps, which you hand to a defender who takes.\n"
            "- Not counting once the stock is gone, when every card can be worked out."
        ),
    ),
    "questions": Page(
        N_("Common questions"),
        N_(
            "**Must I beat a card if I can?** No, you may always take.\n"
            "**Must I follow suit?** No. A trump beats any other suit, whatever else you hold.\n"
            "**Why is my card greyed out?** It cannot be played just now: it beats nothing, its"
            " rank is not on the table, there is no room, or it is not your turn.\n"
            "**Why can't I transfer?** The table's rules forbid it, a card is already beaten, or"
            " the next player holds too few cards.\n"
            "**Where did my hand go?** Discord clears private messages. `/durak hand` brings it"
            " back.\n"
            "**What if my time runs out?** The cheapest move is made for you. After two misses a"
            " computer plays your seat, and you lose unless you come back and move.\n"
            "**What if I leave?** If you have seen your cards and are not yet out, you lose.\n"
            "**Can computers see my cards?** No. They know only what a person in their seat would."
        ),
    ),
}


def rules(
    say: Translator, table_rules: Rules, topic: Topic, added: Additions, *, seated: bool
) -> Layout:
    page = PAGES[topic]
    in_force = []
    if topic == "table":
        name = rule_menus.title(say, table_rules)
        heading = say("At your table: {rules}", rules=name) if seated else name
        in_force = [f"### {heading}", *rule_menus.in_full(say, table_rules), _legend(say)]
    topics = tuple(Option(say(p.title), name, None, name == topic) for name, p in PAGES.items())
    return layout(
        f"## {say(page.title)}",
        _example(say, page) if page.attacks else None,
        say(page.text, stall=STALL_BOUTS),
        *in_force,
        Menu(ids.tap_id("rules"), say("Choose a topic"), topics),
        row(*added.guide(say)),
    )


def overview(say: Translator, commands: Mapping[str, str], links: Links) -> Layout:
    """`commands` are descriptions, by name."""
    pages = {
        say("Terms"): links.terms,
        say("Privacy"): links.privacy,
        say("Support"): links.support,
    }
    return layout(
        "## " + say("Durak"),
        say("Attack, defend, and don't be the last one holding cards."),
        *(f"`/{name}` {say(description)}" for name, description in commands.items()),
        small(say("Type `/durak` to see the rest.")),
        row(
            Button(say("Play"), ids.tap_id("home"), "primary"),
            Button(say("Rules"), ids.tap_id("rules", "table")),
        ),
        row(*(Button(label, address, "link") for label, address in pages.items() if address)),
    )


def _legend(say: Translator) -> str | None:
    legend = say(
        "At the table: ⚔️ leads · 🛡️ defends · 📥 takes · ✅ done · 🏁 out · 💤 away ·"
        " 🚪 left. The number is how many cards they hold."
    )
    # No line ends between a sign and its meaning.
    return small(re.sub(r"(?<=[·:] )(\W+) ", rf"\1{lines.GLUE}", legend))


def _example(say: Translator, page: Page) -> Picture:
    attacks, beaten = Card.parse_all(page.attacks), Card.parse_all(page.covers)
    covers = (*beaten, *[None] * (len(attacks) - len(beaten)))
    alt = lines.table_alt(say, attacks, covers, _TRUMP, page.stock)
    return Picture(bout_picture, (attacks, covers, _TRUMP, page.stock, say.courts), alt)
