"""From what was typed to hits: `query` and `filters` → `ranking` → `hits`."""
