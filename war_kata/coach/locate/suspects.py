"""When no edit says what is wrong: the one line that could have made the difference."""

import ast

from war_kata.coach.explain.finding import Finding
from war_kata.coach.locate.kinds import KINDS
from war_kata.coach.locate.recording import Recording
from war_kata.coach.locate.tracing_back import only_source
from war_kata.coach.locate.what_if import WhatIf


def deciding_question(run: Recording, what_if: WhatIf) -> Finding | None:
    """Find the one `if` or `while` whose other answer would put the failing cases right."""
    tests = (step.test for step in run.code.statements if isinstance(step, ast.If | ast.While))
    own = (test for test in tests if run.values[test] and not what_if.is_the_solutions(test))
    match [test for test in own if what_if.could_be_answered_otherwise(test)]:
        case [ast.Compare(ast.Name() as name, _, [ast.Name("YOU" | "MARTY")])] if (
            source := only_source(name, run.code)
        ):  # the question only reads out what was settled there
            return _about_a_value(source, run)
        case [test]:
            question = (
                f"If {run.code.quoted(test)} had gone the other way, this case would have come "
                "out right. What does it take for granted?"
            )
            return Finding("wrong-question", test.lineno, question)
    return None


def run_only_in_failure(run: Recording, what_if: WhatIf) -> Finding | None:
    """Find the one step that the failing cases take, and the passing ones do not."""
    lines = what_if.lines_of_failure
    steps = (s for s in run.code.statements if isinstance(s, ast.Assign | ast.AugAssign | ast.Expr))
    match [step for step in steps if step.lineno in lines]:
        case [step]:
            question = (
                "Of the cases that I followed, those that fail run this line, and those that "
                "pass do not. Does it do what you meant?"
            )
            return Finding("", step.lineno, question)
    return None


def _about_a_value(value: ast.expr, run: Recording) -> Finding:
    question = KINDS["wrong-value"].ask.format(it=run.code.quoted(value))
    return Finding("wrong-value", value.lineno, question)
