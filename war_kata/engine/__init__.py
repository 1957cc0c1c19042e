"""The engine: it sequences a game, asks a rulebook for each step, and yields events.

It uses the standard library only, and never prints or waits for input.
"""
