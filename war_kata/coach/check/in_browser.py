"""Doing a job on the static site, where code that cannot be stopped takes the kernel with it.

The page is told what is running. If it has to end the kernel, it leaves that name in
`.war-kata/stopped/`, and the same code is not run again.
"""

from hashlib import sha256

from war_kata.coach.check.job import Job, Outcome, do_job
from war_kata.course.syllabus import ANY_KATA
from war_kata.system.browser import tell_page
from war_kata.workspace.blocks import join, split_for
from war_kata.workspace.location import Workspace
from war_kata.workspace.merging import excerpt

running: list[Job] = []  # which keeps the kernel silent, so that the page can time it


def run_in_browser(job: Job, file: str) -> Outcome:
    """Do a job on the kata in a file, unless it has frozen a kernel before."""
    text = job.files.text(file)
    of_the_file = _name(text)
    of_the_kata = _name(
        job.task,
        job.kata,
        join(excerpt(split_for(ANY_KATA[job.kata], text), job.kata)),
        repr(job.args),
    )
    stopped = Workspace(job.files.folder.parent).state / "stopped"
    if (stopped / of_the_file).exists():
        return Outcome(accident="froze")
    if (stopped / of_the_kata).exists():
        return Outcome(accident="froze", case=-1)
    names = [of_the_kata]

    def begin(_case: int) -> None:
        if names:
            tell_page(running=names.pop())

    running.append(job)
    tell_page(running=of_the_file)
    try:
        return do_job(job, begin)
    finally:
        running.pop()
        tell_page(running="")


def _name(*parts: str) -> str:
    return sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:16]
