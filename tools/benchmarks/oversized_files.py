"""Files past each limit, with words from the refusal. The tests read them too."""

_SCENARIO = """
name: Big
table: {width: 144, depth: 144}
rounds: 1
units:
  u: {name: U, faction: f, cost: 1, skills: {health: end}, move: red, charge: red, awareness: red,
      special: {str: 1, per: 1, end: 1, cha: 1, int: 1, agi: 1, luc: 1}}
sides:
  - {name: A, deploy: {edge: south}, force: [u]}
  - {name: B, deploy: {edge: north}, force: [u]}
"""
_PIECE = "  - {kind: wall, points: [[20, 20], [21, 20], [21, 21]]}\n"


def _laughs():
    levels = [f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(30)]
    return "\n".join(["a0: &a0 [x]", *levels])


def _deep_aliases():
    return "\n".join(["a0: &a0 [x]", *(f"a{n + 1}: &a{n + 1} [*a{n}]" for n in range(500))])


def _extends(count, parent, tags):
    first = f"leaders:\n  l0: {{name: L, cost: 1, tags: [{'t, ' * tags}]}}\n"
    return first + "".join(f"  l{n + 1}: {{extends: l{parent(n)}}}\n" for n in range(count))


PAST_A_LIMIT = {
    "size": (lambda: "#" * 2_000_001, "2 MB"),
    "brackets": (lambda: "units: " + "[" * 1_900_000, "limit of 50"),
    "indents": (lambda: "".join(f"{' ' * n}a:\n" for n in range(1500)), "limit of 50"),
    "nesting by alias": (_deep_aliases, "limit of 50"),
    "alias bomb": (_laughs, "200,000 values"),
    "own alias": (lambda: "units: &a [*a]", "refers to nothing"),
    "values": (lambda: "units: [" + "1," * 900_000 + "]", "200,000 values"),
    "keys": (lambda: "".join(f"{n:x}: 1\n" for n in range(210_000)), "200,000 values"),
    "long alias": (lambda: f"a: &a {'x' * 10**6}\nb: [{'*a,' * 10**5}]", "8 MB"),
    "chain of extends": (lambda: _extends(5000, lambda n: n, 1), "limit of 50"),
    "bomb of extends": (lambda: _extends(5000, lambda n: 0, 20_000), "200,000 values"),
    "errors": (lambda: "".join(f"key{n}: 1\n" for n in range(20_000)), "stopped after 200"),
    "1,001 pieces": (lambda: f"{_SCENARIO}terrain:\n{_PIECE * 1001}", "limit of 1,000"),
    "15,000 pieces": (lambda: f"{_SCENARIO}terrain:\n{_PIECE * 15_000}", "limit of 1,000"),
    "models": (lambda: _SCENARIO.replace("[u]", f"[{'u, ' * 201}]"), "limit of 200"),
    "many models": (lambda: _SCENARIO.replace("[u]", f"[{'u, ' * 90_000}]"), "limit of 200"),
}
AT_THE_LIMITS = f"{_SCENARIO}terrain:\n{_PIECE * 1000}".replace("[u]", "{unit: u, count: 200}")
