"""The coach: it checks a learner's katas, explains what went wrong, and keeps their work."""
