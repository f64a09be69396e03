"""Slimming shows its progress. Cancelled, it changes nothing and shows no error; left alone, it makes its edit."""

import sys
from pathlib import Path

from editor import CONTROLLER
from playwright.sync_api import expect


def play(editor):
    relay, wrapper = Path(__file__).parent.parent / "pausing_relay.py", editor.scratch / "wrapper"
    wrapper.write_text(f"#!/bin/sh\nexec '{sys.executable}' '{relay}' carve \"$@\"\n")
    wrapper.chmod(0o755)
    editor.machine_settings["carve.path"] = str(wrapper)
    editor.start()
    editor.open_controller()
    editor.pick("Refactor", "Slim")
    progress = editor.notification("carve: Slimming")
    progress.get_by_role("button", name="Cancel").click()
    editor.wait_for("carve's answer", lambda: "the slimming was cancelled" in editor.log())
    expect(editor.notification("carve")).to_have_count(0)
    expect(editor.page.locator(".tab.dirty")).to_have_count(0)
    editor.wait_for_files_of()

    controller = editor.app / CONTROLLER
    size = len(controller.read_text())
    editor.open_controller()
    editor.pick("Refactor", "Slim")
    editor.wait_for("the slim controller", lambda: 0 < len(controller.read_text()) < size)
    expect(progress).to_have_count(0)
