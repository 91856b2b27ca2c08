"""The report of `/durak-admin check`."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from bot.i18n import N_
from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, layout, row, small
from bot.screens.translator import Translator

Trial = Literal[
    "private_edit", "public_edit", "bot_edit", "picture", "emoji", "mention", "thread", "tap"
]


class Finding(NamedTuple):
    verdict: Literal["ok", "lacking", "refused", "unanswered"]
    """What is lacking was not tried; what is refused was."""
    code: int = 0


OK = Finding("ok")

_BY_TOKEN = N_(
    "Games cannot work without this. If the bot is behind a proxy, let it pass `/webhooks/`;"
    " otherwise send the bot's log to its makers."
)
TRIALS: dict[Trial, tuple[str, str]] = {
    "private_edit": (N_("Updating a hand"), _BY_TOKEN),
    "public_edit": (N_("Updating a board"), _BY_TOKEN),
    "bot_edit": (
        N_("Updating a board that nobody has tapped"),
        N_(
            "Invite the bot with its link, and allow it View Channel here. Until then, a board"
            " stops updating when it is left alone."
        ),
    ),
    "picture": (
        N_("Pictures"),
        N_("Allow the bot Attach Files here, and check AutoMod. Until then, boards are text."),
    ),
    "emoji": (
        N_("Card emoji"),
        N_(
            "They are uploaded in the first minutes; the bot's log says if that failed. Until"
            " then, cards are text."
        ),
    ),
    "mention": (
        N_("Mentioning a slow player"),
        N_("Allow the bot View Channel and Send Messages here."),
    ),
    "thread": (
        N_("Tables in threads"),
        N_("These are optional. Allow the bot Create Public Threads and Send Messages in Threads."),
    ),
    "tap": (N_("Answering a tap"), N_("No tap arrived. If you did tap, see the bot's log.")),
}


def running(say: Translator) -> Layout:
    return layout(say("Checking that Durak works here…"), accent=Accent.WAITING)


def report(
    say: Translator,
    findings: Mapping[Trial, Finding],
    more: Sequence[tuple[str, str | None]] = (),
    *,
    tidy: bool,
    tables_allowed: bool,
    awaits_tap: bool = False,
) -> Layout:
    lines: list[str | None] = []
    well = True
    for trial, finding in findings.items():
        optional = trial in ("thread", "tap") and finding.verdict == "lacking"
        well &= finding == OK or optional
        lines.append(
            f"{'✅' if finding == OK else '➖' if optional else '❌'} {say(TRIALS[trial][0])}"
        )
        lines += map(small, _advice(say, trial, finding))
    for name, wrong in more:
        well &= not wrong
        lines += [f"{'❌' if wrong else '✅'} {name}", small(wrong)]
    good = say("Everything works here so far") if awaits_tap else say("Everything works here")
    return layout(
        "## " + (good if well else say("Not everything works here")),
        *lines,
        None
        if tables_allowed
        else say("But `/durak-admin settings` lets no table open in this channel."),
        None if tidy else small(say("A test message could not be deleted. Please remove it.")),
        row(Button(say("Test a tap"), tap_id("check"), "primary")) if awaits_tap else None,
        accent=Accent.YOUR_MOVE if well else Accent.DURAK,
    )


def _advice(say: Translator, trial: Trial, finding: Finding) -> list[str]:
    remedy = TRIALS[trial][1]
    if finding.verdict == "unanswered":
        return [say("Discord did not answer. Try again in a minute.")]
    if finding.verdict != "refused":
        return [] if finding == OK else [say(remedy)]
    # The bot had the permissions, so a remedy that only grants them would mislead.
    if trial in ("bot_edit", "mention", "thread"):
        remedy = N_("Check this channel's limits and AutoMod, or try another channel.")
    elif trial == "tap":
        remedy = N_("Games cannot work without this. A proxy must let `/interactions/` pass.")
    code = [say("Discord refused, with code {code}.", code=finding.code)] if finding.code else []
    return [*code, say(remedy)]
