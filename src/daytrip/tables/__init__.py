"""Tables, whoever hosts them: see `host`. docs/protocol.md is the contract with the page."""
