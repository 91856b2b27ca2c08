from tests.process.test_restarts import tamper

HOUR = 3600


async def test_a_kill_neither_resets_a_slow_clock_nor_takes_from_it(rig):
    bot = await rig.spawn()
    game, broken = await rig.game(clock="day"), await rig.game(clock="day")
    await game.goes_on()
    await broken.goes_on()
    mover, button = await game.next_move()
    deadline, turns = game.deadline(mover), game.turns

    await bot.kill()
    # As if it had last noted its uptime five hours into the move, and been down since.
    tamper(rig.path, "REPLACE INTO uptime SELECT 1, max(since) + ? FROM waits", 5 * HOUR)
    tamper(rig.path, "UPDATE moves SET turn = '0 done' WHERE table_id = ?", broken.id)
    rig.discord.expire_tokens()
    edited = game.board.changed_at
    await bot.start()
    await rig.until(lambda: rig.ledger.rows("SELECT id FROM set_aside") == [(broken.id,)])

    listed = await rig.answer(mover.slash(game.channel, "durak games"))
    await mover.tap(listed, listed.buttons[0])
    await game.settled(mover, board=False)
    assert -30 < game.deadline(mover) - (deadline - 5 * HOUR) < 120
    assert (game.turns, game.board.changed_at) == (turns, edited)
    await game.tap(mover, button)
    await game.settled(mover)
    assert game.turns[:-1] == turns
    freed = await rig.answer(broken.people[0].slash(game.channel, "durak games"))
    assert "no games" in freed.text
