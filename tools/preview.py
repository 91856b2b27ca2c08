"""SimCord's preview, made ready for screenshots of the bot."""

import base64
import io
from typing import Any

import simcord
from PIL import Image
from simcord.backend.cdn import CDN_BASE
from simcord.preview._media import MediaInfo, MediaWorker


class OwnPictures(MediaWorker):
    """SimCord vets each picture in a new process, eight at most at a time, which leaves a fresh
    hand showing broken images. The pictures here are the bot's own, so they go straight through."""

    async def validate(
        self, key: str, blob: bytes, *, media_time: float | None = None
    ) -> MediaInfo:
        width, height = Image.open(io.BytesIO(blob)).size
        return MediaInfo("PNG", width, height, 1, width * height * 4, blob, "image/png")


def preview_of(env: simcord.Env, channel: simcord.ChannelHandle, **options: Any) -> simcord.Preview:
    preview = env.preview(channel, assets=_emoji_pictures(env), **options)
    preview._media_worker = OwnPictures()
    return preview


def _emoji_pictures(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """SimCord drops an uploaded emoji's picture, but its log of requests still has it."""
    uploads = {
        request.json["name"]: base64.b64decode(request.json["image"].partition(",")[2])
        for request in env.http_requests
        if request.method == "POST" and request.path.endswith("/emojis")
    }
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": ("emoji.png", uploads[emoji.name])
        for emoji in env.backend.application_emojis.values()
        if emoji.name in uploads
    }
