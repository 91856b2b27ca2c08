"""The answers to `/durak data`."""

import gzip

from bot.screens import notices
from bot.screens.layout import Download, Layout, layout
from bot.screens.translator import Translator

_FILENAME = "durak.json"


def download(say: Translator, export: bytes, size_limit: int) -> Layout:
    file = Download(_FILENAME, export)
    if len(export) > size_limit:
        file = Download(f"{_FILENAME}.gz", gzip.compress(export, compresslevel=1))
    return layout(say("This is what the bot keeps about you. `/durak forget` erases it."), file)


def no_files(say: Translator) -> Layout:
    return notices.notice(say("The bot may not send files here. Ask again in a DM with it."))
