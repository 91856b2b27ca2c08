import discord

from bot.chat.delivery import load
from bot.engine import Rules


async def test_only_managers_change_settings(staged):
    ann, boss = staged.player("Ann"), staged.player("Boss", manage_guild=True)
    refusal = await staged.show_admin_to(ann).run("admin settings")
    assert "Manage Server" in refusal.text
    switch = (await boss.run("admin settings")).buttons["Quick games: on"]
    assert "Manage Server" in (await ann.tap_late(switch, refusal)).text
    assert staged.query("SELECT * FROM servers") == []


async def test_defaults_apply_to_this_servers_new_tables_and_survive_a_restart(staged):
    boss = staged.player("Boss", manage_guild=True)
    page = await boss.run("admin settings")
    for choice in ("Transfer", "24 cards", "30 seconds a move"):
        await boss.choose(choice, page)
    await staged.restart()
    ann, bob = staged.players(2)
    zoe = staged.player("Zoe", channel=staged.other_server())
    assert "four players at most" in (await ann.run("start", computers=4)).text
    await ann.run("start")
    await bob.run("start", rules="orderly")
    await zoe.run("start")
    assert (ann.table.rules, ann.table.speed) == (Rules(deck=24, transfer="play"), "fast")
    assert (bob.table.rules, zoe.table.rules) == (Rules.preset("orderly"), Rules())


async def test_tables_open_only_in_the_chosen_channels(staged):
    boss, games = (
        staged.player("Boss", manage_guild=True),
        staged.guild.create_text_channel("games"),
    )
    page = await boss.run("admin settings")
    channels = next(menu for menu in page.menus if "channel_types" in menu)
    await boss.pick([games], channels, page)
    assert f"only in <#{games.id}>" in (await boss.run("start")).text
    await staged.lobby(staged.player("Ann", channel=games))
    await boss.pick([], channels, page)
    await boss.run("start")
    assert boss.table is not None


async def test_a_server_can_turn_quick_off(staged):
    boss = staged.player("Boss", manage_guild=True)
    await boss.tap("Quick games: on", await boss.run("admin settings"))
    assert "turned off" in (await boss.run("quick")).text


async def test_the_board_is_a_picture_with_alt_text_until_that_is_turned_off(staged):
    boss, bob = staged.player("Boss", manage_guild=True), staged.player("Bob")
    board = await staged.deal(boss, bob)
    await boss.tap("9D")
    assert board.picture == (
        "9♦ unbeaten. Trump A♥, stock 24. Boss: 5 cards, attacks. Bob: 6 cards, defends."
    )
    assert len(board.stored.attachments) == 1
    await boss.tap("Board pictures: on", await boss.run("admin settings"))
    assert (board.picture, board.stored.attachments) == (None, [])
    assert "9D→❔" in board.text


async def test_without_permission_to_attach_everything_is_text(staged):
    denied = {staged.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    plain = staged.guild.create_text_channel("plain", overwrites=denied)
    ann, bob = (staged.player(name, channel=plain) for name in ("Ann", "Bob"))
    board = await staged.deal(ann, bob)
    assert "Ann leads first" in board.text
    assert (board.picture, (await ann.run("rules")).picture) == (None, None)


async def test_under_load_boards_are_text_and_then_recover(club, monkeypatch):
    # SimCord's clock stands still, so one game's moves are a burst.
    monkeypatch.setattr(load, "TEXT_ABOVE", 2)
    monkeypatch.setattr(load, "PICTURES_BELOW", 1)
    players = club.players(2)
    board = await club.deal(*players)
    assert board.picture
    await club.play_out(*players)
    assert board.picture is None
    await club.wait(60)
    await players[0].tap("Rematch")
    assert board.picture


async def test_boards_follow_the_servers_language_and_hands_the_players(staged):
    boss, bob = staged.player("Boss", manage_guild=True), staged.player("Bob")
    board = await staged.deal(boss, bob)
    await boss.choose("Русский", await boss.run("admin settings"))
    assert "Козырь" in board.text
    assert "Trump" in bob.hand.text
    await staged.restart()
    await boss.tap("9C")
    assert "Козырь" in board.text


async def test_a_role_to_call_is_chosen_and_cleared(staged):
    boss, regulars = staged.player("Boss", manage_guild=True), staged.guild.create_role("Regulars")
    page = await boss.tap("Roles", await boss.run("admin settings"))
    servers = staged.bot.core.servers
    await boss.pick([regulars], page.menus[0], page)
    assert (await servers.get(staged.guild.id)).call_role == regulars.id
    await boss.pick([], page.menus[0], page)
    assert (await servers.get(staged.guild.id)).call_role is None
