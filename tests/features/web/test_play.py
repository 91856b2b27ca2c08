"""Playing through the page's WebSocket, beside people on buttons."""

import asyncio

from bot.tables import timing
from tests.features.web.pages import (
    choice,
    controls,
    link_on,
    move_request,
    needs,
    open_table,
    text_of,
)
from tests.soak.player import buttons


async def test_with_neither_setting_no_screen_changes(staged):
    ann, bob = staged.players(2)
    board = await staged.deal(ann, bob)
    labels = [*board.labels, *ann.hand.labels, *(await ann.tap("More")).labels]
    assert not {"Open table", "Watch"} & set(labels)
    assert "turned off" in (await ann.tap_late({"custom_id": f"d1:web:{ann.table.id}"})).text


async def test_a_move_reaches_buttons_pages_and_spectators_and_is_made_once(web, rig):
    game = await rig.game(people=rig.people(3))
    ann, vera = await web.sit(game, 0), await web.sit(game, 2)
    watcher = await web.visit(link_on(game.board))
    assert ann.hand == ["7C", "7D", "9C", "9D", "KS", "6H"]
    assert watcher.now["scene"]["hands"] == [6, 6, 6] and "moves" not in watcher.now

    lead = move_request(ann.now, "attack 7C")
    assert "no seat" in (await watcher.ask(lead))["refused"]
    assert "left your hand" in (await vera.ask(lead))["refused"]
    assert "refused" not in await ann.ask(lead)
    await game.settled(game.people[1])
    for page in (vera, watcher):
        await page.until(lambda p=page: p.now["scene"]["table"] == [["7C", None]])

    # As after a connection that was lost before the answer came.
    await ann.close()
    await ann.connect()
    assert "refused" not in await ann.ask(lead)
    assert game.turns == ["0 attack 7C"]
    assert "not on the table" in (await ann.play("attack KS"))["refused"]
    assert "not on the table" in (await ann.verb("why_not", 1, 1, "KS"))["refused"]
    assert "no longer works" in (await ann.play("attack 1X"))["refused"]

    await game.move()
    await ann.until(lambda: ann.now["scene"]["table"][0][1])


async def test_discord_leaves_someone_at_the_page_in_peace_until_they_look_away(
    web, rig, short_clocks
):
    short_clocks(reminder=0)
    game = await rig.game()
    bob, page = game.people[1], await web.sit(game, 1)
    await rig.until(lambda: "the table is open" in game.hand(bob).text)
    edited = game.hand(bob).changed_at

    def reminded():
        return any(bob.mention in m.text for m in (*game.channel.messages, *bob.dm.messages))

    await game.move()
    await rig.until(lambda: web.core.registry.table(game.id).reminded == 1)
    await game.settled(game.people[0])
    assert (game.hand(bob).changed_at, reminded()) == (edited, False)
    await page.ping(visible=False)
    await rig.until(reminded)
    await game.settled(bob)


async def test_a_tap_in_discord_wakes_the_hand_though_a_page_is_open(web, rig):
    game = await rig.game()
    page, bob = await web.sit(game, 1), game.people[1]
    await bob.refresh(game.hand(bob))
    await page.ping()
    await game.goes_on()


async def test_the_ending_a_review_and_leaving(web, rig):
    game = await rig.game()
    ann, bob = await web.sit(game, 0), await web.sit(game, 1)
    await ann.play("attack KS")
    assert "not in your history" in (await ann.verb("step_through", 1))["refused"]
    leave = controls((await bob.verb("menu"))["dialog"])["Leave"]
    asked = (await bob.press(leave))["dialog"]
    assert "counts as a loss" in text_of(asked) and game.state["phase"] == "playing"
    await bob.press(controls(asked)["Leave and lose"])
    assert "counts as a loss" in text_of(bob.now["sheet"]) or "lost" in text_of(bob.now["sheet"])
    await ann.until(lambda: "sheet" in ann.now)
    assert "You win" in text_of(ann.now["sheet"]) and "1020" in text_of(ann.now["sheet"])

    replay = (await ann.press(controls(ann.now["sheet"])["Review"]))["replay"]
    assert [step[-1]["table"] for step in replay["steps"]] == [[], [["KS", None]]]
    if web.core.commentators:
        review = (await ann.press(replay["review"]))["commentary"]
        assert review["summary"] and review["chances"]

    await bob.press(controls(bob.now["sheet"])["Play a computer"])
    assert [seat["name"] for seat in bob.now["seats"]] == ["You", "Fox"]


