pytest_plugins = ["war_kata.coach.pytest_plugin"]
