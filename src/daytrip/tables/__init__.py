"""Tables, whoever hosts them: see `host`. docs/hosts/protocol.md is the contract with the page."""
