"""Reviews and puzzles as a person uses them. The analysis itself is `bot.ai.coach`."""
