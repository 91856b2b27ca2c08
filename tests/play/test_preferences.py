async def test_a_chosen_language_beats_discords_until_it_is_forgotten(staged):
    ann = staged.player("Ann")
    assert (
        "Ваші налаштування" in (await ann.choose("Українська", await ann.run("preferences"))).text
    )
    await staged.restart()
    assert "Грати" in (await ann.run("help")).labels
    page = await ann.choose("Мова: як у Discord", await ann.run("preferences"))
    assert "Your preferences" in page.text
    await ann.choose("Русский", page)
    asked = await ann.run("forget")
    await ann.tap(asked.labels[0], asked)
    assert "Play" in (await ann.run("help")).labels


async def test_the_pace_reaches_the_game_under_way_and_the_next(staged):
    ann = staged.player("Ann")
    await ann.run("start", computers=1)
    await ann.choose("Computers: quicker", await ann.run("preferences"))
    assert ann.table.seats[0].quick_pace
    assert (await staged.bot.core.records.profile(ann.id)).quick_pace
