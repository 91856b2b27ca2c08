from bot.app import RETRY_SETUP


def uploads(club):
    return [r for r in club.env.http_requests if r.method == "POST" and r.path.endswith("/emojis")]


async def test_only_missing_or_changed_cards_are_uploaded(staged):
    owned = staged.env.backend.application_emojis
    assert len(owned) == len(uploads(staged)) == 52 + 12
    assert all("_cyr_" in upload.json["name"] for upload in uploads(staged)[-12:])
    await staged.restart()
    assert len(uploads(staged)) == 64

    first, second, *_ = owned.values()
    del owned[first.id]
    second.name = second.name[:-3] + "000"
    staged.env.backend.create_application_emoji("hosts_own")
    await staged.restart()
    names = {emoji.name for emoji in owned.values()}
    assert (len(uploads(staged)), len(names)) == (66, 65)
    assert "hosts_own" in names
    assert second.name not in names


async def test_cards_are_plain_text_until_an_upload_works(staged):
    staged.env.inject_error("GET", "/applications/*/emojis", status=503)
    await staged.restart()
    ann = staged.player("Ann")
    await staged.deal(ann, computers=1)
    assert "Trump A♥" in ann.hand.text
    await staged.wait(RETRY_SETUP)
    assert "Trump AH" in (await ann.refresh()).text
