"""From labelled judgments to what people and programs read."""
