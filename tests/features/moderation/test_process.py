"""Voiding through the real process and a kill. test_cli.py does the same for bans."""


async def test_a_void_outlasts_a_kill_and_is_not_made_twice(rig):
    bot = await rig.spawn()
    game = await rig.game()
    (ann, bob), (boss,) = game.people, rig.people(1)
    game.channel.guild.permit(boss, manage_guild=True)

    async def shown(asked, text):
        message = (await asked).message
        await rig.until(lambda: text in message.text)
        return message

    await game.concede(bob)
    await rig.until(lambda: game.state["phase"] != "playing")
    await shown(boss.slash(game.channel, "durak leaderboard"), ann.name)
    question = await shown(boss.slash(game.channel, "durak-admin void", number=1), "1020 → 1000")
    (confirm,) = (button for button in question.buttons if button.label == "Void it")
    await shown(boss.tap(question, confirm), "taken back")
    await bot.kill()
    await bot.start()
    await shown(boss.tap(question, confirm), "void already")
    await shown(boss.slash(game.channel, "durak leaderboard"), "Nobody is here")
    log = await shown(boss.slash(game.channel, "durak-admin log"), "Voided game 1")
    assert log.text.count("Voided game 1") == 1
