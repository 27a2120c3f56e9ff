"""What the TüReuth system knows of a judgment's shape: positions, transitions and rules."""
