"""Scripts for those who work on War Kata. They are not part of the package."""
