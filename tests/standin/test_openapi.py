"""Every request to the stand-in is held to Discord's OpenAPI description, if that is here."""

import aiohttp
import pytest

from tests.standin import Discord, openapi

pytestmark = pytest.mark.skipif(
    not openapi.load(),
    reason="requests are NOT checked against Discord's OpenAPI description: set OPENAPI_SPEC",
)


@pytest.mark.parametrize(
    ("query", "body", "says"),
    [
        ("", {"content": "Hello", "tts": "loudly"}, "tts"),
        ("", {"content": "Hello", "allowed_mentions": {"parse": ["all"]}}, "allowed_mentions"),
        ("?colour=red", {"content": "Hello"}, "no parameter colour"),
    ],
)
async def test_what_only_the_description_forbids_fails_the_test(world, channel, query, body, says):
    url = f"{world.api_url}/channels/{channel.id}/messages{query}"
    async with aiohttp.ClientSession(headers=world.headers) as session:
        assert (await session.post(url, json=body)).status == 200
    with pytest.raises(AssertionError, match=says):
        await world.until(lambda: True)


def test_benchmarks_do_not_pay_for_it(monkeypatch):
    monkeypatch.delenv("PYTEST_CURRENT_TEST")
    assert Discord().spec is None
