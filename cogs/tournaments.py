"""`/durak tournament`."""

from cogs.base import Commands


class TournamentCommands(Commands):
    pass
