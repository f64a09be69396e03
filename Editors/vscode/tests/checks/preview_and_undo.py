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
    # A key is lost if the text has no focus yet. There is only this one step to undo, so a second key does no harm.
    dirty_tab = editor.page.locator(".tab.dirty").first
    editor.wait_for("the undo", dirty_tab.is_visible, lambda: editor.page.keyboard.press("Control+z"), pause=5)
    editor.wait_for_files_of(saving=True)
