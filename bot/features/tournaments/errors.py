"""Why a request to a tournament is refused."""

from enum import StrEnum, unique

from bot.i18n import N_


@unique
class TournamentRefusal(StrEnum):
    GONE = N_("That tournament is over and no longer kept. `/durak history` has your games.")
    OVER = N_("That tournament is over. Open another with `/durak tournament`.")
    STARTED = N_("The tournament has already started, so nothing changed.")
    FULL = N_("The tournament is full. Try again if someone withdraws.")
    TOO_FEW = N_("A tournament needs four players. Wait for more to join.")
    TOO_LATE = N_("The last round has been seated, so it is too late to join. Try `/durak start`.")
    NO_LATE_ENTRY = N_("Nobody can join a knock-out once it has started. Try `/durak start`.")
    REMOVED = N_("You were removed from this tournament, and cannot join it again.")
    NOT_ENTERED = N_("You are not playing in this tournament.")
    ALREADY_GONE = N_("That player is no longer in the tournament.")
    NOT_ORGANISER = N_("Only the organiser or a moderator can do that. Ask them.")
    NOT_MODERATOR = N_(
        "Once a tournament has started, only a moderator can do that, from its channel."
    )
    TABLE_OVER = N_("That table's game is already over.")
    CHANNEL_TAKEN = N_(
        "This channel already has a tournament. Join it, or open yours in another channel."
    )
    SERVER_FULL = N_(
        "This server has its limit of {most} tournaments. Join one, or wait for one to end."
    )
    TOO_MANY = N_(
        "You have your limit of {most} tournaments. End one with `/durak stop` in its channel."
    )
    NOT_HERE = N_(
        "Nobody else would see a tournament here. Open it in a server that has added the bot,"
        " or in a group chat."
    )
    NO_ROUNDS = N_(
        "A knock-out takes as many rounds as it needs. Give a format or a number, not both."
    )
    BAD_TIME = N_(
        "That is not a starting time. Try `19:30`, `tomorrow 7pm`, `30.12 19:30` or `in an hour`."
    )
    MOVED_ENOUGH = N_(
        "The start has been moved twice, and each move mentions everyone. Keep this time, or call"
        " it off with `/durak stop`."
    )
    FAR_TIME = N_("The start has to be in the next {days} days. Give another time.")
