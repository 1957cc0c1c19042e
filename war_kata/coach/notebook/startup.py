"""Loads the magics as a kernel starts, for a learner who skips a lesson's set-up cell.

The launcher and Binder name this file in PYTHONSTARTUP. A plain Python prompt runs it too.
"""

if "get_ipython" in globals():
    globals()["get_ipython"]().extension_manager.load_extension("war_kata")
