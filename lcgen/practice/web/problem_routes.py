"""A repetition's page, and what its buttons ask. They answer with JSON, whose `html` the page puts in place."""

import json
import queue
import threading
from collections.abc import Callable, Iterator
from datetime import date, datetime
from typing import Annotated

from fastapi import APIRouter, Body, HTTPException, Request
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse, StreamingResponse
from pydantic import BaseModel, Field

from lcgen.errors import LcgenError
from lcgen.judge import toolchains
from lcgen.practice.assistant import HelpKind
from lcgen.practice.drafts import PracticeDraft
from lcgen.practice.effort import Effort
from lcgen.practice.outcome import Outcome
from lcgen.practice.preparation import needs_download
from lcgen.practice.queue import entry_for
from lcgen.practice.review import proposed_grade
from lcgen.practice.schedule import Grade
from lcgen.practice.web.markup import statement_html
from lcgen.practice.web.open_repetitions import Grading, PageRepetition
from lcgen.practice.web.parameters import AllOpen, NamedProblem, Opened, Setup
from lcgen.practice.web.rendering import fragment, whole_page

router = APIRouter(prefix="/problem/{name}")
_Answer = dict[str, object]
_Tell = Callable[[_Answer], None]


class Typing(BaseModel):
    """What the user has done since the page last said so."""

    seconds: Annotated[int, Field(ge=0, le=24 * 3600)]
    code: Annotated[str, Field(max_length=1_000_000)] | None = None
    version: str = ""
    """That of the code which they began from."""


@router.get("")
def in_usual_language(request: Request, setup: Setup, problem: NamedProblem) -> RedirectResponse:
    """Go to the language of the user's ungraded code, or else to the one that the queue would give."""
    history = setup.history
    entry = entry_for(problem, setup.catalogue, setup.options, date.today(), history.cards(), history.repetitions())
    draft = PracticeDraft(problem.frontend_id, entry.language)
    begun = draft.other_languages() if draft.is_untouched and not setup.options.lang else []
    return RedirectResponse(f"{request.app.state.base}problem/{problem.frontend_id}/{[*begun, entry.language][0]}")


@router.get("/pictures/{file}")
def picture(setup: Setup, problem: NamedProblem, file: str) -> FileResponse:
    """One of the statement's pictures."""
    for path in setup.catalogue.dataset.pictures(problem).values():
        if path.name == file:
            return FileResponse(path)
    raise HTTPException(404)


@router.get("/{language}")
def problem_page(request: Request, setup: Setup, page: Opened) -> HTMLResponse:
    """The statement, the editor, the results and the help."""
    repetition = page.repetition
    problem, workspace = repetition.problem, repetition.workspace
    # The starter as it came has a line to type on.
    code = problem.starters[workspace.language] if workspace.is_untouched else f"{workspace.code()}\n"
    start = {"code": code, "version": page.version, "seconds": repetition.coach.tally.effort.seconds}
    statement = statement_html(setup.catalogue.dataset, problem)
    return whole_page(request, "problem", 200, repetition=repetition, start=start, statement=statement)


@router.post("/{language}/typing")
def typing(page: Opened, done: Typing) -> _Answer:
    """Store the code and count the time. Nothing runs."""
    message = "" if done.code is None else page.store(done.code, done.version)
    if done.seconds:
        page.repetition.coach.tally.add(Effort(done.seconds))
    return {"version": page.version, "message": message}


@router.post("/{language}/prepare")
def prepare(repetitions: AllOpen, page: Opened, is_agreed: Annotated[bool, Body(embed=True)]) -> StreamingResponse:
    """Get the language ready, or tell what stands in its way. Without consent or `--fetch`, nothing is downloaded."""
    setup, problem, language = repetitions.setup, page.repetition.problem, page.repetition.workspace.language

    def work(tell: _Tell) -> None:
        coach = page.repetition.coach
        if needs_download(language, setup.sandboxed, setup.options.fetch):
            if not (is_agreed or setup.options.fetch):
                tell({"message": f"To run {language}, lcgen needs packages from conda-forge.", "asks": True})
                return
            tell({"message": f"Looking up what {language} needs..."})
            if failures := toolchains.install([language], lambda line: tell({"message": line})):
                raise LcgenError("\n".join(failures.values()))
            tell({"message": f"Testing the toolchain for {language}..."})
            repetitions.forget(page)  # Its judge remembers that there was no toolchain.
            coach = repetitions.get(problem, language).repetition.coach
        obstacle = coach.obstacle()
        tell({"message": f"Your code cannot be run here. {obstacle.detail}" if obstacle else "", "is_last": True})
        coach.warm_up()

    return _streamed(work)


