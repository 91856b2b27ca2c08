"""What a page is sent of a table. It is made from views alone, so it can hold no hidden card."""

from collections.abc import Container, Sequence

from bot.core import Core
from bot.engine import Move, PlayerView, Rules, TableView
from bot.features.web import scenes, screens
from bot.features.web.parts import Json, control, parts, works
from bot.features.web.scenes import Scene, Sight
from bot.screens import (
    between_games,
    buttons,
    hand,
    hand_buttons,
    lines,
    render,
    result,
    rule_menus,
)
from bot.screens.hand import Focus
from bot.screens.layout import Button, Layout, Part, dotted
from bot.screens.translator import LEVELS, Named, Translator
from bot.tables import timing, view
from bot.tables.table import Play, Table
from bot.tables.view import GameView


def step(play: Play) -> int:
    """The moves so far. Dones are left out, since their number is a secret."""
    return sum(turn.move.kind != "done" for turn in play.turns)


def seats(say: Translator, seated: Sequence[Named], rules: Rules) -> list[Json]:
    return [
        {
            "name": say(seat.name) if seat.level else say.label(seat),
            "computer": seat.name if seat.level else None,
            "note": say(LEVELS[seat.level]) if seat.level else None,
            "side": number % 2 if rules.teams else None,
        }
        for number, seat in enumerate(seated)
    ]


class Frames:
    def __init__(self, core: Core, verbs: Container[str]) -> None:
        self._core, self._verbs = core, verbs

    def without_table(self, say: Translator) -> Json:
        return {"sheet": parts(screens.no_table(say).parts, self._verbs)}

    def of(
        self, say: Translator, table: Table, user_id: int | None, since: Play | None
    ) -> tuple[Json, list[Scene]]:
        """The table now, and the scenes that lead to it from `since`. A spectator has no id."""
        core, seat = self._core, table.people.get(user_id or 0)
        frame: Json = {"table": table.id, "game": table.game_number}
        if table.play is None or (user_id and seat is None):
            return frame | self._sheet(say, table, user_id, None), []
        own, skew = None, core.clock.skew
        if seat is not None and (table.seats[seat].touched or table.phase != "playing"):
            own = render.named_in(view.for_player(table, seat), user_id, skew)
        seen: GameView[TableView] = own or render.named_in(
            view.for_spectator(table, seat), user_id, skew
        )
        game, summary = seen.game, seen.table
        allowed = timing.SPEEDS[table.speed]
        frame |= {
            "title": dotted(
                [
                    core.renderer.of(table.mode).caption(say, summary),
                    rule_menus.in_short(say, table.rules),
                ]
            ),
            "bout": game.bout.number,
            "step": step(table.play),
            "me": seat,
            "trump": game.trump,
            "seats": self._seats(say, seen),
            "scene": scenes.scene(Sight.of(game), _news(say, seen)),
        }
        if seen.finish or (seat is not None and not own):
            frame |= self._sheet(say, table, user_id, own)
        else:
            frame["awaited"] = game.waiting_for
            frame["prompt"] = _waiting_for(say, seen)
            if summary.deadline:
                seconds = allowed.throw_in if game.bout.answered else allowed.move
                frame["clock"] = {"ends": round(summary.deadline, 2), "seconds": seconds}
        if own:
            frame |= self._talk(say, own) | ({} if seen.finish else self._hand(say, own))
        return frame, _since(say, seen, table.play, since, seat if own else None)

    def _seats(self, say: Translator, seen: GameView[TableView]) -> list[Json]:
        found = seats(say, seen.table.seats, seen.table.rules)
        for number, (shown, seat) in enumerate(zip(found, seen.table.seats, strict=True)):
            if seat.left or seat.away:
                shown["absent"] = say.in_sense("the table", "left") if seat.left else say("away")
            if seen.finish:
                shown["outcome"] = seen.finish.outcomes[number]
        return found

    def _hand(self, say: Translator, seen: GameView[PlayerView]) -> Json:
        added = self._core.added
        overlay = next(iter(added.overlay(say, seen)), None)
        prompt, accent = hand.prompt_of(say, seen)
        refresh = buttons.refresh(say, seen.table.id)
        take, done, _ = hand_buttons.actions(say, seen, None, refresh, overlay).buttons
        offered = [button for button in added.hand(say, seen) if works(button, self._verbs)]
        if seen.table.seats[seen.game.seat].away:
            offered = [refresh]
        marks = overlay.buttons if overlay else {}
        return {
            "prompt": (overlay and overlay.prompt) or prompt,
            "slow": seen.table.slow,
            "mood": accent.name.lower(),
            "warning": hand.warning(say, seen)
            or (overlay and next(iter(added.news(say, seen)), None)),
            "moves": [_move(move) for move in seen.game.legal_moves],
            "actions": [_action(take, "take", seen), _action(done, "done", seen)],
            "offered": [control(button) for button in offered[:1]],
            "marks": {
                str(key): control(b) for key, b in marks.items() if not isinstance(key, Move)
            },
        }

    def _talk(self, say: Translator, seen: GameView[PlayerView]) -> Json:
        talk = self._core.talk
        if not (talk and talk.phrases(seen)):
            return {}
        said = talk.heard(seen)
        return {"talks": True, "said": said and {"seat": said.seat, "text": say(said.text)}}

    def _sheet(
        self, say: Translator, table: Table, user_id: int | None, own: GameView[PlayerView] | None
    ) -> Json:
        """Whatever is not a game in play is the same screen as in Discord."""
        renderer, skew = self._core.renderer, self._core.clock.skew
        if user_id is None:
            drawn = renderer.for_board(say, table, pictures=False, expiring=False, skew=skew)
            return {"sheet": parts(drawn.parts, ())}
        drawn = renderer.for_person(say, table, user_id, Focus(), expiring=False, skew=skew)
        shown: list[Part | None] = list(drawn.parts)
        onward: list[Button] = []
        if own and own.finish:
            shown = _with_story(say, own, drawn) if table.mode.board else shown
            onward += [screens.review(say, table.id, table.game_number)] * result.on_record(own)
        sheet = parts(shown, self._verbs)
        own_buttons = [button for part in sheet if isinstance(part, list) for button in part]
        if not (own_buttons or (table.mode.owner_id and table.phase != "closed")):
            onward.append(screens.play_computer(say))
        text = [part for part in sheet if isinstance(part, str)]
        return {"sheet": [*text, [*map(control, onward), *own_buttons]]}


