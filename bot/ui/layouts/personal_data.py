"""The answers to `/durak data`."""

import gzip

from bot.ui.layout import Download, Layout, layout
from bot.ui.layouts import notices
from bot.ui.voice import Voice

_FILENAME = "durak.json"


def download(say: Voice, export: bytes, size_limit: int) -> Layout:
    file = Download(_FILENAME, export)
    if len(export) > size_limit:
        file = Download(f"{_FILENAME}.gz", gzip.compress(export, compresslevel=1))
    return layout(say("This is what the bot keeps about you. `/durak forget` erases it."), file)


def no_files(say: Voice) -> Layout:
    return notices.notice(say("The bot may not send files here. Ask again in a DM with it."))
