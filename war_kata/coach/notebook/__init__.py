"""The coach in a notebook: the magics, and what they show."""
