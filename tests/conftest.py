import gc

from bot import event_loop


def pytest_asyncio_loop_factories():
    return {"shipped": event_loop.new}


def pytest_collection_finish():
    # Every module is loaded by now, and need not be searched for garbage again.
    gc.freeze()
    gc.set_threshold(10_000, 20, 100)
