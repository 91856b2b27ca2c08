from bot.engine import IllegalMove
from bot.features.lesson.steps import STEPS


async def test_the_lesson_opens_with_the_nine_of_clubs_and_explains_each_answer(staged):
    ann = staged.player("Ann")
    page = await ann.run("learn")
    assert page.stored.is_ephemeral
    assert "Trump AH" in page.text
    assert "9C→❔" in page.text
    assert sorted(page.enabled) == ["6H", "8C", "JC"]
    assert "❌ The suit is right" in (await ann.tap("8C", page)).text
    assert "wasting trumps" in (await ann.tap("6H", page)).text
    await ann.tap("Try another answer", page)
    assert "9C→JC" in (await ann.tap("JC", page)).text


async def test_every_answer_is_explained_and_the_end_deals_an_easy_game(staged):
    ann = staged.player("Ann")
    page = await ann.run("learn")
    for _ in STEPS:
        good = None
        for label in set(page.enabled) - {"Back"}:
            await ann.tap(label, page)
            assert "> ✅" in page.text or "> ❌" in page.text
            good = label if "Next" in page.labels else good
            if again := [label for label in page.labels if label.startswith("Try")]:
                await ann.tap(again[0], page)
        await ann.tap(good, page)
        await ann.tap("Next", page)
        await staged.wait(10)
    await ann.tap("Play an easy game", page)
    assert [seat.level for seat in ann.table.seats] == [None, "easy"]
    assert "Your lead" in page.text


def test_the_engine_agrees_with_the_lessons_words():
    for step in STEPS:
        for answer in step.answers:
            if answer.good or answer.why.startswith("Allowed") or answer.then:
                assert step.after(answer) != step.position()
    forbidden = []
    for answer in STEPS[1].answers:
        try:
            STEPS[1].after(answer)
        except IllegalMove:
            forbidden.append(answer.move)
    assert forbidden == ["beat 9H AS", "beat 9H 7H"]
    last, trump_card = STEPS[-1], STEPS[8]
    assert [last.after(answer).durak for answer in last.answers] == [0, 1]
    ends = [trump_card.after(answer) for answer in trump_card.answers]
    assert [game.trump in game.hands[0] for game in ends] == [True, False]


async def test_the_lesson_explains_before_it_asks_and_can_go_back(staged):
    ann = staged.player("Ann")
    page = await ann.run("learn")
    assert ("higher card of the same suit" in page.text, "Back" in page.labels) == (True, False)
    for label in ("JC", "Next", "10H", "Next"):
        await ann.tap(label, page)
    assert "are a bout" in page.text
    assert "the stock, the face-down pile" in page.text
    assert "step 2 of" in (await ann.tap("Back", page)).text


async def test_every_step_gives_the_order_of_the_ranks_in_the_readers_letters(staged):
    ann, olya = staged.player("Ann"), staged.player("Olya").speak("uk")
    page = await ann.run("learn")
    assert "10, J (jack), Q (queen), K (king), A (ace)" in page.text
    assert "10 J Q K A" in (await ann.tap_late({"custom_id": "d1:learn:1"}, page)).text
    assert "10, В (валет), Д (дама), К (король), Т (туз)" in (await olya.run("learn")).text


async def test_the_last_step_shows_who_is_left_with_a_card(staged):
    ann = staged.player("Ann")
    page = await ann.tap_late({"custom_id": f"d1:learn:{len(STEPS) - 1}"}, await ann.run("learn"))
    await ann.tap("KH", page)
    assert "Fox is left with KH" in page.text and "beat them all" not in page.text
