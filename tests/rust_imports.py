"""Which files of a Rust crate import from which, read from the source with no build.

    python3 tests/rust_imports.py [CRATE_FOLDER ...]

A name is followed through `use` trees, globs and re-exports to the file that defines it. Declaring a module imports
nothing, and modules under `#[cfg(test)]` are left out. A method call names no path, so it is not seen.
"""

from __future__ import annotations

import re
import sys
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

LEXEME = re.compile(
    r"""//[^\n]*|/\*.*?\*/|b?r(\#*)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\.[^']*|[^'\\])'|'\w+|(?:r\#)?\w+|::|\.\.|\S""",
    re.DOTALL,
)
# As in `#[serde(with = "crate::time")]`.
PATH_IN_STRING = re.compile(r'"((?:crate|super)(?:::\w+)+)"')
ITEMS = {"struct", "enum", "trait", "fn", "type", "const", "static"}
GLOB = "*"

Segments = tuple[str, ...]
# For each file, the files that it imports from, with one of the names.
Graph = dict[Path, dict[Path, str]]


@dataclass(eq=False)
class Module:
    file: Path
    folder: Path
    parent: Module | None = None
    children: dict[str, Module] = field(default_factory=dict)
    # Each with whether it is `pub` in any way.
    items: dict[str, bool] = field(default_factory=dict)
    uses: dict[str, list[tuple[Segments, bool]]] = field(default_factory=lambda: defaultdict(list))
    paths: set[Segments] = field(default_factory=set)

    def lineage(self) -> list[Module]:
        return [self, *(self.parent.lineage() if self.parent else [])]

    def tree(self) -> Iterator[Module]:
        yield self
        for child in self.children.values():
            yield from child.tree()


def tokens_of(file: Path) -> list[str]:
    tokens = []
    for lexeme in LEXEME.finditer(file.read_text()):
        if path := PATH_IN_STRING.fullmatch(lexeme[0]):
            tokens += re.split("(::)", path[1])
        elif not lexeme[0].startswith(("//", "/*")):
            tokens.append(lexeme[0].removeprefix("r#"))
    return tokens


def closing(tokens: list[str], opening: int) -> int:
    depth = 0
    for at in range(opening, len(tokens)):
        depth += (tokens[at] in ("(", "[", "{")) - (tokens[at] in (")", "]", "}"))
        if depth == 0:
            return at
    return len(tokens)


def use_tree(tokens: deque[str], path: Segments = ()) -> Iterator[tuple[str, Segments]]:
    """The names that a `use` brings in, each with its path."""
    name = None
    while tokens and tokens[0] not in (",", "}"):
        token = tokens.popleft()
        if token == "{":
            while tokens[0] != "}":
                yield from use_tree(tokens, path)
                if tokens[0] == ",":
                    tokens.popleft()
            tokens.popleft()
            return
        if token == "as":
            name = tokens.popleft()
        elif token != "::" and not (token == "self" and path):
            path += (token,)
    yield (GLOB, path[:-1]) if path[-1] == GLOB else (name or path[-1], path)


def read(module: Module, tokens: list[str]) -> Module:
    at = depth = item_start = 0
    while at < len(tokens) - 1:
        token, following = tokens[at : at + 2]
        before = tokens[item_start:at] if depth == 0 else []
        if token == "use" and following != "<":
            end = tokens.index(";", at)
            for name, path in use_tree(deque(tokens[at + 1 : end])):
                module.uses[name].append((path, "pub" in before))
            at = end
        elif token == "mod" and depth == 0:
            inline = tokens[at + 2] == "{"
            end = closing(tokens, at + 2) if inline else at + 2
            if "cfg(test)" not in "".join(before):
                folder = module.folder / following
                own = folder / "mod.rs" if (folder / "mod.rs").exists() else folder.with_suffix(".rs")
                child = Module(module.file if inline else own, folder, module)
                module.children[following] = read(child, tokens[at + 3 : end + 1] if inline else tokens_of(own))
            at = end
        elif token in ("(", "[", "{", ")", "]", "}"):
            if depth == 0 and tokens[at - 1] == "!" and tokens[at - 2] != "#":
                # A macro among the items may define any type that it is given.
                module.items |= {name: True for name in tokens[at : closing(tokens, at)] if name[0].isupper()}
            depth += 1 if token in "([{" else -1
        elif depth == 0 and token in ITEMS:
            module.items[following] = "pub" in before
        elif depth == 0 and token == "macro_rules":
            module.items[tokens[at + 2]] = True
        elif token.isidentifier() and tokens[at - 1] not in (".", "::") and following != ":":
            start = at
            while at + 2 < len(tokens) and tokens[at + 1] == "::" and tokens[at + 2].isidentifier():
                at += 2
            module.paths.add(tuple(tokens[start : at + 1 : 2]))
        at += 1
        if depth == 0 and tokens[at - 1] in (";", "}"):
            item_start = at
    return module


