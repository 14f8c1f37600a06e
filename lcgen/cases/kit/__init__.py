"""What the entries of problems share. Knows no problem."""
