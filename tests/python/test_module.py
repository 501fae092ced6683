"""Runs against the installed wheel, with the program as the reference."""

import doctest
import json
import pickle
import signal
import subprocess
import sys
import threading
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest

import ninefold

ROOT = Path(__file__).parents[2]
EMPTY = "." * 81


def program(*words):
    output = subprocess.check_output([ROOT / "build/ninefold", *map(str, words)], text=True)
    return [json.loads(line) for line in output.splitlines()]


def test_a_seed_gives_the_programs_puzzle_and_rating():
    (made,) = program("generate", "--level", "hard", "--seed", 1)
    puzzle = ninefold.generate(level="hard", seed=1)
    assert puzzle.cells == made["puzzle"]
    assert ninefold.solve(puzzle) == made["solution"]
    assert ninefold.grade(puzzle).to_dict() | {"config": "default"} == made["rating"]
    assert ninefold.record(puzzle.cells)["rating"] == made["rating"]


@pytest.mark.parametrize("conditions, options", [
    (dict(level=["easy", "medium"], clues=(28, None)), "--level easy,medium --clues 28-"),
    (dict(score=(20, 24.5), forbid="naked_pair"), "--score 20-24.5 --forbid naked_pair"),
    (dict(level="medium", part="upper", symmetry="mirror"), "--level medium --part upper --symmetry mirror"),
    (dict(require="xy_wing", allow_guessing=True), "--require xy_wing --allow-guessing"),
    (dict(minimal=True, graded=False, config="basic"), "--minimal --no-grade --config basic"),
    (dict(solution="1234341221434321", keep="1" + "." * 15), "--solution 1234341221434321 --keep 1" + "." * 15),
    (dict(pattern="x..x.x.x..x.x.xx"), "--pattern x..x.x.x..x.x.xx"),
    (dict(layout="6x6+killer+jigsaw"), "--layout 6x6+killer+jigsaw"),
    (dict(layout="samurai", level="easy"), "--layout samurai --level easy"),
])
def test_each_condition_gives_the_programs_batch(conditions, options):
    theirs = program("generate", "-n", 3, "--seed", 7, *options.split())
    ours = ninefold.generate(count=3, seed=7, **conditions)
    assert ours == [ninefold.Puzzle(json.dumps(made)) for made in theirs]


@pytest.mark.parametrize("layout", ["9x9", "6x6+killer", "7x7+jigsaw", "16x16", "samurai"])
def test_puzzles_and_ratings_are_values(layout):
    puzzle, other = ninefold.generate(count=2, layout=layout, level="easy", seed=1)
    for value, different in ((puzzle, other), tuple(ninefold.grade([puzzle, other]))):
        assert len({value, pickle.loads(pickle.dumps(value)), different}) == 2
    assert ninefold.Puzzle(puzzle.to_json()) == puzzle
    assert ninefold.grade(ninefold.canonical(puzzle)) == ninefold.grade(puzzle)
    assert ElementTree.fromstring(puzzle._repr_svg_()).tag.endswith("svg")


def test_a_list_is_graded_in_order_around_its_faults():
    first, second = ninefold.read(ROOT / "samples/week.txt")[:2]
    items = [first, "123", EMPTY, float("nan"), second.cells]
    assert ninefold.grade(items, errors="ignore") == [ninefold.grade(first), None, None, None, ninefold.grade(second)]
    with pytest.raises(ValueError, match="index 1: .*more than one solution"):
        ninefold.grade([first, EMPTY])


def test_a_table_is_read_with_its_columns_and_its_bad_line_named():
    text = "name,puzzle\nA,12.4..1.2..3.3..\nB,12.4..1.2..3.3.\n"
    assert [puzzle.metadata for puzzle in ninefold.read_text(text, errors="ignore")] == [{"name": "A"}]
    with pytest.raises(ValueError, match="line 3: 15 cells"):
        ninefold.read_text(text)


