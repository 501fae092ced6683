"""Makes Sudoku puzzles, and tells how hard they are for people.

Wherever a puzzle is wanted, its text will do. Bad input raises ValueError, with the program's message.
"""

from importlib.metadata import version

from ._generating import Adjustment, Conditions, adjust, generate
from ._grading import check, describe, explain, explain_draft, grade, hint, record
from ._puzzle import Cage, Puzzle, canonical, count_solutions, read, read_text, solve
from ._results import Cell, Constraint, DraftPath, Hint, House, Link, Mark, Proof, Rating, Repair, Step, Technique

__version__: str = version("ninefold")
__all__ = [
    "Adjustment", "Cage", "Cell", "Conditions", "Constraint", "DraftPath", "Hint", "House", "Link", "Mark", "Proof",
    "Puzzle", "Rating", "Repair", "Step", "Technique", "adjust", "canonical", "check", "count_solutions", "describe",
    "explain", "explain_draft", "generate", "grade", "hint", "read", "read_text", "record", "solve",
]
