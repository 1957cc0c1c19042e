"""Setting the course up: in a new workspace, on Binder, and when something is amiss."""
