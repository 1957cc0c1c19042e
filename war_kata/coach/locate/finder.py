"""Finding the line at fault: each means in turn, from the surest to the least sure."""

import ast
from collections.abc import Iterator, Sequence

from war_kata.coach.explain.finding import Finding
from war_kata.coach.locate import (
    data_flow,
    mistaken_names,
    questions,
    suspects,
    tracing_back,
    wasted_lines,
)
from war_kata.coach.locate.bench import Bench, can_be_stopped
from war_kata.coach.locate.choices import ON_ANY_CARD
from war_kata.coach.locate.code import Code, reads
from war_kata.coach.locate.error_values import in_values
from war_kata.coach.locate.kept_state import kept_between_calls
from war_kata.coach.locate.kinds import KINDS, SURE
from war_kata.coach.locate.recording import Recording
from war_kata.coach.locate.rewrites import signs_of
from war_kata.coach.locate.search import Repair, Search
from war_kata.coach.locate.what_if import WhatIf
from war_kata.course.kata import Case, Kata
from war_kata.rules.catalogue import kata_files
from war_kata.rules.loader import GAME_NAMES
from war_kata.rules.rulebook import Rulebook, reference_rules


def find_fault(
    kata: Kata, code: Code, rules: Rulebook, cases: Sequence[Case], case: int
) -> Finding:
    """Explain why some code fails a case. `rules` has it, among the reference's other katas."""
    if not can_be_stopped(code):
        return Finding()
    solution = Code.of(kata.model, kata.name)
    wanted = {*ON_ANY_CARD, "shuffled", *(name.id for name in reads(solution.tree))}
    katas = {name: getattr(rules, name) for name in wanted & kata_files().keys()}
    names = katas | rules.names_beside(kata.name)
    if not kata.is_of_the_course:  # so no edit can bring in a name from the game
        unused = {*GAME_NAMES, *katas} - {name.id for name in reads(code.tree)}
        names = {name: value for name, value in names.items() if name not in unused}
    bench = Bench(kata, cases, names)
    others = [number for number in range(len(cases)) if number < 2 or number % 19 == 0][:5]
    run = Recording(code, bench, case, others)
    beside = reference_rules().names_beside(kata.name) if kata.is_of_the_course else {}
    model = Recording(solution, bench, case, others, beside)
    found = next(filter(None, _findings(run, model, bench)), None)
    found = found or Finding(question=data_flow.odd_call(run, model))

    unread = data_flow.unread_parameters(code, model.code, kata.name)
    facts = [
        in_values(run, 0 if found.facts or " is needed." in found.question else found.line),
        found.facts,
    ]
    facts += [f"Nothing in your function uses `{name}`." for name in unread]
    return found._replace(facts=" ".join(filter(None, facts)))


def _findings(run: Recording, model: Recording, bench: Bench) -> Iterator[Finding | None]:
    yield mistaken_names.hidden_kata(run)
    yield mistaken_names.hidden_method(run)
    yield mistaken_names.type_for_value(run)
    yield data_flow.overwritten_parameter(run, model.code, bench.kata.name)
    yield data_flow.overwritten_answer(run)
    yield data_flow.changed_while_looping(run)
    yield data_flow.printed_for_returned(run)

    is_exact = not bench.kata.expects  # or else the solution's way is only one of many
    search = Search(bench, run, model)
    repair = search.slip()
    if repair and repair.more and (run.trial.changed or not is_exact):
        repair = None
    if not repair or KINDS[repair.edit.kind].cost > SURE:
        for name, kind in KINDS.items():
            for sign in signs_of(name, kind.signs, run):
                yield questions.about(Repair(sign, ""), run, bench)
        yield data_flow.loop_variable_replaced(run)
        yield wasted_lines.after_return(run)
        yield wasted_lines.replaced_unread(run)
        yield wasted_lines.added_to_a_copy(run)
        yield wasted_lines.outside_the_try(run)
    what_if = WhatIf(run, model, bench)
    if repair and not ((found := questions.about(repair, run, bench)).is_guess and repair.more):
        if found.kind == "extra-call" and not is_exact:  # it may just be another right answer
            yield suspects.deciding_question(run, what_if)
        yield found  # an unlikely edit that needs a second one is too often luck

    yield data_flow.changed_argument(run)
    yield data_flow.never_returns(run, bench.kata.name)
    yield data_flow.loop_of_one_pass(run)
    yield data_flow.first_equal_item(run)
    yield tracing_back.where_it_was_not_set(run)
    yield tracing_back.where_it_was_refused(run, bench.kata.name)

    if is_exact and bench.kata.is_of_the_course and (repair := search.by_borrowing()):
        found, subject = questions.about(repair, run, bench), repair.edit.subject
        question = suspects.deciding_question(run, what_if)
        if question and question.kind == "wrong-question" and question.line != found.line:
            yield question
        is_bool = isinstance(getattr(subject, "value", None), bool)
        is_start = isinstance(run.code.parent[subject], ast.Assign) and not reads(subject)
        is_bare = is_start or is_bool or isinstance(subject, ast.Name)  # it works nothing out
        yield None if repair.edit.kind == "wrong-value" and is_bare else found
    if (kept := kept_between_calls(run.code)).line:
        yield kept
    if is_exact and (repair := search.half_way()):
        yield questions.about(repair, run, bench)

    if is_exact and not bench.has_spent(1.2):
        yield tracing_back.question_with_one_answer(run, bench)
    yield tracing_back.where_it_was_raised(run)
    if is_exact or isinstance(run.trial.expected, list):  # a house rule may go either way
        yield suspects.deciding_question(run, what_if)
    yield suspects.run_only_in_failure(run, what_if)
    if is_exact:
        yield tracing_back.where_it_was_worked_out(run, model)
        yield tracing_back.where_the_wrong_kind_was_returned(run)
