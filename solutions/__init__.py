"""The katas, finished. The engine plays by these rules unless it is given others."""
