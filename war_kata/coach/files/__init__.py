"""A learner's files: where they are, and how they are changed without losing anything."""
