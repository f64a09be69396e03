"""The preview lists the changes and writes none. Once applied, the edit is undone in all its files."""

from playwright.sync_api import expect


def play(editor):
    editor.start()
    editor.open_controller()
    editor.pick("Refactor", "Extract view", key="Control+Enter")
    editor.name("TrailListView")
    preview = editor.page.locator(".bulk-edit-panel")
    expect(preview).to_contain_text("project.pbxproj")
    editor.page.keyboard.press("End")
    expect(preview).to_contain_text("TrailListViewController.swift")
    editor.wait_for_files_of()
    preview.get_by_role("button", name="Apply").click()
    editor.wait_for_files_of("neovim-extract-view")

    editor.open_controller()
    editor.page.keyboard.press("Control+z")
    expect(editor.page.locator(".tab.dirty").first).to_be_visible()
    editor.wait_for_files_of(saving=True)
