"""A feature is tested at every level: its values, SimCord, and the real process."""

# ruff: noqa: F401

from tests.play.conftest import club, no_errors_logged, path, staged
from tests.process.conftest import patient_disk, rig, short_clocks
from tests.records.conftest import record, records
from tests.tables.conftest import clock, core, database, registry, store, workers
