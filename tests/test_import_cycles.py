import ast
from graphlib import TopologicalSorter
from pathlib import Path

import game

ROOT = Path(game.__file__).parent
FILES = {
    ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in ROOT.rglob("*.py")
}


def imported_by(module):
    """Deferred and type-only imports count, and so do the packages that an import passes."""
    for node in ast.walk(ast.parse(FILES[module].read_bytes())):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            full = [f"{node.module}.{alias.name}" for alias in node.names]
            names = [name if name in FILES else node.module for name in full]
        else:
            continue
        for name in FILES.keys() & names:
            yield name
            while name := name.rpartition(".")[0]:
                if not f"{module}.".startswith(f"{name}."):
                    yield name


def test_no_files_import_each_other_in_a_circle():
    graph = {module: set(imported_by(module)) for module in FILES}
    order = list(TopologicalSorter(graph).static_order())  # A CycleError names the circle.
    assert order.index("game.rules.engine") < order.index("game.battle.battle")
