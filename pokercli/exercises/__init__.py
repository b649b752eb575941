"""The three reference answers: `normalize`, `report` and `three-card`."""
