"""The words for the refusals of seasons, bars and the managers' tools."""

from enum import StrEnum

from bot.i18n import N_
from bot.tables.club_errors import ClubRefusal

REFUSALS: dict[StrEnum, str] = {
    ClubRefusal.BARRED_HERE: N_(
        "You are barred from this server's tables. Its managers can lift that."
    ),
    ClubRefusal.BARRED_HERE_UNTIL: N_(
        "You are barred from this server's tables. That ends {time}, unless a manager lifts it."
    ),
    ClubRefusal.BARRED_EVERYWHERE: N_(
        "The bot's host has barred you from every table. Only they can lift that."
    ),
    ClubRefusal.BARRED_EVERYWHERE_UNTIL: N_(
        "The bot's host has barred you from every table. That ends {time}."
    ),
    ClubRefusal.BAR_ONESELF: N_(
        "You cannot bar yourself out of a game or a tournament. Give it up with `/durak leave`."
    ),
    ClubRefusal.BAR_QUESTION_LAPSED: N_(
        "That question is no longer open, so this tap barred nobody. `/durak admin unbar` shows"
        " who is barred, and `/durak admin bar` asks again."
    ),
    ClubRefusal.NOT_THIS_SERVERS_GAME: N_(
        "This server has no game with that number. `/durak admin games` lists its games."
    ),
    ClubRefusal.NO_SEASONS: N_(
        "There is no such season here. A server's managers start seasons in `/durak settings`."
    ),
    ClubRefusal.NOBODY_TO_AVOID: N_(
        "The bot no longer knows whom you met in that game, so nothing changed."
    ),
    ClubRefusal.UNKNOWN_TIME_ZONE: N_(
        "No time zone goes by that name. Try a bigger city that keeps your time, or pick one by"
        " its clock in `/durak settings`."
    ),
    ClubRefusal.NO_FILES_HERE: N_(
        "The bot may not send files here. Ask again in a channel where it has Attach Files."
    ),
    ClubRefusal.NOTHING_TO_EXPORT: N_(
        "This server has no finished games yet. Open a table with `/durak start`."
    ),
    ClubRefusal.ROLE_NEEDS_BOT: N_(
        "The bot is not a member of this server, so it cannot give roles. Invite it as a bot."
    ),
    ClubRefusal.ROLE_GONE: N_("That role has been deleted. Choose another."),
    ClubRefusal.ROLE_NOT_GIVEN_BY_HAND: N_(
        "Only Discord itself can give that role. Make a new one for this."
    ),
    ClubRefusal.ROLE_HAS_POWERS: N_(
        "That role carries a moderator's powers, in the server or in a channel. Use one that has"
        " none."
    ),
    ClubRefusal.ROLE_BEYOND_MANAGER: N_(
        "You could not give that role yourself. That takes Manage Roles and a role above it."
    ),
    ClubRefusal.ROLE_CHOOSER_GONE: N_(
        "Whoever chose that role can no longer vouch for it. Clear it and choose it again."
    ),
    ClubRefusal.ROLE_NEEDS_PERMISSION: N_(
        "The bot lacks Manage Roles. Give that to its role in the server's settings."
    ),
    ClubRefusal.ROLE_ABOVE_BOT: N_(
        "That role is not below the bot's own. Drag it lower in the server's list of roles."
    ),
}