@router.post("/{language}/run")
def run(page: Opened) -> StreamingResponse:
    """Run the stored code, and tell its results each time that more is known."""
    coach = page.repetition.coach

    def work(tell: _Tell) -> None:
        def listener(results: Outcome | str) -> None:
            tell({"message": results} if isinstance(results, str) else {"html": fragment("results", outcome=results)})

        coach.listeners.append(listener)
        try:
            coach.test()
        finally:
            coach.listeners.remove(listener)

    return _streamed(work)


@router.post("/{language}/help/{kind}")
def give_help(page: Opened, kind: HelpKind, text: Annotated[str, Body(embed=True)] = "") -> _Answer:
    """Give the help, and count it."""
    assistant = page.repetition.assistant
    html = fragment("help", parts=assistant.parts(kind, text))
    return {"html": html, "hints_left": len(assistant.hints) - assistant.hints_shown}


@router.post("/{language}/reset")
def reset(page: Opened) -> _Answer:
    """Go back to the starter."""
    repetition = page.repetition
    message = repetition.reset()
    code = repetition.problem.starters[repetition.workspace.language]
    return {"code": code, "version": page.version, "message": message}


@router.post("/{language}/finish")
def finish(page: Opened) -> _Answer:
    """Ask for the grade of the stored code."""
    repetition = page.repetition
    page.grading = grading = Grading(repetition.coach.test(), datetime.now().astimezone())
    previews = {grade: repetition.card.after(grade, grading.time.date()).interval for grade in Grade}
    html = fragment("grade", coach=repetition.coach, outcome=grading.outcome, previews=previews)
    return {"html": html, "proposal": _proposal(page, grading)}


@router.post("/{language}/review")
def review(page: Opened) -> _Answer:
    """Have the model review the stored code. That may change the grade which is proposed."""
    grading = page.grading
    is_graded = grading and grading.outcome.code == page.repetition.workspace.code()
    given = page.repetition.review()
    if grading and is_graded:
        grading.review = given
    return {"message": given.text, "is_absent": given.is_absent, "proposal": grading and _proposal(page, grading)}


@router.post("/{language}/grade/{grade}")
def record(repetitions: AllOpen, page: Opened, grade: Grade) -> _Answer:
    """Record the repetition. `count` is what `undo` takes."""
    grading, page.grading = page.grading, None
    if not grading:
        raise LcgenError("Nothing was recorded, since the repetition was opened anew. Press Finish again.")
    message = page.repetition.record(grade, grading.outcome, grading.review, grading.time)
    repetitions.forget(page)
    return {"message": message, "count": len(repetitions.setup.history.in_order())}


@router.post("/{language}/leave")
def leave(repetitions: AllOpen, page: Opened) -> _Answer:
    """End the repetition without a grade."""
    return {"message": repetitions.leave(page)}


def _proposal(page: PageRepetition, grading: Grading) -> Grade | None:
    return proposed_grade(grading.outcome.judgement, grading.review, page.repetition.coach.tally.effort)


def _streamed(work: Callable[[_Tell], None]) -> StreamingResponse:
    """Send each thing that the work tells as a line of JSON, at once. It goes on even if the page has gone."""
    told: queue.SimpleQueue[_Answer | None] = queue.SimpleQueue()

    def work_to_the_end() -> None:
        try:
            work(told.put)
        except LcgenError as error:
            told.put({"error": str(error)})
        finally:
            told.put(None)

    threading.Thread(target=work_to_the_end, daemon=True).start()
    lines: Iterator[str] = (f"{json.dumps(each)}\n" for each in iter(told.get, None))
    return StreamingResponse(lines, media_type="application/x-ndjson")
