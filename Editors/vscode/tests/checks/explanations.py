"""A finding has its members and a link to the manual, a refusal its reason, and `.carve.json` a schema."""

import re

from playwright.sync_api import expect

STATIC_TABLE = """import UIKit

class FormViewController: UITableViewController {
    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        super.tableView(tableView, cellForRowAt: indexPath)
    }
}
"""


def play(editor):
    (editor.app / "Form.swift").write_text(STATIC_TABLE)
    (editor.app / ".carve.json").write_text('{"rules": {"too-many-delegates": "warning"}, "extra": 1}')
    editor.start()
    editor.open_controller()
    editor.see_warning()
    editor.command("Show or Focus Hover")
    hover = editor.page.locator(".monaco-hover:visible", has_text="code lines")
    expect(hover).to_contain_text("`viewDidLoad()`")
    hover.locator("a.code-link").click()
    expect(editor.page.locator(".tab.active")).to_contain_text("rules.md")

    editor.open("Form.swift", "3:9")
    entry = editor.menu_entry("Refactor", "Extract data source")
    expect(entry).to_have_attribute("title", re.compile("as static cells need"))
    editor.page.keyboard.press("Escape")

    editor.open(".carve.json")
    editor.command("View: Focus Problems")
    expect(editor.page.locator(".markers-panel")).to_contain_text("Property extra is not allowed")
