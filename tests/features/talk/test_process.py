async def test_muting_and_an_open_menu_outlive_a_kill(rig):
    bot = await rig.spawn()
    ann, bob, vera = people = rig.people(3)
    room = await rig.room({person: person.dm for person in people})
    await room.deal()
    menu = f"d1:say:{room.id}:1"
    for person in (ann, vera):
        await person.tap(room.hand(person), "More")
    await vera.choose(room.hand(vera), menu, "mute")

    await bot.restart()
    await ann.choose(room.hand(ann), menu, "hello")
    await rig.until(lambda: "Hello!" in room.hand(bob).text)
    await vera.refresh(room.hand(vera))
    assert "Hello!" not in room.hand(vera).text
