import re


async def test_two_people_of_one_name_differ_on_every_screen(staged):
    one, two = staged.player("Sam"), staged.player("Sam")
    board = await staged.deal(one, two, staged.player("You"))
    assert "⚔️ Sam \\#1 6 🛡️ Sam \\#2 6" in board.text
    assert "⚔️ You 6 🛡️ Sam \\#2 6" in one.hand.text
    assert "👤 You 6" in one.hand.text


async def test_a_blank_nickname_gives_way_to_the_username(staged):
    ann = staged.player("ann_k")
    staged.rename(ann, "\u3164")
    assert "ann\\_k · host" in (await staged.lobby(ann)).text


async def test_a_new_name_reaches_the_table_the_leaderboard_and_rivals(staged):
    ann, bob = staged.players(2)
    board = await staged.deal(ann, bob)
    staged.rename(ann, "Anna")
    await ann.tap("9C")
    assert "Anna led 9C" in board.text
    await staged.play_out(ann, bob)

    staged.rename(ann, "Annette")
    await ann.run("help")
    assert "Annette" in (await bob.run("leaderboard")).text
    assert "Annette" in (await bob.run("stats")).text


async def test_namesakes_keep_their_numbers_in_the_records(staged):
    first, second, zoe = staged.player("Sam"), staged.player("Sam"), staged.player("Zoe")
    for sam in (second, second, first):
        await staged.deal(sam, zoe)
        await staged.play_out(sam, zoe)
    stats, history = [(await zoe.run(command)).text for command in ("stats", "history")]
    assert re.search(r"Sam \\#2 · .* 2 games\n- Sam \\#1 · .* 1 game", stats)
    assert re.findall(r"Sam \\#(\d)", history) == ["1", "2", "2"]
