from tests.process.rig import Sitting
from tests.soak.player import table_of


async def test_a_review_a_hint_and_try_it_work_across_a_kill(rig):
    bot = await rig.spawn()
    game = await rig.game()
    ann, _ = game.people
    seat = [seat["user_id"] for seat in game.state["seats"]].index(ann.id)
    while not any(turn.startswith(f"{seat} ") for turn in game.turns):
        await game.move()
    await game.concede(ann)
    first_move = next(n for n, turn in enumerate(game.turns) if turn.startswith(f"{seat} "))
    result = await rig.until(lambda: "You lost" in game.hand(ann).text and game.hand(ann))
    rig.allow_open_hands()

    await bot.restart()
    await ann.tap(result, "Review")
    review = await rig.until(
        lambda: next((m for m in ann.private if "The cards were" in m.text), None)
    )
    await ann.tap(review, custom_id=f"d1:try:1:{first_move}")
    hand = await rig.until(lambda: "Trying again" in ann.private[-1].text and ann.private[-1])
    attempt = Sitting(rig, table_of(hand), [ann])
    await rig.until(lambda: attempt.stored(ann))

    await bot.restart()
    assert len(attempt.turns) == first_move
    await ann.tap(hand, "Hint")
    await rig.until(lambda: "💡" in hand.text)
    await attempt.move()
    assert rig.ledger.rows("SELECT count(*) FROM games") == [(1,)]
    counted = [(ann.id, 1)] if "Accuracy:" in review.text else []
    assert rig.ledger.rows("SELECT user_id, game_id FROM reviewed_games") == counted