Trail = frozenset[tuple[Module, str]]


def look_up(module: Module, name: str, viewer: Module, trail: Trail) -> set[Module | Path]:
    """What a name in `module` stands for: modules, and the files of items. Another crate's gives nothing."""
    found: set[Module | Path] = {module.children[name]} if name in module.children else set()
    if (module, name) in trail:
        return found
    trail |= {(module, name)}
    sees_private = module in viewer.lineage()

    def visible(name: str) -> list[Segments]:
        return [path for path, public in module.uses.get(name, []) if public or sees_private]

    if imported := visible(name):
        return found.union(*(resolve(module, path, trail) for path in imported))
    if name in module.items and (module.items[name] or sees_private):
        return found | {module.file}
    for path in [] if found else visible(GLOB):
        for source in resolve(module, path, trail):
            found |= look_up(source, name, module, trail) if isinstance(source, Module) else set()
    return found


def resolve(origin: Module, path: Segments, trail: Trail = frozenset()) -> set[Module | Path]:
    found: set[Module | Path] = {origin}
    for name in path:
        modules = [each for each in found if isinstance(each, Module)]
        if not modules:
            break
        if name == "crate":
            found = {origin.lineage()[-1]}
        elif name == "super":
            found = {module.parent for module in modules if module.parent}
        elif name != "self":
            found = set().union(*(look_up(module, name, origin, trail) for module in modules))
    return found


def imports(crate: Path) -> Graph:
    graph: Graph = {}
    for root in filter(Path.exists, (crate / "src/lib.rs", crate / "src/main.rs")):
        for module in read(Module(root, root.parent), tokens_of(root)).tree():
            edges = graph.setdefault(module.file, {})
            for path in sorted(module.paths | {path for uses in module.uses.values() for path, _ in uses}):
                for target in resolve(module, path):
                    if isinstance(target, Path) and target != module.file:
                        edges.setdefault(target, path[-1])
    return graph


def circle_through(graph: Graph, start: Path) -> list[Path]:
    """A shortest one, or none."""
    routes = deque([[start]])
    seen: set[Path] = set()
    while routes:
        route = routes.popleft()
        if start in graph[route[-1]]:
            return route
        unseen = sorted(graph[route[-1]].keys() - seen)
        seen.update(unseen)
        routes.extend([*route, file] for file in unseen)
    return []


def circles(crate: Path) -> list[str]:
    """A circle for each file that is in one, as `a.rs -(Name)-> b.rs -(other)-> a.rs`."""
    graph, found, reported = imports(crate), [], set()
    for file in sorted(graph):
        if file not in reported and (circle := circle_through(graph, file)):
            reported.update(circle)
            steps = zip(circle, [*circle[1:], file], strict=True)
            text = "".join(f"{a.relative_to(crate / 'src')} -({graph[a][b]})-> " for a, b in steps)
            found.append(f"{text}{file.relative_to(crate / 'src')}")
    return found


def crates(root: Path) -> list[Path]:
    return sorted(path.parent for folder in ("host", "tools") for path in root.glob(f"{folder}/*/Cargo.toml"))


if __name__ == "__main__":
    chosen = [Path(folder) for folder in sys.argv[1:]] or crates(Path(__file__).parent.parent)
    lines = [f"{crate.name}: {circle}" for crate in chosen for circle in circles(crate)]
    sys.exit("\n".join(lines) or None)
