"""Plays one script in the current folder, in Helix on a pseudo-terminal: run.py SCRIPT.py"""

import os
import runpy
import select
import shutil
import subprocess
import sys
import termios
import time
from collections.abc import Callable
from pathlib import Path

import pyte

ROWS, COLUMNS = 60, 240
PATIENCE = 120


class Editor:
    def __init__(self) -> None:
        settings = Path(os.environ["XDG_CONFIG_HOME"], "helix")
        settings.mkdir(exist_ok=True)
        shutil.copy(Path(__file__).parents[1] / "languages.toml", settings)
        (settings / "config.toml").write_text('theme = "base16_default"\n[editor]\nauto-format = false\n')
        self.screen = pyte.Screen(COLUMNS, ROWS)
        self.stream = pyte.ByteStream(self.screen)
        self.terminal, child = os.openpty()
        termios.tcsetwinsize(child, (ROWS, COLUMNS))
        self.process = subprocess.Popen(
            ["setsid", "--ctty", Path(sys.executable).with_name("hx")],
            stdin=child,
            stdout=child,
            stderr=child,
            env=os.environ | {"TERM": "xterm-256color"},
        )
        os.close(child)
        self.wait_for("Helix to start", lambda: self.shows("[scratch]"))

    def text(self) -> str:
        return "\n".join(line.rstrip() for line in self.screen.display)

    def shows(self, text: str) -> bool:
        return text in self.text()

    def type(self, keys: str) -> None:
        os.write(self.terminal, keys.encode())
        self.draw()

    def draw(self) -> None:
        """Takes output until the screen is still."""
        while select.select([self.terminal], [], [], 0.2)[0]:
            self.stream.feed(os.read(self.terminal, 65536))

    def wait_for(self, what: str, holds: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not holds():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Waited in vain for {what}:\n{self.text()}")
            self.draw()

    def find_in_menu(self, title: str) -> None:
        """Opens the code actions, and goes down to the first entry that starts so."""
        self.type(" a")
        self.wait_for("the menu", lambda: self.shows("Extract "))
        for _ in range(ROWS):
            if title in self.selected_entry():
                return
            self.type("\t")
        raise LookupError(f"The menu has no {title!r}:\n{self.text()}")

    def selected_entry(self) -> str:
        """The cells in reverse video, which only the menu and the cursor use."""
        cells = (self.screen.buffer[row][column] for row in range(ROWS) for column in range(COLUMNS))
        return "".join(cell.data for cell in cells if cell.reverse)


editor = Editor()
try:
    runpy.run_path(sys.argv[1])["play"](editor)
finally:
    editor.process.kill()
