"""Ratings, explanations, hints and proofreading."""

import contextlib
import functools
import json
import os
import warnings
from collections.abc import Iterable, Iterator
from typing import Any, Literal, overload

from . import _core
from ._puzzle import NameOrPath, Puzzle, raises_on, sudoku_of, text_of
from ._results import Cell, Constraint, DraftPath, Hint, House, Link, Mark, Proof, Rating, Repair, Step, Technique

_built_in = functools.cache(_core.Configuration)


def configuration_of(config: NameOrPath) -> _core.Configuration:
    """A file is read afresh each time, as it may have changed."""
    name = os.fspath(config)
    return _built_in(name) if name in ("default", "basic", "explainer") else _core.Configuration(name)


def _cells(squares: Iterable[tuple[int, int]]) -> tuple[Cell, ...]:
    return tuple(map(Cell._make, squares))


def _marks(marks: Iterable[tuple[int, int, int]]) -> tuple[Mark, ...]:
    return tuple(map(Mark._make, marks))


def repairs_of(remedies: Iterable["_core._Fields"]) -> tuple[Repair, ...]:
    return tuple(Repair(action, Cell(*cell), value) for action, cell, value in remedies)


def _step(fields: "_core._Fields") -> Step:
    technique, text, placements, eliminations, cells, houses, links = fields
    return Step(
        technique, text, _marks(placements), _marks(eliminations), _cells(cells),
        tuple(House(name, _cells(members)) for name, members in houses),
        tuple(Link(_marks(start), _marks(end), strong) for start, end, strong in links),
    )


@overload
def grade(puzzle: Puzzle | str, config: NameOrPath = ...) -> Rating: ...  # type: ignore[overload-overlap]
@overload
def grade(
    puzzle: Iterable[Puzzle | str], config: NameOrPath = ..., *, threads: int = ..., errors: Literal["raise"] = ...
) -> list[Rating]: ...
@overload
def grade(
    puzzle: Iterable[Puzzle | str], config: NameOrPath = ..., *, threads: int = ..., errors: Literal["ignore"]
) -> list[Rating | None]: ...
def grade(
    puzzle: Puzzle | Iterable[Puzzle | str], config: NameOrPath = "default", *, threads: int = 0, errors: str = "raise"
) -> Rating | list[Rating] | list[Rating | None]:
    """The rating of a puzzle, or a list of ratings for many, such as a column of a table.

    `config` is "default", "basic", "explainer" or a file. Many puzzles are graded on all cores, unless `threads`
    says otherwise. With errors="ignore", one that is faulty or unreadable gets None.
    """
    if isinstance(puzzle, Puzzle | str):
        return Rating(*_core.grade(sudoku_of(puzzle), configuration_of(config)))
    is_strict = raises_on(errors)
    items = [sudoku_of(item) if isinstance(item, Puzzle) else str(item) for item in puzzle]
    results = _core.grade_batch(items, configuration_of(config), threads)
    for index, result in enumerate(results if is_strict else ()):
        if isinstance(result, str):
            raise ValueError(f"the puzzle at index {index}: {result}")
    return [None if isinstance(result, str) else Rating(*result) for result in results]


def record(puzzle: Puzzle | str, config: NameOrPath = "default") -> dict[str, Any]:
    """The record that `ninefold grade` writes. For a faulty puzzle it has a status, and no rating."""
    fields: dict[str, Any] = json.loads(_core.record(sudoku_of(puzzle), configuration_of(config)))
    return fields


@contextlib.contextmanager
def _explainer(language: NameOrPath) -> Iterator[_core.Explainer]:
    explainer = _core.Explainer(os.fspath(language))
    yield explainer
    if warning := explainer.warning():
        warnings.warn(warning, stacklevel=4)


def explain(puzzle: Puzzle | str, config: NameOrPath = "default", *, language: NameOrPath = "en") -> list[Step]:
    """A path to the solution that a person could follow. `language` is a tag such as "es", or a file."""
    with _explainer(language) as explainer:
        return [_step(fields) for fields in explainer.explain(sudoku_of(puzzle), configuration_of(config))]


def explain_draft(draft: Puzzle | str, config: NameOrPath = "default", *, language: NameOrPath = "en") -> DraftPath:
    """The steps that hold however many solutions a draft has, and where they stall."""
    with _explainer(language) as explainer:
        steps, cells, candidates = explainer.explain_draft(sudoku_of(draft), configuration_of(config))
    return DraftPath(tuple(map(_step, steps)), _cells(cells), candidates)


def hint(
    puzzle: Puzzle | str, entries: Puzzle | str = "", config: NameOrPath = "default", *, language: NameOrPath = "en"
) -> Hint:
    """Help for a player. `entries` is the grid as they have it, with "." for an empty cell."""
    with _explainer(language) as explainer:
        mistakes, nudge, steps = explainer.hint(sudoku_of(puzzle), text_of(entries), configuration_of(config))
    return Hint(_cells(mistakes), nudge, tuple(map(_step, steps)))


def describe(technique: str, *, language: NameOrPath = "en") -> Technique:
    """What readers call a technique such as "x_wing", and how it works."""
    with _explainer(language) as explainer:
        return Technique(explainer.name(technique), explainer.description(technique))


def check(puzzle: Puzzle | str) -> Proof:
    """Proofreads a puzzle, and says how to mend a faulty one."""
    fields = _core.check(sudoku_of(puzzle))
    solutions, fault, clashes, ambiguous, spare, broken, repairs, incomplete, candidates, unsure, needless = fields
    return Proof(
        solutions, fault, tuple(map(_cells, clashes)), _cells(ambiguous), _cells(spare), _cells(broken),
        repairs_of(repairs), incomplete, candidates, _cells(unsure), tuple(map(Constraint._make, needless)),
    )
