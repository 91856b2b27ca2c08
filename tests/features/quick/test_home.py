async def test_home_finds_an_opponent_unless_the_server_has_turned_that_off(staged):
    ann, bob = staged.players(2)
    await bob.run("quick")
    await ann.tap("Find an opponent", await ann.run("play"))
    assert ann.table is bob.table
    boss = staged.player("Boss", manage_guild=True)
    await boss.tap("Quick games: on", await boss.run("admin settings"))
    assert "Find an opponent" not in (await boss.run("play")).labels
