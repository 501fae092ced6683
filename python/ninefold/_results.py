"""What grading, explaining and proofreading give. Rows, columns and digits count from 1."""

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple


class Cell(NamedTuple):
    """A place in the grid."""

    row: int
    column: int


class Mark(NamedTuple):
    """A digit in a cell."""

    row: int
    column: int
    digit: int


class House(NamedTuple):
    """A row, column, box or other set of cells that holds each digit once."""

    name: str
    cells: tuple[Cell, ...]


class Link(NamedTuple):
    """A link of a chain. A strong one says that one end is true; a weak one, that they are not both."""

    start: tuple[Mark, ...]
    end: tuple[Mark, ...]
    strong: bool


@dataclass(frozen=True, slots=True)
class Rating:
    """How hard a puzzle is, and why. For classic 9x9, the default score is a typical solver's minutes."""

    level: str
    score: float
    hardest: str | None
    guesses: int
    backtracks: int = field(repr=False)
    basic_guesses: int = field(repr=False)
    techniques: dict[str, int] = field(repr=False, hash=False)
    breakdown: dict[str, float] = field(repr=False, hash=False)

    def to_dict(self) -> dict[str, Any]:
        """Its fields, as a row for a table."""
        return asdict(self)


@dataclass(frozen=True)
class Step:
    """One use of a technique: what it concludes, and what it rests on."""

    technique: str
    text: str
    placements: tuple[Mark, ...] = field(repr=False)
    eliminations: tuple[Mark, ...] = field(repr=False)
    cells: tuple[Cell, ...] = field(repr=False)
    houses: tuple[House, ...] = field(repr=False)
    links: tuple[Link, ...] = field(repr=False)


@dataclass(frozen=True)
class Hint:
    """A player's mistakes. If there are none: where to look, and the steps that place one digit."""

    mistakes: tuple[Cell, ...]
    nudge: str
    steps: tuple[Step, ...]


class Technique(NamedTuple):
    """In a reader's language."""

    name: str
    description: str


class Constraint(NamedTuple):
    """A cage, line, dot or other mark. Cells are indexes from 0.

    `value` is 0 for none, or for the usual one. A quadruple's digits make one number, such as 2234.
    """

    kind: str
    cells: tuple[int, ...]
    value: int


@dataclass(frozen=True)
class DraftPath:
    """How far logic goes. If it stalls: the cells still empty, and the digits left in each cell of the grid."""

    steps: tuple[Step, ...]
    stalled_cells: tuple[Cell, ...]
    stalled_candidates: tuple[tuple[int, ...], ...]


class Repair(NamedTuple):
    """One change to a puzzle: "add", "change" or "remove" a clue, or "change_sum" of a cage."""

    action: str
    cell: Cell
    value: int


@dataclass(frozen=True)
class Proof:
    """What the proofreader finds. `fault` is empty for a puzzle with one solution."""

    solutions: int
    fault: str
    clashes: tuple[tuple[Cell, ...], ...]
    ambiguous_cells: tuple[Cell, ...]
    spare_clues: tuple[Cell, ...]
    symmetry_break: tuple[Cell, ...]
    repairs: tuple[Repair, ...]
    incomplete: bool
    true_candidates: tuple[tuple[int, ...], ...] = field(default=(), repr=False)
    """For each cell, the digits that some solution puts there. In `unsure_cells` there may be more."""
    unsure_cells: tuple[Cell, ...] = ()
    spare_constraints: tuple[Constraint, ...] = ()
