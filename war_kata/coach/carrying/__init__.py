"""Carrying a learner's work from one machine to another, as one zip."""
