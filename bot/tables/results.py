"""From an ended table to the finished game that the records take."""

from bot.records.games import FinishedGame, Finisher
from bot.tables.table import Table


def finished_game(table: Table) -> FinishedGame:
    assert table.play is not None and table.ending is not None, "the game has not ended"
    board = table.mode.board
    return FinishedGame(
        table_id=table.id,
        game_number=table.game_number,
        guild_id=board.guild_id if board else None,
        ending=table.ending,
        players=tuple(
            Finisher(seat.user_id, seat.name, seat.level, table.outcome(n), seat.forfeit)
            for n, seat in enumerate(table.seats)
        ),
        deck=table.play.deck,
        turns=table.play.turns,
        position=table.game,
        rated=table.mode.rated(table),
        career_level=table.mode.level_cleared(table),
    )
