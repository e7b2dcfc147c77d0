"""Tables over HTTP and WebSocket, stored in SQLite. docs/protocol.md is the contract."""
