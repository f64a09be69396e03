"""The benchmark's command line: it builds what it needs, and prints the rows that are asked for."""

import argparse
import os
import platform
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import command_rows
import editor_rows
from subjects import REPOSITORY, App, BenchmarkError, Subjects

ROWS: dict[str, Callable[[Subjects], None]] = {
    "check": command_rows.check,
    "parse": command_rows.parse,
    "editor": editor_rows.editor,
    "resolve": editor_rows.resolve,
    "copies": command_rows.copies,
    "growth": command_rows.growth,
}


def release_build() -> Path:
    build = ["swift", "build", "--package-path", str(REPOSITORY), "-c", "release"]
    subprocess.run([*build, "--product", "carve"], check=True, stdout=sys.stderr)
    return Path(subprocess.check_output([*build, "--show-bin-path"], text=True).strip()) / "carve"


def main() -> None:
    parser = argparse.ArgumentParser(prog="Tests/Benchmark/run", description="Measures carve beside its peers.")
    parser.add_argument("folder", type=Path, help="a folder with one app in each subfolder")
    parser.add_argument("--only", action="append", choices=ROWS, help="a row to measure; the default is all")
    parser.add_argument("--app", help="the subfolder for the rows `check` and `editor`; the default is the largest")
    parser.add_argument("--carve", type=Path, help="a binary to measure in place of a new release build")
    arguments = parser.parse_args()
    if not arguments.folder.is_dir():
        parser.error(f"{arguments.folder} is not a folder")
    folder = arguments.folder.resolve()
    apps = [app for app in map(App, sorted(folder.iterdir())) if app.files]
    chosen = [app for app in apps if arguments.app in (None, app.root.name)]
    if not chosen:
        parser.error(f"{folder} has no subfolder {arguments.app or ''} with Swift files")
    carve = arguments.carve.resolve() if arguments.carve else release_build()
    subjects = Subjects(str(carve), folder, apps, max(chosen, key=lambda app: app.lines))
    print(f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}")
    for row in arguments.only or ROWS:
        ROWS[row](subjects)
        sys.stdout.flush()


if __name__ == "__main__":
    try:
        main()
    except (BenchmarkError, OSError, subprocess.CalledProcessError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)
