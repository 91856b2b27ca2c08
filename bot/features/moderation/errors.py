"""Why a banned person, or a manager's request, is refused."""

from enum import StrEnum, unique

from bot.i18n import N_


@unique
class ModerationRefusal(StrEnum):
    BANNED_HERE = N_("You are barred from this server's tables. Its managers can lift that.")
    BANNED_HERE_UNTIL = N_(
        "You are barred from this server's tables. That ends {time}, unless a manager lifts it."
    )
    BANNED_EVERYWHERE = N_(
        "The bot's host has barred you from every table. Only they can lift that."
    )
    BANNED_EVERYWHERE_UNTIL = N_(
        "The bot's host has barred you from every table. That ends {time}."
    )
    BAN_OF_SELF = N_("You cannot bar yourself. Pick the person whom you meant.")
    BAN_OF_BOT = N_("That is a bot, and bots never sit at a table. Pick the person whom you meant.")
    BAN_QUESTION_LAPSED = N_(
        "That question is no longer open, so this tap barred nobody. `/durak-admin unbar` shows"
        " who is barred, and `/durak-admin bar` asks again."
    )
    NOT_THIS_SERVERS_GAME = N_(
        "This server has no game with that number. `/durak-admin games` lists its games."
    )
    NO_FILES_HERE = N_(
        "The bot may not send files here. Ask again in a channel where it has Attach Files."
    )
    NOTHING_TO_EXPORT = N_(
        "This server has no finished games yet. Open a table with `/durak start`."
    )
