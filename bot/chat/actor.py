"""Whoever asks for something, with no word of how they asked."""

from bot.screens.translator import Translator


class Actor:
    def __init__(self, user_id: int, say: Translator) -> None:
        self.user_id, self.say = user_id, say
