"""What is measured."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
CONTROLLER = re.compile(r"^(?:[@\w]+ )*class (\w+)\s*:\s*\w*ViewController\b")


class BenchmarkError(Exception):
    """Something that voids a figure."""


@dataclass(frozen=True)
class Controller:
    path: Path
    lines: list[str]
    name_position: dict[str, int]


class App:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.files = sorted(path for path in root.rglob("*.swift") if path.is_file()) if root.is_dir() else []

    @cached_property
    def lines(self) -> int:
        return sum(path.read_bytes().count(b"\n") for path in self.files)

    def controllers(self) -> Iterator[Controller]:
        """The first class of each file whose base class is named like a view controller."""
        for path in self.files:
            lines = path.read_text(encoding="utf-8-sig", errors="replace").split("\n")
            for number, line in enumerate(lines):
                if match := CONTROLLER.match(line):
                    yield Controller(path, lines, {"line": number, "character": match.start(1)})
                    break


@dataclass(frozen=True)
class Subjects:
    carve: str
    folder: Path
    apps: list[App]
    app: App
