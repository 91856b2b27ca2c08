from pydantic import TypeAdapter

from bot.ai.coach import winning_moves
from bot.features.puzzles.attempts import Progress


async def test_a_half_solved_puzzle_and_a_streak_outlive_a_kill(rig):
    bot = await rig.spawn()
    rig.allow_open_hands()
    (ann,), channel = rig.people(1), rig.discord.guild().channel()
    page = await rig.answer(ann.slash(channel, "durak puzzle"))

    def stored():
        ((row,),) = rig.ledger.rows("SELECT progress FROM puzzles")
        return TypeAdapter(Progress).validate_json(row).daily

    async def winning_tap():
        attempt = stored()
        move, *_ = winning_moves(attempt.game)
        await ann.tap(page, custom_id=f"d1:puzzle_move:daily:{attempt.stamp}:{move}")
        await rig.until(lambda: stored() != attempt and attempt.stamp not in str(page.buttons))

    await winning_tap()
    made = stored().moves
    await bot.restart()
    while not stored().solved:
        await winning_tap()
    assert stored().moves[: len(made)] == made
    assert "Solved!" in page.text

    await bot.restart()
    assert "1 day in a row" in (await rig.answer(ann.slash(channel, "durak puzzle"))).text
