"""Deals by the real shuffler, checked as a player would."""

import json
import logging
import re
import shlex

from bot.engine import Card
from bot.process import cli
from bot.records.deals import Shuffler
from tests.club import Club


def seal_on(shown):
    return re.search(r"`([0-9a-f]{24})`", shown.text)[1]


async def test_a_deal_and_its_rematch_follow_from_the_seals_shown_before(path, capsys, caplog):
    caplog.set_level(logging.INFO)
    async with Club.open(path, shuffler=Shuffler()) as club:
        players = ann, bob = club.players(2)
        board = await club.lobby(ann, bob)
        await ann.choose("24 cards", board)
        shown = []

        def watch():
            shown.extend(json.dumps(message.stored.components) for message in club.messages())

        for game in (1, 2):
            seal = seal_on(await ann.tap("Options", board) if game == 1 else await bob.tap("More"))
            for player in [ann] if game == 1 else players:
                watch()
                await player.tap("Deal" if game == 1 else "Rematch", board)
            dealt = [
                {Card.parse(x) for x in p.hand.labels if re.fullmatch(r"\w+[CDHS]", x)}
                for p in players
            ]
            await club.play_out(ann, bob, after_each=watch)
            before_the_end = "".join(shown) + caplog.text

            page = await ann.tap("Check the deal")

            assert seal_on(page) == seal != seal_on(await bob.tap("More"))
            assert "cannot have been picked" in page.text
            _, *command = shlex.split(re.search("durak verify[^`]*", page.text)[0])
            assert command[1] not in before_the_end
            assert cli.main(command) == 0
            printed = capsys.readouterr().out
            assert f"Seal: {seal}" in printed
            seats = re.findall(r"Seat \d(?:, number (\d) in the lobby)?: (.*)", printed)
            if game == 1:
                places = [int(place) - 1 for place, _ in seats]
            assert [set(Card.parse_all(cards)) for _, cards in seats] == [dealt[n] for n in places]

        history = await ann.run("history")
        await ann.pick(["2"], history.menus[0], history)
        assert (await ann.choose("Check the deal", history)).text == page.text


async def test_a_deal_whose_seal_nobody_opened_claims_no_proof(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    await staged.abandon(bob)
    page = await ann.tap("Check the deal")
    assert "cannot prove" in page.text and not re.search(r"`[0-9a-f]{24}`", page.text)


async def test_a_deal_cannot_be_checked_while_it_is_played(staged):
    ann, bob, vera = staged.players(3)
    await staged.deal(ann, bob, vera)
    table = ann.table.id
    await staged.abandon(vera)
    assert "Check the deal" not in vera.hand.labels
    answer = await vera.tap_late({"custom_id": f"d1:proof_at:{table}:1"})
    assert "not in your history" in answer.text
