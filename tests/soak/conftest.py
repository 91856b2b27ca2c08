from tests.process.conftest import rig

__all__ = ["rig"]
