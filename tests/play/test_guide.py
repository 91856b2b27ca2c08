from bot.screens.guide import PAGES


async def test_the_rules_have_pictures_and_common_questions(staged):
    ann = staged.player("Ann")
    page = await ann.run("rules")
    for topic in PAGES.values():
        await ann.choose(topic.title, page)
        assert topic.title in page.text
        assert bool(page.picture) == bool(topic.attacks)
        assert ("stock 0" in str(page.picture)) == (topic.title == "How a game ends")


async def test_between_games_the_rules_are_those_of_the_next(club):
    ann, bob = club.players(2)
    board = await club.deal(ann, bob)
    await club.abandon(bob)
    await ann.choose("52 cards", board)
    assert "52 cards" in (await ann.run("rules")).text


async def test_help_lists_every_command(staged):
    ann = staged.player("Ann")
    text = (await ann.run("help")).text
    commands = ann.actor.available_commands(staged.channel)
    assert "durak start" in commands
    assert all(f"`/{command}`" in text for command in commands)
