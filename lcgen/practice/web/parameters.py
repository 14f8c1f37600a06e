"""What a request's address stands for: the set-up, a problem, an open repetition. Routes take these as parameters."""

from typing import Annotated

from fastapi import Depends, Request

from lcgen.practice.repetition import PracticeSetup
from lcgen.practice.web.open_repetitions import OpenRepetitions, PageRepetition
from lcgen.problems.problem import Problem


async def _repetitions(request: Request) -> OpenRepetitions:
    repetitions: OpenRepetitions = request.app.state.repetitions
    return repetitions


AllOpen = Annotated[OpenRepetitions, Depends(_repetitions)]


async def _setup(repetitions: AllOpen) -> PracticeSetup:
    return repetitions.setup


Setup = Annotated[PracticeSetup, Depends(_setup)]


async def _problem(setup: Setup, name: str) -> Problem:
    return setup.catalogue.dataset.problem(name)


NamedProblem = Annotated[Problem, Depends(_problem)]


def _page(repetitions: AllOpen, problem: NamedProblem, language: str) -> PageRepetition:
    return repetitions.get(problem, language)


Opened = Annotated[PageRepetition, Depends(_page)]