async def test_a_hint_an_undo_and_the_next_level(web):
    needs("career", "reviews", "takeback")
    web.core.shuffler.stack("6H 10H JH QH KH AH", "6C 7C 8C 6S 7S 8S")
    web.rig.allow_open_hands()
    _, page = await web.alone("durak career")
    assert "level 1 " in page.now["title"]
    hint = await page.press(page.now["offered"][0])
    assert hint["advised"] in [move["move"] for move in page.now["moves"]] and "💡" in hint["note"]

    hand = page.hand
    await page.play(choice(page.now))
    asked = await page.press(controls((await page.verb("menu"))["dialog"])["Undo move"])
    await page.press(controls(asked["dialog"])["Undo it anyway"])
    assert page.hand == hand

    while "level 2 " not in page.now["title"]:
        await page.play_out()
        ways = controls(page.now["sheet"])
        await page.press(ways.get("Next level") or ways["Retry"])


async def test_phrases_in_each_readers_language(web, rig):
    needs("rooms", "talk")
    people = [rig.discord.person("Ann"), rig.discord.person("Bob", locale="ru")]
    await (game := await rig.room({person: person.dm for person in people})).deal()
    ann, bob = await web.sit(game, 0), await web.sit(game, 1)
    await ann.press(controls((await ann.verb("phrases"))["dialog"])["Hello!"])
    await bob.until(lambda: bob.now["said"] == {"seat": 0, "text": "Привет!"})
    await bob.press(controls((await bob.verb("phrases"))["dialog"])["Отключить реплики"])
    assert bob.now["said"] is None
    assert "closed" in (await web.visit(f"{web.url}#{game.id}")).farewell


async def test_slow_games_have_a_plan_and_lead_to_the_next(web, rig):
    needs("ahead")
    game = await rig.game(clock="day")
    ann, bob = await web.sit(game, 0), await web.sit(game, 1)
    assert ann.now["clock"]["seconds"] == timing.DAY
    await bob.press(bob.now["offered"][0])
    await bob.press(bob.now["marks"]["JC"])
    await ann.play("attack 7C")
    assert ann.now["scene"]["table"] == [["7C", "JC"]]

    web.core.shuffler.stack("6H 7C 7D 9C 9D KS")
    other = await rig.game(people=game.people[::-1], clock="day")
    await bob.press(await bob.until(lambda: bob.now.get("next")))
    assert bob.now["table"] == other.id


async def test_a_tournament_deals_its_next_round_to_the_page(web, rig):
    needs("tournaments")
    people, channel = rig.people(4), rig.discord.guild().channel()
    board = await rig.answer(people[0].slash(channel, "durak tournament", seats=2, rounds=2))
    for person in people[1:]:
        await person.tap(board, "Join")
    await people[0].tap(board, "Start")
    await rig.until(lambda: all(p.private and buttons(p.private[-1], "page") for p in people))
    pages = [await web.visit(await open_table(p, p.private[-1])) for p in people]
    for panel in web.core.messages.of(
        pages[0].now["table"]
    ).values():  # As after a quarter of an hour.
        await panel._where.drop_token()

    async def play_on(page):
        first = page.now["table"]
        await page.play_out()
        await page.until(lambda: page.now.get("next") or page.now["table"] != first)
        if page.now["table"] == first:
            await page.press(page.now["next"])
        assert page.now["table"] != first and page.now["step"] == 0

    await asyncio.gather(*map(play_on, pages))


async def test_the_daily_deal_has_no_hint_spectator_or_replay(web, rig, monkeypatch):
    needs("daily")
    monkeypatch.setattr("bot.features.daily.deals.OPPONENT", "normal")
    monkeypatch.setattr("bot.features.daily.deals.WINNERS", ("normal",) * 200)
    (ann,) = rig.people(1)
    intro = await rig.answer(ann.slash(ann.dm, "durak daily"))
    await ann.tap(intro, "Play")
    hand = await rig.until(
        lambda: next((m for m in ann.private if buttons(m, "web", "page")), None)
    )
    page = await web.visit(await open_table(ann, hand))
    assert page.now["offered"] == [] and "refused" in await page.verb("hint", 1, 1)
    assert "closed" in (await web.visit(f"{web.url}#{page.now['table']}")).farewell
    await page.verb("forfeit", 1)
    assert "Review" not in controls(page.now["sheet"])
    assert "refused" in await page.verb("step_through", 1)
