"""What a seat is told: views, events and observations."""
