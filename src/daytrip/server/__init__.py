"""A host for tables: HTTP and WebSocket, guards, one SQLite file, and threads for slow work."""
