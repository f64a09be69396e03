"""Without the program, the user is told how to get it. The one that an untrusted workspace names is not run."""

import json
import os
import shutil
from pathlib import Path

from playwright.sync_api import expect


def play(editor):
    carve = Path(shutil.which("carve"))
    folders = [folder for folder in os.environ["PATH"].split(":") if not (Path(folder) / "carve").exists()]
    editor.environment["PATH"] = ":".join(folders)
    marker, own = editor.scratch / "ran", editor.app / "own-carve"
    own.write_text(f"#!/bin/sh\ntouch '{marker}'\n")
    own.chmod(0o755)
    (editor.app / ".vscode").mkdir()
    (editor.app / ".vscode/settings.json").write_text(json.dumps({"carve.path": str(own)}))
    editor.settings["security.workspace.trust.enabled"] = True

    editor.start()
    editor.open_controller()
    expect(editor.page.locator(".statusbar")).to_contain_text("Restricted Mode")
    message = editor.notification("The carve program is not on the PATH")
    expect(message.get_by_role("button", name="How to Install")).to_be_visible()

    (editor.scratch / ".local/bin").mkdir(parents=True, exist_ok=True)
    (editor.scratch / ".local/bin/carve").symlink_to(carve)
    message.get_by_role("button", name="Try Again").click()
    editor.see_warning()
    assert not marker.exists(), "the workspace's program was run"
