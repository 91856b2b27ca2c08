async def test_one_tap_deals_against_a_computer_and_a_second_deals_nothing(staged):
    ann = staged.player("Ann")
    home = await ann.run("play")
    await ann.tap("Play a computer", home)
    table = ann.table
    assert (table.phase, table.seats[1].level, bool(ann.hand.moves)) == ("playing", "easy", True)
    await ann.tap("Play a computer", home)
    assert (ann.table.id, len(staged.bot.core.registry.tables)) == (table.id, 1)


async def test_the_game_that_waits_comes_first_and_its_button_outlives_it(club):
    ann, bob = club.players(2)
    await club.deal(ann, bob)
    home = await ann.run("play")
    assert home.labels[0] == "Back to your table"
    assert "Take" in (await ann.tap("Back to your table", home)).labels
    await club.play_out(ann, bob)
    assert (await ann.tap("Back to your table", home)).labels[0] == "Play a computer"


async def test_nothing_is_offered_that_the_server_would_refuse(staged):
    ann, boss = staged.player("Ann"), staged.player("Boss", manage_guild=True)
    await ann.tap("Open a table here", await ann.tap("Play", await ann.run("help")))
    assert "Join" in staged.public[-1].labels
    elsewhere = staged.guild.create_text_channel("cards")
    await boss.tap_late(
        {"custom_id": f"d1:set_channels:{elsewhere.id}"}, await boss.run("admin settings")
    )
    assert "Open a table here" not in (await boss.run("play")).labels


async def test_asking_for_computers_deals_at_once(staged):
    ann, bob = staged.players(2)
    await ann.run("start", computers=1)
    staged.shuffler.stack("6H 7C 7D 9C 9D KS")
    await bob.run("start", level="hard")
    for player in (ann, bob):
        assert (player.table.phase, len(player.table.seats)) == ("playing", 2)
        assert "7C" in player.hand.enabled
