"""The two ways to run a job: in a fresh process, or in this one, as a browser must."""

import atexit

from war_kata.coach.check.in_browser import run_in_browser
from war_kata.coach.check.job import Job, Outcome, do_job
from war_kata.course.assignment import AssignedKata
from war_kata.course.syllabus import ANY_KATA
from war_kata.system.browser import IN_BROWSER
from war_kata.system.workers import WorkerLost, Workers
from war_kata.workspace.location import current_folder

SUPERVISOR = "war_kata.coach.check.supervisor"

supervisors = Workers(SUPERVISOR)
atexit.register(supervisors.close)


def run_job(job: Job, *, in_process: bool = False) -> Outcome:
    """Run a job. All of a learner's code that has not passed runs through here.

    `in_process` starts nothing, and is quicker. But it cannot stop one long operation, runaway
    memory or a crash, nor undo a change to one of Python's own modules.
    """
    if isinstance(kata := ANY_KATA[job.kata], AssignedKata):
        job = job._replace(assignment=kata.assignment)
    if IN_BROWSER:
        return run_in_browser(job, kata.file)
    if in_process:
        return do_job(job)
    try:
        outcome: Outcome = supervisors.ask((job, current_folder()))
    except WorkerLost:
        return Outcome(accident="checker-stopped")
    return outcome
