"""How `judge` and `verify` print a verdict, for people or as JSON. Reaches none itself."""

import json
import textwrap

from lcgen.growth import growth_sentence
from lcgen.problems.problem import Problem
from lcgen.verdicts import Judgement, Reason, Usage, main_source
from lcgen.verification.deep import DeepReport


def could_not_run(judgement: Judgement) -> bool:
    """Whether it makes a command exit with status 2: the machine lacks something, or is in trouble."""
    return judgement.reason in (Reason.NO_TOOLCHAIN, Reason.NO_SANDBOX, Reason.JUDGE_FAULT)


def about_the_vote(problem: Problem, report: DeepReport) -> str:
    """Return a line for a problem that has no generated cases, or a split vote; else nothing."""
    if not report.agreement:
        return report.remark and f"{problem.name}: no generated cases: {report.remark}"
    if report.agreement.is_split:
        inputs = f"{report.agreement.contested} generated inputs"
        return f"{problem.name}: split: its solutions have no majority on {inputs}, so none is disputed"
    if not report.agreement.size:
        return f"{problem.name}: no generated cases: too few solutions gave an answer that fits the signature"
    return ""


def about_usage(usage: Usage) -> str:
    """Return a line, to stand below a verdict, on what the largest cases took and how that grows."""
    took = f"{usage.cpu_seconds * 1000:,.1f} ms of CPU time and {usage.peak_bytes / 1e6:,.1f} MB"
    return f"  The largest cases took {took}. {growth_sentence(usage.growth, usage.best_growth)}".rstrip()


def as_json(problem: Problem, language: str, judgement: Judgement, printed: str | None = None) -> str:
    """Return the unit's verdict as one line of JSON, with what the code printed if that is given."""
    fields = judgement.model_dump(mode="json", include={"verdict", "reason", "detail", "cases_passed", "cases_total"})
    fields |= {"source": main_source(judgement.case_counts), "sources": judgement.case_counts}
    fields["case"] = judgement.case and judgement.case.model_dump(mode="json")
    fields |= judgement.usage.model_dump() if judgement.usage else dict.fromkeys(Usage.model_fields)
    fields |= {} if printed is None else {"printed": printed}
    return json.dumps({"frontend_id": str(problem.frontend_id), "language": language, **fields})


def in_brief(judgement: Judgement) -> str:
    """Return such as `failed (wrong_answer), 1 of 2 cases right (examples only)`."""
    reason = f" ({judgement.reason})" if judgement.reason else ""
    cases = f", {judgement.evidence}" if judgement.evidence else ""
    return f"{judgement.verdict}{reason}{cases}"


def as_text(problem: Problem, language: str, judgement: Judgement) -> str:
    """Return the unit's verdict, with its evidence indented below."""
    head = f"{problem.name}/{language}: {in_brief(judgement)}"
    return f"{head}\n{textwrap.indent(judgement.shown_detail, '  ')}".rstrip()
