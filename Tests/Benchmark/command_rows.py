"""The rows that time whole commands."""

import os
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from subjects import REPOSITORY, BenchmarkError, Subjects


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


def measure(*command: str | Path, runs: int) -> Cost:
    """The median time and the highest peak of memory of some new processes."""
    source, measurer = Path(__file__).with_name("Measure.swift"), REPOSITORY / ".build/benchmark/measure"
    if not measurer.exists() or measurer.stat().st_mtime < source.stat().st_mtime:
        measurer.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["swiftc", "-O", source, "-o", measurer], check=True)
    results = [subprocess.check_output([measurer, *command], text=True).split() for _ in range(runs)]
    # Both tools exit with 1 on findings.
    if any(status not in ("0", "256") for _, _, status in results):
        raise BenchmarkError(f"This command failed: {' '.join(map(str, command))}")
    return Cost(statistics.median(float(result[0]) for result in results), max(int(r[1]) for r in results) / 1e6)


def check(subjects: Subjects) -> None:
    app = subjects.app
    ours = measure(subjects.carve, "check", app.root, runs=7)
    theirs = measure("swift", "format", "lint", "--parallel", "--recursive", app.root, runs=1)
    print(f"Cold check of {app.root.name}, {app.lines} lines")
    print(f"  carve {ours}; swift-format {theirs}; {theirs.seconds / ours.seconds:.1f} times as fast")


def parse(subjects: Subjects) -> None:
    subprocess.run([REPOSITORY / "Tests/ParserComparison/run", "--speed", subjects.folder], check=True)


def copies(subjects: Subjects) -> None:
    def link_or_copy(source: str, target: str) -> None:
        try:
            os.link(source, target)
        except OSError:
            shutil.copy(source, target)

    with tempfile.TemporaryDirectory() as scratch:
        for copy in range(10):
            shutil.copytree(subjects.folder, f"{scratch}/{copy}", symlinks=True, copy_function=link_or_copy)
        one, ten = (measure(subjects.carve, "check", folder, runs=3) for folder in (f"{scratch}/0", scratch))
    print(f"Check of ten copies, {10 * sum(app.lines for app in subjects.apps)} lines")
    print(f"  one {one}; ten {ten}; {ratios(ten, one)}")


def growth(subjects: Subjects) -> None:
    costs: dict[str, list[Cost]] = {"check": [], "actions": []}
    for sections in (100, 1000):
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch, "ListViewController.swift")
            path.write_text(long_controller(sections))
            for command, results in costs.items():
                results.append(measure(subjects.carve, command, path, runs=3))
    print("A controller of 1,600 and of 16,000 lines")
    for command, (short, long) in costs.items():
        print(f"  carve {command}: {short}; {long}; {ratios(long, short)}")


def ratios(large: Cost, small: Cost) -> str:
    time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
    return f"{time:.1f} times the time, {memory:.1f} times the memory"


def long_controller(sections: int) -> str:
    """Each section has work for every refactoring."""
    members = "".join(
        f"""
    private let label{n} = UILabel()
    private var count{n} = 0

    private func setUp{n}() {{
        label{n}.textColor = .red
        view.addSubview(label{n})
    }}

    private func title{n}() -> String {{ "\\(count{n})" }}

    @objc private func show{n}() {{
        navigationController?.pushViewController(DetailViewController(), animated: true)
    }}
"""
        for n in range(sections)
    )
    calls = "".join(f"        setUp{n}()\n" for n in range(sections))
    cases = "".join(f"        case {n}: cell.textLabel?.text = title{n}()\n" for n in range(sections))
    return f"""import UIKit

final class ListViewController: UIViewController, UITableViewDataSource {{
    private let tableView = UITableView()
{members}
    override func viewDidLoad() {{
        super.viewDidLoad()
        tableView.dataSource = self
{calls}    }}

    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {{ {sections} }}

    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {{
        let cell = UITableViewCell()
        switch indexPath.row {{
{cases}        default: break
        }}
        return cell
    }}
}}

final class DetailViewController: UIViewController {{}}
"""
