"""Playing: the notebook table, the terminal game, the card art and Marty."""
