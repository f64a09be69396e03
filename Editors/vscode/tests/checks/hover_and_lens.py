"""The name has a hover, the lens opens the refactorings, and the project's and the editor's settings turn both off."""

import re

from playwright.sync_api import expect


def play(editor):
    editor.start()
    editor.open_controller()
    lens = editor.page.locator(".codelens-decoration a", has_text=re.compile(r"\d+\scode\slines"))
    expect(lens).to_be_visible()
    editor.see_warning()
    editor.command("Show or Focus Hover")
    hover = editor.page.locator(".monaco-hover:visible", has_text="massive from")
    expect(hover).to_contain_text("Best next steps")
    expect(hover.locator("li", has_text=re.compile(r"data source: \d+ lines"))).to_have_count(1)
    expect(hover.locator("li", has_text=re.compile(r"removes \d+ lines"))).to_have_count(3)

    editor.open("Trails/TrailListViewController.swift", "1:1")
    lens.click()
    expect(editor.page.locator(".action-widget .monaco-list-row", has_text="Extract data source")).to_be_visible()
    editor.page.keyboard.press("Escape")

    (editor.app / ".carve.json").write_text('{"codeLens": false}')
    expect(lens).to_have_count(0)

    # The lens comes back with the same message that turns the hover off.
    editor.machine_settings |= {"carve.codeLens": True, "carve.hover": False}
    editor.write_settings()
    expect(lens).to_be_visible()
    editor.open_controller()
    editor.command("Show or Focus Hover")
    expect(hover).to_be_visible()
    expect(hover).not_to_contain_text("Loading")
    expect(hover).not_to_contain_text("Best next steps")
