"""The rows that time a language server."""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from client import Client, Json
from subjects import BenchmarkError, Controller, Subjects

EDITS = 10_000
SLIM_KIND = "refactor.rewrite.slim"


class Session(NamedTuple):
    start: float
    moves: list[float]
    keystrokes: list[float]
    megabytes: float


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def percentile(values: list[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


def places(controller: Controller, count: int) -> list[Json]:
    """The same random places for every server, each at the end of a line of code."""
    numbers = [number for number, line in enumerate(controller.lines) if line.endswith(")") and line.isascii()]
    return [
        {"line": number, "character": len(controller.lines[number])}
        for number in random.Random(1).choices(numbers, k=count)
    ]


def type_and_delete(
    client: Client, controller: Controller, place: Json, diagnosed: list[float] | None = None
) -> list[float]:
    """Times two keystrokes, each up to the actions at the cursor. `diagnosed` gets the times up to the diagnostics."""
    after = {**place, "character": place["character"] + 1}

    def press(end: Json, text: str) -> float:
        took = milliseconds(partial(client.replace, controller, place, end, text))
        took += milliseconds(partial(client.actions, controller, after if text else place))
        if diagnosed is not None:
            diagnosed.append(took + milliseconds(client.wait_for_diagnostics))
        return took

    return [press(place, ";"), press(after, "")]


def work_in(command: list[str], subjects: Subjects, controller: Controller) -> Session:
    """There are few keystrokes, since the peer can take a quarter of a minute for each."""
    start = time.perf_counter()
    with Client(command, subjects.app.root) as client:
        client.open(controller)
        client.actions(controller, places(controller, 1)[0])
        first = (time.perf_counter() - start) * 1000
        time.sleep(1)
        moves = [milliseconds(partial(client.actions, controller, place)) for place in places(controller, 100)]
        keys = [took for place in places(controller, 2) for took in type_and_delete(client, controller, place)]
        return Session(first, moves, keys, client.megabytes)


def editor(subjects: Subjects) -> None:
    app, command = subjects.app, [subjects.carve, "lsp"]
    controller = max(app.controllers(), key=lambda controller: len(controller.lines), default=None)
    if controller is None:
        raise BenchmarkError(f"{app.root} has no view controller.")
    ours, theirs = (work_in(server, subjects, controller) for server in (command, ["sourcekit-lsp"]))
    print(f"Editing {controller.path.name}, {len(controller.lines)} lines, in {app.root.name}, {app.lines} lines")
    for label, mine, peer in [
        ("start to first actions", ours.start, theirs.start),
        ("after a cursor move, median", statistics.median(ours.moves), statistics.median(theirs.moves)),
        ("after a keystroke, median", statistics.median(ours.keystrokes), statistics.median(theirs.keystrokes)),
    ]:
        print(f"  {label}: carve {mine:.1f} ms; sourcekit-lsp {peer:.1f} ms; {peer / mine:.1f} times as fast")
    print(f"  memory: carve {ours.megabytes:.0f} MB; sourcekit-lsp {theirs.megabytes:.0f} MB")
    sizes, times = [], []
    diagnosed: list[float] = []
    with Client(command, app.root) as client:
        client.open(controller)
        for count, place in enumerate(places(controller, EDITS // 2), 1):
            times += type_and_delete(client, controller, place, diagnosed)
            if count % (EDITS // 10) == 0:
                sizes.append(f"{client.megabytes:.0f}")
    middle, high = percentile(times, 50), percentile(times, 95)
    print(f"  carve over {EDITS} keystrokes: median {middle:.1f} ms, 95th percentile {high:.1f} ms")
    print(f"  the same up to the diagnostics: median {percentile(diagnosed, 50):.1f} ms")
    print(f"  carve's memory after every {EDITS // 5} edits: {', '.join(sizes)} MB")


def resolve(subjects: Subjects) -> None:
    listings: list[float] = []
    resolutions: list[float] = []
    slimmings: list[float] = []
    for app in subjects.apps:
        with Client([subjects.carve, "lsp"], app.root) as client:
            for controller in app.controllers():
                client.open(controller)
                client.actions(controller, {"line": 0, "character": 0})
                listings.append(milliseconds(partial(client.actions, controller, controller.name_position)))
                for action in client.actions(controller, controller.name_position):
                    if "disabled" not in action:
                        # Slimming is a run of the other refactorings, so it has its own row.
                        times = slimmings if action["kind"] == SLIM_KIND else resolutions
                        times.append(milliseconds(partial(client.request, "codeAction/resolve", action)))
    if min(len(listings), len(resolutions), len(slimmings)) < 2:
        raise BenchmarkError("The apps have too few controllers with actions.")
    print("On the name of every controller")
    for label, times in [("listings", listings), ("resolutions", resolutions), ("slimmings", slimmings)]:
        middle, high = percentile(times, 50), percentile(times, 95)
        print(
            f"  {len(times)} {label}: median {middle:.0f} ms, 95th percentile {high:.0f} ms, most {max(times):.0f} ms"
        )