def test_steps_rest_on_what_the_program_says():
    puzzle = ninefold.generate(require="xy_chain", seed=1)
    (theirs,) = program("explain", puzzle)
    for step, their in zip(ninefold.explain(puzzle), theirs["steps"], strict=True):
        assert [f"r{row}c{column}" for row, column in step.cells] == their["cells"]
        assert [link.strong for link in step.links] == [link["strong"] for link in their.get("links", [])]


def test_the_proofreader_mends_a_clash():
    proof = ninefold.check("12.4..1.2..3.3.3")
    assert proof.solutions == 0 and ((4, 2), (4, 4)) in proof.clashes
    assert ("remove", (4, 4), 3) in proof.repairs


def test_errors_are_pythons_own():
    with pytest.raises(ValueError, match='unknown level "tough"'):
        ninefold.generate(level="tough")
    with pytest.raises(TypeError, match="levle"):
        ninefold.generate(levle="hard")
    with pytest.raises(TimeoutError, match="relax"):
        ninefold.generate(clues=17, time_limit=0.3)


def test_other_threads_run_during_a_call():
    ran = []
    timer = threading.Timer(0.1, ran.append, [True])
    timer.start()
    with pytest.raises(TimeoutError):
        ninefold.generate(clues=17, time_limit=1)
    assert ran


@pytest.mark.parametrize("call", [
    "generate(count=10**9)", "grade([ninefold.generate(require='aic')] * 10**6)",
    "count_solutions('.' * 81, limit=10**15)", "count_solutions('.' * 256, limit=10**15)"])
def test_ctrl_c_stops_a_long_call(call):
    script = f"import ninefold, os, threading; threading.Timer(2, os.kill, [os.getpid(), 2]).start(); ninefold.{call}"
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120,
                           preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    assert b"KeyboardInterrupt" in ended.stderr


@pytest.mark.parametrize("call", ["grade(puzzle)", "solve(puzzle)", "generate(count=10**9)",
                                  "count_solutions('.' * 81, limit=10**15)"])
def test_python_exits_cleanly_while_a_daemon_thread_works(call):
    script = f"""
import ninefold, threading, time
puzzle = ninefold.generate(seed=1)
def work():
    while True:
        ninefold.{call}
class Lingering:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)  # the thread asks for the GIL while Python is exiting
threading.lingering = Lingering()
threading.Thread(target=work, daemon=True).start()
time.sleep(0.1)
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (ended.returncode, ended.stderr) == (0, b"")


@pytest.mark.parametrize("page", ["python.md", "guides/app-maker.md"])
def test_the_guides_examples(monkeypatch, page):
    monkeypatch.chdir(ROOT)
    guide = (ROOT / "docs" / page).read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(guide, {}, page, None, 0)
    assert doctest.DocTestRunner().run(examples) == (0, len(examples.examples)) and examples.examples


def test_hints_speak_the_language(tmp_path):
    puzzle = "12.4..1.2..3.3.."
    assert ninefold.hint(puzzle, language="de").nudge != ninefold.hint(puzzle).nudge
    assert ninefold.describe("x_wing").name == "X-wing"
    (tmp_path / "own.json").write_text('{"tag": "de-CH", "words": {}}')
    with pytest.warns(UserWarning, match="taken from de.json"):
        assert ninefold.explain(puzzle, language=tmp_path / "own.json") == ninefold.explain(puzzle, language="de")


def test_a_setter_finishes_a_draft():
    draft = "..343412..434321"
    assert ninefold.check(draft).true_candidates[:3] == ((1, 2), (1, 2), (3,))
    assert ninefold.explain_draft(draft).stalled_cells == ((1, 1), (1, 2), (3, 1), (3, 2))
    finished, changes = ninefold.adjust(draft, symmetry="none", seed=1)
    assert ninefold.count_solutions(finished) == 1 and [change.action for change in changes] == ["add"]

    marks = '[{"kind": "odd", "cells": [0]}, {"kind": "thermo", "cells": [2, 3]}]'
    marked = ninefold.Puzzle(f'{{"layout": "4x4", "puzzle": "{draft}", "constraints": {marks}}}')
    assert marked.constraints == [("odd", (0,), 0), ("thermo", (2, 3), 0)]
    assert ninefold.check(marked).spare_constraints == (("thermo", (2, 3), 0),)
