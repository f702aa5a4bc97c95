"""Every table and figure again, from the matrices and predictions in `results`."""

import logging

from hallusieve.errors import HallusieveError
from hallusieve.records import Config
from hallusieve.reporting.artefacts import readable
from hallusieve.reporting.console import show_table
from hallusieve.runner.run import Run
from hallusieve.studies.contexts.tables import CONTEXTS
from hallusieve.studies.halluformer.page import write_page
from hallusieve.studies.halluformer.tables import HALLUFORMER
from hallusieve.studies.inner_states.tables import INNER_STATES
from hallusieve.studies.leaderboard.judge_tables import JUDGES, rebuild_judge_tables
from hallusieve.studies.paper_pages import PAGE
from hallusieve.studies.verify_when_uncertain.ablations import ablate_lexical, ablate_nli
from hallusieve.studies.verify_when_uncertain.beyond import check_oracle, go_beyond, report_seeds
from hallusieve.studies.verify_when_uncertain.page import page_text
from hallusieve.studies.verify_when_uncertain.paper import reproduce_paper
from hallusieve.studies.verify_when_uncertain.study import Study

log = logging.getLogger(__name__)


def reproduce(config: Config, run: Run) -> None:
    study = Study(config, run)
    root = study.root
    judges = [judge for judge in study.settings["judges"] if study.matrices(judge)]
    if not judges:
        raise HallusieveError(
            f"{root} holds no matrices of study.judges and study.datasets. "
            "Run this in a clone of the repository, or set study.folder."
        )
    _verify_when_uncertain(study, judges)
    layouts = {
        "halluformer": HALLUFORMER,
        "grounding": CONTEXTS,
        "contexts": CONTEXTS,
        "inner_states": INNER_STATES,
    }
    for name, layout in layouts.items():
        if (root / name / "predictions").is_dir():
            log.info("Rebuilding %s", root / name)
            layout.rebuild(root / name)
    if (root / "halluformer" / "predictions").is_dir():
        write_page(root / "halluformer")
    if (judged := root / "leaderboard" / JUDGES).is_dir():
        log.info("Rebuilding %s", judged)
        rebuild_judge_tables(judged)
    run.notes.append(f"The tables and figures are in {root}.")


def _verify_when_uncertain(study: Study, judges: list[str]) -> None:
    claims = []
    for judge in judges:
        log.info("Verify when Uncertain: judge %s", judge)
        claims += reproduce_paper(study, judge)
        go_beyond(study, judge)
        report_seeds(study, judge)
    check_oracle(study, judges[0])
    study.table("claims", claims)
    (study.folder / PAGE).write_text(page_text(study.folder, judges), encoding="utf-8")
    log.info("Verify when Uncertain: ablations")
    ablate_lexical(study)
    ablate_nli(study)
    shown = ("judge", "claim", "difference", "must_exceed", "cells_that_do", "verdict")
    show_table([{column: row[column] for column in shown} for row in readable(claims)])