def _with_story(say: Translator, seen: GameView[PlayerView], drawn: Layout) -> list[Part | None]:
    """A hand leaves the story of a result to its board, and the page has no board."""
    text, *rest = drawn.parts
    own = text.split("\n")[1:] if isinstance(text, str) else []
    told = filter(
        None, [*result.without_board(say, seen), *own, between_games.tally(say, seen.table)]
    )
    return [*dict.fromkeys(told), *rest]


def _move(move: Move) -> Json:
    return {"move": str(move), "kind": move.kind, "card": move.card, "target": move.target}


def _action(button: Button, move: str, seen: GameView[PlayerView]) -> Json:
    """Take or Done: the move itself if it is legal, and otherwise a way to say it in advance."""
    return control(button) | ({"move": move} if Move.parse(move) in seen.game.legal_moves else {})


def _waiting_for(say: Translator, seen: GameView[TableView]) -> str:
    names = say.names(seen.table.seats[seat] for seat in seen.game.waiting_for)
    return say("Waiting for {name}", name=names) if names else say("Waiting for throw-ins")


def _news(say: Translator, seen: GameView[TableView]) -> str:
    game, seated = seen.game, seen.table.seats
    if game.bout.attacks:
        return lines.turn_and_clock(say, game, seated, seen.last_move)
    outcome, why = lines.last_bout(say, game, seated, seen.table.lead is not None)
    return outcome if game.last_bout else dotted([f"{outcome} {why}", lines.redealt(say, seen)])


def _since(
    say: Translator, seen: GameView[TableView], play: Play, since: Play | None, seat: int | None
) -> list[Scene]:
    """None after a take-back, a deal or a new connection: the cards just go to their places."""
    made = len(since.turns) if since else 0
    if since is None or since.deck != play.deck or play.turns[:made] != since.turns:
        return []
    turns, same_bout = play.turns[made:], since.game.bout.number == play.game.bout.number
    if len(turns) < 2 and same_bout and not play.game.over:
        return []
    game, found = since.game, list[Scene]()
    before = Sight.of(game.spectator_view() if seat is None else game.view(seat))
    for turn in turns:
        game = game.play(turn.seat, turn.move)
        after = Sight.of(game.spectator_view() if seat is None else game.view(seat))
        found += scenes.of_turn(say, seen.table.seats, before, turn, after)
        before = after
    return found[:-1]
