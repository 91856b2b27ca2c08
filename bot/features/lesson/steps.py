"""The steps of `/durak learn`: set positions for the real engine, and a word on every answer."""

from typing import NamedTuple

from bot.engine import Card, Game, Move, Rules, full_deck
from bot.i18n import N_

YOU, FOX = 0, 1
TRUMP = Card.parse("AH")


class Answer(NamedTuple):
    move: str
    good: bool
    why: str
    then: tuple[str, ...] = ()
    """The moves that follow, each after its seat's number."""


class Step(NamedTuple):
    title: str
    text: str
    yours: str
    foxs: str
    before: tuple[str, ...]
    answers: tuple[Answer, ...]
    stock: str | None = None
    """None stands for every card that is not in a hand."""
    rules: Rules = Rules()

    def position(self) -> Game:
        hands = (Card.parse_all(self.yours), Card.parse_all(self.foxs))
        rest = [card for card in full_deck(36) if card not in (*hands[0], *hands[1], TRUMP)]
        stock = (*rest, TRUMP) if self.stock is None else Card.parse_all(self.stock)
        trump = stock[-1] if stock else TRUMP
        lead = int(self.before[0][0]) if self.before else YOU
        return _played(Game.arrange(self.rules, hands, stock, trump, lead=lead), self.before)

    def after(self, answer: Answer) -> Game:
        """Raises IllegalMove for an answer that the rules forbid."""
        return _played(self.position(), (f"{YOU} {answer.move}", *answer.then))


def _played(game: Game, turns: tuple[str, ...]) -> Game:
    for turn in turns:
        game = game.play(int(turn[0]), Move.parse(turn[2:]))
    return game


