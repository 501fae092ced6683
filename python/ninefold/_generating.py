"""Making puzzles."""

import os
from collections.abc import Iterable
from typing import NamedTuple, TypedDict, Unpack, overload

from . import _core
from ._grading import configuration_of, repairs_of
from ._puzzle import NameOrPath, Puzzle, sudoku_of, text_of
from ._results import Repair

Names = str | Iterable[str]
Span = float | str | tuple[float | None, float | None]

_SEED_LIMIT = 2**53


class Conditions(TypedDict, total=False):
    """The keywords of generate() and adjust(). Each is the option of `ninefold generate` with that name."""

    level: Names
    part: str
    score: Span
    clues: Span
    layout: NameOrPath
    symmetry: str
    minimal: bool
    require: Names
    forbid: Names
    pattern: str
    keep: Puzzle | str
    solution: Puzzle | str
    allow_guessing: bool
    graded: bool
    seed: int | None
    time_limit: float | None
    config: NameOrPath
    threads: int


def _names(names: Names) -> list[str]:
    return [name.strip() for name in names.split(",")] if isinstance(names, str) else list(names)


def _span(span: Span) -> str:
    return "-".join("" if end is None else str(end) for end in span) if isinstance(span, tuple | list) else str(span)


def _order(count: int, conditions: Conditions) -> _core.Order:
    for name in conditions.keys() - Conditions.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {name!r}")
    seed = conditions.get("seed")
    if count < 0:
        raise ValueError(f"count takes a whole number from 0, not {count}")
    if seed is not None and not 0 <= seed < _SEED_LIMIT:
        raise ValueError(f"seed takes a whole number from 0 to {_SEED_LIMIT - 1}, not {seed}")
    return _core.Order(
        count, _names(conditions.get("level") or ()), conditions.get("part", ""),
        _span(conditions.get("score", "")), _span(conditions.get("clues", "")),
        os.fspath(conditions.get("layout", "")), conditions.get("symmetry", ""), conditions.get("minimal", False),
        _names(conditions.get("require") or ()), _names(conditions.get("forbid") or ()), conditions.get("pattern", ""),
        text_of(conditions.get("keep", "")), text_of(conditions.get("solution", "")),
        conditions.get("allow_guessing", False), conditions.get("graded", True), seed, conditions.get("time_limit"),
    )


@overload
def generate(*, count: None = None, **conditions: Unpack[Conditions]) -> Puzzle: ...
@overload
def generate(*, count: int, **conditions: Unpack[Conditions]) -> list[Puzzle]: ...
def generate(*, count: int | None = None, **conditions: Unpack[Conditions]) -> Puzzle | list[Puzzle]:
    """A new puzzle, or with `count` a list of that many, made on all cores.

    Conditions lists the keywords, as in generate(level="hard", clues=(24, 28), require="pointing", seed=1).
    The same seed and conditions give the program's puzzles. Raises TimeoutError after `time_limit` seconds,
    or without one, after 60 seconds with no new puzzle.
    """
    order = _order(1 if count is None else count, conditions)
    made = _core.generate(order, configuration_of(conditions.get("config", "default")), conditions.get("threads", 0))
    return Puzzle(made[0]) if count is None else [Puzzle(sudoku) for sudoku in made]


class Adjustment(NamedTuple):
    """A puzzle, and the clues that were added or removed to make it."""

    puzzle: Puzzle
    changes: tuple[Repair, ...]


def adjust(puzzle: Puzzle | str, **conditions: Unpack[Conditions]) -> Adjustment:
    """The nearest puzzle that meets the conditions, as in adjust(draft, level="hard").

    It keeps the solution, the constraints and the symmetry. A draft with several solutions only gains clues.
    """
    config = configuration_of(conditions.get("config", "default"))
    sudoku, changes = _core.adjust(sudoku_of(puzzle), _order(1, conditions), config)
    return Adjustment(Puzzle(sudoku), repairs_of(changes))
