async def test_only_a_newcomer_is_offered_the_lesson_first(club):
    ann, bob = club.players(2)
    home = await ann.run("play")
    assert (home.labels[0], "Play a computer" in home.labels) == ("Learn by playing", True)
    assert "step 1 of" in (await ann.tap("Learn by playing", home)).text
    await club.beat(ann, bob)
    assert "Learn by playing" not in (await ann.run("play")).labels
