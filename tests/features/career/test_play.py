import random

from bot.ai import LEVELS, choose_move
from bot.features.career.mode import LADDER
from tests.club import STEP, STEPPED, Club


async def play(club, player, *, well):
    """One game, by `normal`'s moves or by always taking."""
    while player.table.phase == "playing":
        table = player.table
        view = table.game.view(table.people[player.id])
        if view.seat not in view.waiting_for:
            await club.wait(STEP)
        elif well:
            move = choose_move(view, "normal", random.Random(0))
            await player.tap(str(move.card) if move.card else move.kind.title())
            if "Cancel" in player.hand.labels:
                await player.tap(player.hand.enabled[0])
        else:
            quitting = [label for label in ("Take", "Done") if label in player.hand.enabled]
            await player.tap((quitting or player.hand.enabled)[0])


async def test_a_loss_is_retried_and_a_win_waits_for_next_level(path):
    async with Club.open(path, pace=STEPPED) as club:
        ann = club.player("Ann")
        assert f"level 1 of {len(LADDER)}" in (await ann.run("career")).text
        await play(club, ann, well=False)
        assert "You are the durak" in ann.hand.text
        while "Retry" in ann.hand.labels:
            assert "level 1 of" in (await ann.tap("Retry")).text
            await play(club, ann, well=True)
        assert "Level cleared" in ann.hand.text
        cleared_by = "1 win in a row" if "You win" in ann.hand.text else "1 draw"
        await club.wait(300)
        await club.restart()
        assert "Level cleared" in ann.hand.text
        assert ann.hand.grid == [["Review", "More", "Next level"]]
        assert ann.hand.buttons["More"]["label"] == "•••", "the word would make the row wrap"
        assert "level 2 of" in (await ann.tap("Next level")).text
        assert (ann.table.phase, len(ann.table.seats), club.public) == ("playing", 3, [])

        await club.restart()
        elsewhere = club.player("Ann", channel=club.other_server(), user=ann.actor.user)
        assert "level 2 of" in (await elsewhere.run("career")).text
        assert cleared_by in (await elsewhere.run("stats")).text
        assert f"1 of {len(LADDER)} levels cleared" in (await elsewhere.run("stats")).text


async def test_the_hand_has_the_tables_picture(staged):
    picture = (await staged.player("Ann").run("career")).picture
    assert "You: 6 cards, attacks" in picture and "6 cards, defends" in picture


async def test_the_top_level_can_be_played_again(staged):
    ann = staged.player("Ann")
    staged.query("INSERT INTO profiles (user_id, career) VALUES (?, ?)", ann.id, len(LADDER))
    assert f"level {len(LADDER)} of" in (await ann.run("career")).text


async def test_whoever_had_cleared_the_first_thirty_goes_on_to_meet_the_expert(staged):
    ann = staged.player("Ann")
    staged.query("INSERT INTO profiles (user_id, career) VALUES (?, 30)", ann.id)
    assert "level 31 of 40 · hard, hard, expert" in (await ann.run("career")).text
    assert not any("expert" in rung.opponents for rung in LADDER[:30])


def test_the_ladder_rises_through_every_level_table_size_and_transfer():
    hardest = [max(map(LEVELS.index, rung.opponents)) for rung in LADDER]
    assert (len(LADDER), hardest[0], hardest[-1]) == (40, 0, 3)
    assert {len(rung.opponents) + 1 for rung in LADDER} == {2, 3, 4}
    assert {rung.rules.transfer for rung in LADDER[:10]} == {"off"}
    assert LADDER[10].rules.transfer == "play"
    assert len(set(LADDER)) == len(LADDER)
