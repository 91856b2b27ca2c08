async def test_a_lesson_goes_on_from_its_buttons_after_a_kill(rig):
    bot = await rig.spawn()
    rig.allow_open_hands()
    (ann,) = rig.people(1)
    page = await rig.answer(ann.slash(ann.dm, "durak learn"))
    await ann.tap(page, next(button for button in page.buttons if button.label.startswith("J")))
    assert "✅" in page.text

    await bot.restart()
    await ann.tap(page, "Next")
    assert "step 2 of" in page.text
