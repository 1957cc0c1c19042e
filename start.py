"""Set War Kata up, and open the course.

python start.py         open JupyterLab at your first unfinished lesson
python start.py test    run the tests
python start.py check   or any other `war-kata` command
"""

import sys

# Even Python 2 can read this file, so that it gets as far as the message.
TOO_OLD = """War Kata needs Python 3.11 or later, and this is Python %d.%d.
If you have a newer one, try `python3 start.py`, or on Windows `py start.py`.
If not, you can get one from https://www.python.org/downloads/"""

if __name__ == "__main__":
    if sys.version_info[:2] < (3, 11):
        sys.exit(TOO_OLD % sys.version_info[:2])

    __import__("tools")
    del sys.path[0]  # or a learner's random.py, beside this file, would be taken for Python's
    from tools.bootstrap import main

    sys.exit(main(sys.argv[1:]))
