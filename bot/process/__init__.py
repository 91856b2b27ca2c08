"""Running the bot as a process: starting, stopping, logs and upkeep."""
