"""The lab: simulation, exact odds and plots. NumPy, Numba and Matplotlib load only when needed."""
