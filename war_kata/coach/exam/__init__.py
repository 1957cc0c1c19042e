"""What runs in the checking process. It starts for every check, so it imports little."""
