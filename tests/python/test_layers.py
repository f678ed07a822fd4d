"""Dependencies point one way, as docs/architecture.md lists them."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[2]
LAYERS = ["kernels", "runtime", "core", "dsp", "metrics", "render", "sca", "models"]
LAYERS += ["scene", "frontend", "engine"]


def includes():
    """For each source or header, the internal headers that it includes."""
    source = ROOT / "cpp/src"
    return {
        path.relative_to(source): {
            Path(name) for name in re.findall(r'#include "(?!unbraid/)(.*)"', path.read_text())
        }
        for path in source.rglob("*.[ch]pp")
    }


def test_a_folder_includes_only_those_below_it():
    graph = includes()
    assert {path.parts[0] for path in graph} == set(LAYERS)
    for path, headers in graph.items():
        for header in headers:
            assert LAYERS.index(header.parts[0]) <= LAYERS.index(path.parts[0]), (path, header)


def test_no_source_and_its_header_depend_on_themselves():
    units = {}
    for path, headers in includes().items():
        unit = path.with_suffix("")
        units.setdefault(unit, set()).update({h.with_suffix("") for h in headers} - {unit})
    assert len(list(TopologicalSorter(units).static_order())) == len(units)


def test_python_modules_import_in_one_direction():
    package = ROOT / "python/unbraid"
    modules = {
        path.with_suffix(""): {
            path.parents[node.level - 1].joinpath(*(node.module or alias.name).split("."))
            for node in ast.walk(ast.parse(path.read_text()))
            if isinstance(node, ast.ImportFrom) and node.level
            for alias in node.names
        }
        for path in package.rglob("*.py")
    }
    order = list(TopologicalSorter(modules).static_order())
    assert order.index(package / "_core") < order.index(package / "_cli/parser")
