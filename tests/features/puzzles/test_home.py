async def test_home_opens_todays_puzzle(staged):
    ann = staged.player("Ann")
    page = await ann.tap("Today's puzzle", await ann.run("play"))
    assert page.text == (await ann.run("puzzle")).text
