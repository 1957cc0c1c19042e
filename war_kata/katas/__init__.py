"""Your katas. The lessons save your answers here, and you may edit these files too."""
