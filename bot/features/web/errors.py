"""Why the page is closed to someone."""

from enum import StrEnum, unique

from bot.i18n import N_


@unique
class WebRefusal(StrEnum):
    BAD_LINK = N_(
        "This link has expired or been replaced. For a new one, run `/durak hand` in Discord and"
        " tap **Open table**."
    )
    NOTHING_TO_WATCH = N_(
        "This table has closed. To watch another, tap **Watch** on its board in Discord."
    )
    FORGOTTEN = N_("Your data is erased, and this link with it.")
    TOO_MANY = N_("Too many pages are open. Close one, then reload this.")
    FLOOD = N_("This page sent too much at once. Wait a moment, then reload it.")
    NO_SIGN_IN = N_("Discord did not confirm who you are. Close the table, and open it again.")
    OFF = N_("The table in a browser is turned off. Your hand here has all that you need.")
    NO_LAUNCH = N_("Discord would not open the table here. Tap **Open in browser** instead.")
