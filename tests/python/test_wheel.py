"""The installed wheel must work on a machine that has none of the libraries that it was built with."""

import re
import subprocess
import sys
from pathlib import Path

import ninefold

PACKAGE = Path(ninefold.__file__).resolve().parent
RUNTIME = re.compile(r"ld(-|64)|lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)\.so")

# Python's own modules are loaded first. oneTBB looks for more libraries when it starts its threads.
SCRIPT = """
import dataclasses, importlib.metadata, json
def libraries():
    return {line.split(maxsplit=5)[5].strip() for line in open("/proc/self/maps") if ".so" in line}
before = libraries()
import ninefold
ninefold.canonical(ninefold.generate(count=50, layout="6x6+killer", threads=2, seed=1)[0])
print(*libraries() - before, sep="\\n")
"""


def test_it_loads_only_its_own_libraries_and_the_runtimes() -> None:
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True)
    loaded = {Path(line) for line in output.splitlines()}
    own = {path for path in loaded if path.is_relative_to(PACKAGE)}
    assert [path for path in loaded - own if not RUNTIME.match(path.name)] == []
    assert own == set(PACKAGE.rglob("*.so*"))


def test_each_library_has_its_notice_and_licence() -> None:
    folder = PACKAGE / "third-party"
    notices = " ".join(path.name for path in folder.glob("*.txt"))
    libraries = [path.name.removeprefix("lib").split(".")[0] for path in folder.glob("*.so*")]
    assert [name for name in [*libraries, "nlohmann", "pybind11", "utfcpp"] if name not in notices] == []
    assert {"Apache-2.0", "GPL-2", "LGPL-2.1"} <= {path.name for path in folder.iterdir()}
