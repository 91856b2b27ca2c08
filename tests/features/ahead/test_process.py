from tests.soak.player import buttons


async def test_a_plan_is_carried_out_after_a_kill(rig):
    bot = await rig.spawn()
    game = await rig.game(clock="day")
    lead, card = await game.next_move()
    (defender,) = (person for person in game.people if person is not lead)
    for verb in ("plan_on", "plan_give_up"):
        (button,) = await rig.until(lambda verb=verb: buttons(game.hand(defender), verb))
        await defender.tap(game.hand(defender), button)
    await rig.until(lambda: "Your plan is set" in game.hand(defender).text)

    await bot.restart()
    await game.tap(lead, card)
    await rig.until(lambda: game.turns)
    assert [turn.split()[1] for turn in game.turns[:2]] == ["attack", "take"]
