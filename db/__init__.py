"""SQLite storage: the connection, its migrations and the stores."""
