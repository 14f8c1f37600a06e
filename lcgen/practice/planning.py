"""The study list that the user follows and its deadline: setting them, and saying where they stand. Prints nothing.

The arithmetic is in `pace`. The queue asks `plan_status` for today's pace.
"""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from lcgen.errors import LcgenError
from lcgen.practice.catalogue import Catalogue
from lcgen.practice.history import History, StudyPlan
from lcgen.practice.pace import StudyPace, StudyStanding
from lcgen.problems.problem import Problem
from lcgen.problems.study_lists import study_lists

USUAL_LIMIT = 20
"""Repetitions a day under a deadline, unless the user names another number."""


@dataclass(frozen=True)
class PlanStatus:
    """A plan as it stands today."""

    plan: StudyPlan
    problems: tuple[Problem, ...]
    """Those of the list that are on offer, in its order."""
    unseen: tuple[Problem, ...]
    standing: StudyStanding

    @cached_property
    def pace(self) -> StudyPace | None:
        """None without a deadline, and after it."""
        until = self.plan.until
        return self.standing.pace(until, self.plan.limit) if until and until >= self.standing.today else None

    @property
    def fits(self) -> bool:
        """Whether every problem is reached by the deadline, if one lies ahead."""
        return not self.pace or self.pace.covered == len(self.unseen)

    @property
    def summary(self) -> str:
        """A line for the queue."""
        plan, seen = self.plan, f"{len(self.problems) - len(self.unseen)} of {len(self.problems)} seen"
        if not self.pace:
            ended = f" Its deadline was {plan.until}." if plan.until else ""
            rest = "" if self.unseen else " For other new problems, run: lcgen practice plan --drop"
            return f"Following {plan.study_list}: {seen}.{ended}{rest}"
        head = f"{plan.study_list} by {plan.until}: {seen}."
        if not self.fits:
            late = len(self.unseen) - self.pace.covered
            return f"{head} At {plan.limit} a day, {late} will be left. For what would fit, run: lcgen practice plan"
        return f"{head} {self.pace.new} new a day." if self.unseen else f"{head} Only reviews are left."

    def weeks(self) -> Iterator[str]:
        """Yield a line for each week: its new problems, its reviews, and the list's groups that it takes up."""
        groups = study_lists()[self.plan.study_list].groups
        titles = {entry.slug: title for title, entries in groups.items() for entry in entries}
        unseen, days = iter(self.unseen), self.pace.days if self.pace and self.unseen else ()
        for week in (days[start : start + 7] for start in range(0, len(days), 7)):
            new, reviews = sum(each.new for each in week), sum(each.reviews for each in week)
            taken = dict.fromkeys(titles[each.known_slug] for each in itertools.islice(unseen, new))
            yield f"  From {week[0].day:%a} {week[0].day}{new:>5} new{reviews:>5} reviews  {', '.join(taken)}".rstrip()


def plan_status(catalogue: Catalogue, history: History, today: date, plan: StudyPlan) -> PlanStatus:
    """Return how a plan stands, whether or not it is the stored one."""
    cards, holds = history.cards(), history.holds()
    on_offer = catalogue.by_id.keys() - holds.keys()
    listed = study_lists()[plan.study_list].problems_in(catalogue.dataset)
    problems = tuple(each for each in listed if each.frontend_id in on_offer)
    unseen = tuple(each for each in problems if each.frontend_id not in cards)
    reviewed = [card for key, card in cards.items() if key in on_offer]
    return PlanStatus(plan, problems, unseen, StudyStanding(today, reviewed, len(unseen), *history.done_on(today)))


def set_plan(catalogue: Catalogue, history: History, today: date, plan: StudyPlan) -> str:
    """Store the plan and describe it. Raises LcgenError, which says what would fit, if it cannot be kept."""
    if plan.until and not plan.has_deadline(today):
        raise LcgenError(f"The deadline {plan.until} is not after today, {today}. Give a later --until.")
    status = plan_status(catalogue, history, today, plan)
    if not status.fits:
        raise LcgenError(f"That plan does not fit, and was not set.\n{_what_would_fit(catalogue, history, status)}")
    history.set_plan(plan)
    return describe_plan(catalogue, history, today)


def describe_plan(catalogue: Catalogue, history: History, today: date) -> str:
    """Return the stored plan week by week or, if the user has fallen too far behind it, what would fit."""
    if not (plan := history.plan()):
        return "You follow no list. To set one, run such as: lcgen practice plan neetcode-150 --until YYYY-MM-DD"
    status = plan_status(catalogue, history, today, plan)
    if not status.fits:
        return _what_would_fit(catalogue, history, status)
    if not (status.pace and status.unseen):
        return status.summary
    load = f"With the reviews, that is up to {status.pace.busiest} repetitions a day if every grade is good."
    closing = "The pace is set anew each day. To begin, run: lcgen practice"
    return "\n".join([status.summary, load, *status.weeks(), closing])


def drop_plan(history: History) -> str:
    """Forget the list and its deadline, and say so."""
    if plan := history.plan():
        history.set_plan(None)
    return f"You no longer follow {plan.study_list}. Your schedule stays." if plan else "You follow no list."


def remember_list(history: History, name: str, today: date) -> None:
    """Follow this list from now on, unless the user has a deadline ahead."""
    plan = history.plan()
    if not plan or (plan.study_list != name and not plan.has_deadline(today)):
        history.set_plan(StudyPlan(name, None, USUAL_LIMIT))


def _what_would_fit(catalogue: Catalogue, history: History, status: PlanStatus) -> str:
    plan, standing = status.plan, status.standing
    assert plan.until and status.pace
    others = (replace(plan, study_list=name) for name in study_lists())
    fitting = [
        replace(plan, limit=standing.least_limit(plan.until)),
        replace(plan, until=standing.earliest_end(plan.limit)),
        *(each for each in others if plan_status(catalogue, history, standing.today, each).fits),
    ]
    reach = f"{status.pace.covered} of the {len(status.unseen)} unseen problems of {plan.study_list}"
    commands = (
        f"  lcgen practice plan {each.study_list} --until {each.until} --limit {each.limit}" for each in fitting
    )
    head = f"{plan.limit} repetitions a day, reviews included, reach {reach} by {plan.until}. These would fit:"
    return "\n".join([head, *commands])