STEPS = (
    Step(
        N_("Beat the attack"),
        N_(
            "Get rid of your cards: whoever is left holding some is the durak, the fool.\n"
            "A card has a **suit** (♣ clubs, ♦ diamonds, ♥ hearts, ♠ spades) and a **rank**. From"
            " low to high: 6, 7, 8, 9, 10, J (jack), Q (queen), K (king), A (ace).\n"
            "An attack is beaten by a higher card of the same suit, or by a **trump**: a card of"
            " this game's strongest suit, here ♥. Its cards have a ★ on their buttons.\n"
            "Fox attacks you with 9♣. Tap a card that beats it."
        ),
        "JC 6H 8C",
        "9C 7S 10D QS KD 8D",
        ("1 attack 9C",),
        (
            Answer(
                "beat 9C 8C", False, N_("The suit is right, but an eight is lower than a nine.")
            ),
            Answer(
                "beat 9C JC",
                True,
                N_(
                    "A jack is higher than a nine. Beat cheaply, with the weakest card that will"
                    " do: your trump is saved."
                ),
            ),
            Answer(
                "beat 9C 6H",
                True,
                N_(
                    "Any trump beats any other suit. But the jack would have done, and wasting"
                    " trumps is the commonest mistake."
                ),
            ),
        ),
    ),
    Step(
        N_("Beat a trump"),
        N_("This time Fox attacks with a trump, and only a higher trump beats one."),
        "AS 7H 10H",
        "9H 7S 10D QS KD 8D",
        ("1 attack 9H",),
        (
            Answer("beat 9H AS", False, N_("Even an ace is no use: no other suit beats a trump.")),
            Answer("beat 9H 7H", False, N_("A trump, but a lower one.")),
            Answer("beat 9H 10H", True, N_("Only a higher trump beats a trump.")),
        ),
    ),
    Step(
        N_("Lead"),
        N_(
            "An attack and its defence are a **bout**. Beaten cards leave the game, and whoever"
            " beat them all **leads**: starts the next attack. After each bout players draw from"
            " the **stock**, the face-down pile. Its last card lies face up, and its suit is"
            " trump.\nYou may lead any card. Which can you spare best?"
        ),
        "6S AC KH",
        "9S 7C 10D QS KD 8D",
        (),
        (
            Answer(
                "attack 6S",
                True,
                N_("Dump low cards early: they beat almost nothing, and you will draw better."),
            ),
            Answer("attack AC", False, N_("Allowed, but that ace could stop any club for you.")),
            Answer(
                "attack KH", False, N_("Allowed, but high trumps win the end of the game. Keep it.")
            ),
        ),
    ),
    Step(
        N_("Throw in"),
        N_(
            "Fox beat your eight with a king. You may **throw in**: attack again, with any rank"
            " that is on the table. Or end the bout with Done."
        ),
        "8D 8S 9D QC",
        "KD 7C 10S QS 6C JD",
        ("0 attack 8D", "1 beat 8D KD"),
        (
            Answer("attack 8S", True, N_("Eights and kings fit. Now Fox must beat this one too.")),
            Answer("attack 9D", False, N_("The suit does not matter here, only the rank.")),
            Answer("attack QC", False, N_("There is no queen on the table.")),
            Answer("done", False, N_("Allowed, but you would miss a chance to shed a low card.")),
        ),
    ),
    Step(
        N_("Lead a pair"),
        N_("Your lead again. Which card lets you shed the most?"),
        "6D 7C 7S QH",
        "KD 9C 10S QS 8C JD",
        (),
        (
            Answer("attack 6D", False, N_("Cheap, but it goes alone. Look for two of a rank.")),
            *(
                Answer(
                    f"attack {first}",
                    True,
                    N_("Lead pairs: the second seven follows the first, so two cards go at once."),
                    (f"0 attack {second}",),
                )
                for first, second in (("7C", "7S"), ("7S", "7C"))
            ),
            Answer(
                "attack QH", False, N_("Allowed, but high trumps win the end of the game. Keep it.")
            ),
        ),
    ),
    Step(
        N_("Keep to the same ranks"),
        N_(
            "Fox threw in a second six. Careful: Fox may also throw in the rank of the card that"
            " you beat it with."
        ),
        "10S 9D 10D QD",
        "6S 6D 9C 9S QS 8C",
        ("1 attack 6S", "0 beat 6S 10S", "1 attack 6D"),
        (
            Answer(
                "beat 6D 9D",
                False,
                N_("The lowest, but it puts a new rank on the table: Fox throws in two nines."),
                ("1 attack 9C", "1 attack 9S"),
            ),
            Answer(
                "beat 6D 10D",
                True,
                N_(
                    "A ten is there already, so Fox gets nothing new. Matching ranks are worth"
                    " keeping."
                ),
            ),
            Answer(
                "beat 6D QD",
                False,
                N_("A higher card, and a new rank on the table: Fox throws in a queen."),
                ("1 attack QS",),
            ),
        ),
    ),
    Step(
        N_("Take"),
        N_(
            "If you cannot beat an attack, or would rather not, **take**: the cards on the table"
            " go into your hand, and you miss your lead. Is this queen worth your only trump?"
        ),
        "7C 9D KH",
        "QS 7S 10D 8S JD 8D",
        ("1 attack QS",),
        (
            Answer("beat QS 7C", False, N_("Another suit cannot beat it, unless it is trump.")),
            Answer("beat QS 9D", False, N_("Another suit cannot beat it, unless it is trump.")),
            Answer(
                "beat QS KH",
                False,
                N_("Allowed, but it cost your only trump. Sometimes taking is cheaper."),
            ),
            Answer(
                "take",
                True,
                N_("You gain a good card and keep your king of trumps for when it matters."),
                ("1 done",),
            ),
        ),
    ),
    Step(
        N_("Refill"),
        N_("Fox beat your card. End the bout with Done, and watch your hand grow."),
        "6C 8S 9D QC",
        "JC 7D 10S QS KD 8D",
        ("0 attack 6C", "1 beat 6C JC"),
        (
            *(
                Answer(f"attack {card}", False, N_("Only a six or a jack fits, and you have none."))
                for card in ("8S", "9D", "QC")
            ),
            Answer(
                "done",
                True,
                N_(
                    "After each bout everyone draws until they hold six: whoever led first, the"
                    " defender last."
                ),
            ),
        ),
    ),
    Step(
        N_("Who gets the trump card?"),
        N_(
            "Two cards are left in the stock, and the last is the ace of trumps. You draw first,"
            " up to six. How can you get it?"
        ),
        "7C 7D 9S 10S QC KS",
        "JC JD 8S QS KD 8D",
        ("0 attack 7C", "1 beat 7C JC"),
        (
            Answer(
                "attack 7D",
                True,
                N_("Two cards short, you draw both. Always remember who drew the trump card."),
                ("1 beat 7D JD", "0 done"),
            ),
            Answer("done", False, N_("You draw only one card, and the ace goes to Fox.")),
        ),
        stock="6S AH",
    ),
    Step(
        N_("Count the defender's cards"),
        N_(
            "Fox is taking your six, and you may still throw in. But never more cards than the"
            " defender could answer: Fox holds two, so there is room for just one more."
        ),
        "6C 6D 6H KS",
        "7S 9D",
        ("0 attack 6C", "1 take"),
        (
            Answer("attack 6D", True, N_("With room for one, you shed your worst card.")),
            Answer("attack KS", False, N_("There is no king on the table.")),
            Answer("attack 6H", False, N_("Allowed, but you have just given Fox a trump.")),
            Answer("done", False, N_("Allowed, but you would miss a chance to shed a low card.")),
        ),
        stock="",
    ),
    Step(
        N_("Transfer"),
        N_(
            "Some tables play transfer: before beating anything, add a card of the same rank, and"
            " the next player must defend instead."
        ),
        "7D AS 9C",
        "7S 8C 10D QS KD 8D",
        ("1 attack 7S",),
        (
            Answer(
                "transfer 7D", True, N_("Now Fox has two sevens to beat, and you are attacking.")
            ),
            Answer(
                "transfer 9C",
                False,
                N_("A club cannot beat a spade, and only a seven transfers a seven."),
            ),
            Answer("beat 7S AS", False, N_("Allowed, but an ace is a lot to pay for a seven.")),
        ),
        rules=Rules(transfer="play"),
    ),
    Step(
        N_("Count to the end"),
        N_(
            "The stock is empty, so whoever runs out of cards is safe. Fox has one card, and you"
            " remember it from an earlier bout: Q♣. Which card do you lead?"
        ),
        "8C KH",
        "QC",
        (),
        (
            Answer(
                "attack 8C",
                False,
                N_(
                    "Fox beats it with the queen and is safe. You still hold a card, so you are"
                    " the durak."
                ),
                ("1 beat 8C QC",),
            ),
            Answer(
                "attack KH",
                True,
                N_(
                    "Fox must take the king. Then you lead 8♣, and your hand is empty. Fox beats it"
                    " but still holds the king, and is the durak."
                ),
                ("1 take", "0 attack 8C", "1 beat 8C QC"),
            ),
        ),
        stock="",
    ),
)
