"""One server serves two folders, comes back after a crash, and follows the settings."""

import json
import os
import shutil
import signal

from playwright.sync_api import expect


def play(editor):
    second, pid_file, wrapper = editor.scratch / "Second", editor.scratch / "pid", editor.scratch / "wrapper"
    shutil.copytree(editor.app, second)
    wrapper.write_text(f"#!/bin/sh\necho $$ > '{pid_file}'\nexec carve \"$@\"\n")
    wrapper.chmod(0o755)
    editor.machine_settings["carve.path"] = str(wrapper)
    workspace = editor.scratch / "both.code-workspace"
    workspace.write_text(json.dumps({"folders": [{"path": str(editor.app)}, {"path": str(second)}]}))

    editor.start(workspace)
    problems = editor.page.locator("#status\\.problems a")
    expect(problems).to_have_attribute("aria-label", "Warnings: 2")

    os.kill(int(pid_file.read_text()), signal.SIGKILL)
    editor.wait_for("the restart", lambda: editor.log().count("is running") == 2)
    assert "carve stopped (signal SIGKILL)" in editor.log()
    expect(problems).to_have_attribute("aria-label", "Warnings: 2")

    editor.machine_settings["carve.rules"] = {"massive-controller": "error"}
    editor.write_settings()
    expect(problems).to_have_attribute("aria-label", "Errors: 2")
