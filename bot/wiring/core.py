"""What every feature is built on."""

from dataclasses import dataclass

import discord

from bot.ai.workers import WorkerPool
from bot.records.deals import Shuffler
from bot.tables.outages import Outages
from bot.tables.timing import Pace
from bot.ui.delivery.message import Delivery
from cogs.base import Services
from db.connection import Database


@dataclass(frozen=True)
class Core:
    client: discord.AutoShardedClient
    database: Database
    services: Services
    delivery: Delivery
    workers: WorkerPool
    outages: Outages
    shuffler: Shuffler
    pace: Pace


class Feature:
    """Its constructor adds to `core.services.features` whatever its commands need."""

    def __init__(self, core: Core) -> None:
        self.core = core

    async def load(self) -> None:
        """The database is open, and the tables are not back yet."""

    async def resume(self) -> None:
        """The tables and their messages are back."""
