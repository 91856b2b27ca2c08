"""Discord's ids, flags and error codes."""

import time
from datetime import UTC, datetime

EPHEMERAL, LOADING, SILENT, V2 = 1 << 6, 1 << 7, 1 << 12, 1 << 15
FILE_SIZE = 10 * 1024 * 1024
LONG_AGO = "2020-01-01T00:00:00+00:00"

_EPOCH_MS = 1_420_070_400_000
_ERRORS = {
    0: (401, "401: Unauthorized"),
    10002: (404, "Unknown Application"),
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10011: (404, "Unknown Role"),
    10013: (404, "Unknown User"),
    10014: (404, "Unknown Emoji"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    40003: (400, "You are opening direct messages too fast"),
    40060: (400, "Interaction has already been acknowledged."),
    40094: (400, "This interaction has hit the maximum number of follow up messages"),
    50001: (403, "Missing Access"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50240: (400, "You cannot remove this app's Entry Point command in a bulk update operation"),
    60003: (403, "Two factor is required for this operation"),
    160005: (403, "Thread is locked"),
    200000: (400, "Message was blocked by automatic moderation"),
}
_last_id = 0


def snowflake():
    """A new id. It holds the time, which discord.py reads to tell when a token expires."""
    global _last_id
    _last_id = max(_last_id + 1, (int(time.time() * 1000) - _EPOCH_MS) << 22)
    return _last_id


def timestamp():
    return datetime.now(UTC).isoformat()


class Refusal(Exception):
    """An error answer, by Discord's code."""

    def __init__(self, code, problems=()):
        self.code, self.problems = code, problems
        self.status, self.text = _ERRORS[code]

    def payload(self):
        body = {"code": self.code, "message": self.text}
        if self.problems:
            found = [{"code": "INVALID", "message": problem} for problem in self.problems]
            body["errors"] = {"body": {"_errors": found}}
        return body


def refuse_if(problems):
    if problems:
        raise Refusal(50035, problems)
