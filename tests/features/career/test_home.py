async def test_home_deals_the_next_level(staged):
    ann = staged.player("Ann")
    await ann.tap("Career: level 1", await ann.run("play"))
    assert (ann.table.mode.kind, ann.table.phase) == ("career", "playing")
