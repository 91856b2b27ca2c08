async def test_a_ban_reaches_every_slow_table(staged):
    ann, bob = staged.players(2)
    boss = staged.player("Boss", manage_guild=True)
    for _ in range(2):
        await staged.deal(ann, bob, clock="day")
    await staged.restart()
    asked = await boss.run("admin bar", player=bob.actor, length="hour")
    await boss.tap(asked.labels[0], asked)
    tables_of = staged.bot.core.registry.tables_of
    assert tables_of(bob.id) == []
    assert [table.phase for table in tables_of(ann.id)] == ["finished"] * 2
