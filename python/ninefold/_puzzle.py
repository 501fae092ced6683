"""Puzzles: reading, showing and solving them."""

import json
import os
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from . import _core
from ._results import Constraint

NameOrPath = str | os.PathLike[str]


class Cage(NamedTuple):
    """Cells of a killer, as indexes from 0, and what they add up to."""

    sum: int
    cells: tuple[int, ...]


class Puzzle:
    """A puzzle of any layout. Two are equal if they have the same clues and rules."""

    metadata: dict[str, str]
    """What came with it, such as the other columns of its row."""

    def __init__(self, text: "str | _core.Sudoku", layout: NameOrPath = "") -> None:
        """Reads one puzzle in any format. `layout` is for a text that does not give its own."""
        if not isinstance(text, str | _core.Sudoku):
            raise TypeError(f"expected a puzzle or its text, not {type(text).__name__}")
        self._sudoku: _core.Sudoku = _core.parse(text, os.fspath(layout)) if isinstance(text, str) else text
        self.metadata = {}

    @property
    def cells(self) -> str:
        """In reading order: 1 to 9, then A to P, and "." for a blank."""
        return self._sudoku.cells()

    @property
    def layout(self) -> str:
        """Such as "9x9", "6x6+diagonal" or "samurai"."""
        return self._sudoku.layout()

    @property
    def clues(self) -> int:
        """How many cells are given."""
        return len(self.cells.replace(".", ""))

    @property
    def regions(self) -> list[list[int]]:
        """The houses other than rows and columns, as indexes of cells from 0."""
        return self._sudoku.regions()

    @property
    def cages(self) -> list[Cage]:
        """Empty unless it is a killer."""
        return [Cage(*cage) for cage in self._sudoku.cages()]

    @property
    def constraints(self) -> list[Constraint]:
        """Its cages, lines, dots and other marks, and the rules that hold everywhere."""
        return [Constraint(*fields) for fields in self._sudoku.constraints()]

    def to_json(self) -> str:
        """Its record, which the program reads too."""
        return json.dumps(self.to_dict(), ensure_ascii=False)

    def to_dict(self) -> dict[str, Any]:
        """The fields of its record, as a row for a table."""
        fields: dict[str, Any] = json.loads(self._sudoku.json())
        return fields | ({"metadata": dict(self.metadata)} if self.metadata else {})

    def to_svg(self) -> str:
        """A picture of the grid."""
        return self._sudoku.svg()

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __str__(self) -> str:
        return self.cells

    def __repr__(self) -> str:
        if self.layout == "9x9":
            return f"Puzzle({self.cells!r})"
        return f"<Puzzle {self.layout}, {f'{len(self.cages)} cages' if self.cages else self.cells}>"

    def __eq__(self, other: object) -> bool:
        return self._sudoku.equals(other._sudoku) if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.cells, self._sudoku.cages()))

    def __reduce__(self) -> tuple[type["Puzzle"], tuple[str], dict[str, object]]:
        return Puzzle, (self._sudoku.json(),), {"metadata": self.metadata}


def sudoku_of(puzzle: Puzzle | str) -> _core.Sudoku:
    return (puzzle if isinstance(puzzle, Puzzle) else Puzzle(puzzle))._sudoku


def text_of(grid: Puzzle | str) -> str:
    return grid._sudoku.json() if isinstance(grid, Puzzle) else grid


def raises_on(errors: str) -> bool:
    if errors not in ("raise", "ignore"):
        raise ValueError(f'errors takes "raise" or "ignore", not {errors!r}')
    return errors == "raise"


def _puzzles_of(readings: Iterable["_core._Reading"], source: str, errors: str) -> list[Puzzle]:
    is_strict = raises_on(errors)
    puzzles: list[Puzzle] = []
    for sudoku, error, line, fields in readings:
        if sudoku is not None:
            puzzles.append(Puzzle(sudoku))
            puzzles[-1].metadata = dict(fields)
        elif is_strict:
            raise ValueError(f"{source}{line}: {error}")
    return puzzles


def read(path: NameOrPath, *, layout: NameOrPath = "", errors: Literal["raise", "ignore"] = "raise") -> list[Puzzle]:
    """Every puzzle in a file of any format. With errors="ignore", what cannot be read is left out."""
    return _puzzles_of(_core.read_file(os.fspath(path), os.fspath(layout)), f"{os.fspath(path)}:", errors)


def read_text(text: str, *, layout: NameOrPath = "", errors: Literal["raise", "ignore"] = "raise") -> list[Puzzle]:
    """As read(), for a text."""
    return _puzzles_of(_core.read_text(text, os.fspath(layout)), "line ", errors)


def solve(puzzle: Puzzle | str) -> str:
    """The cells of its solution. Raises ValueError unless it has exactly one."""
    count, solution = _core.solve(sudoku_of(puzzle), 2)
    if count != 1:
        raise ValueError(f"the puzzle has {'more than one' if count else 'no'} solution")
    return solution


def count_solutions(puzzle: Puzzle | str, *, limit: int = 1000) -> int:
    """How many solutions it has, up to `limit`."""
    return _core.solve(sudoku_of(puzzle), max(limit, 0))[0]


def canonical(puzzle: Puzzle | str) -> Puzzle:
    """The same result for every puzzle that renumbering, turning or swapping lines makes of this one."""
    return Puzzle(_core.canonical(sudoku_of(puzzle)))
