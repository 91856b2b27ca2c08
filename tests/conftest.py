from bot import event_loop


def pytest_asyncio_loop_factories():
    return {"shipped": event_loop.new}
