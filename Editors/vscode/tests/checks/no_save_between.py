"""A second refactoring starts from the unsaved text of the first, in the project file too."""

from playwright.sync_api import expect


def play(editor):
    editor.settings |= {"files.refactoring.autoSave": False, "carve.askForName": False}
    editor.start()
    dirty_tabs = editor.page.locator(".tab.dirty")
    editor.open_controller()
    editor.pick_among_more("Extract navigation")
    expect(dirty_tabs).to_have_count(3)
    # The first took an import along, so the class has moved up a line.
    editor.open_controller(line=8)
    editor.pick("Refactor", "Extract data source")
    expect(dirty_tabs).to_have_count(5)
    editor.wait_for_files_of("sessions/neovim-extract-coordinator/expected.diff", saving=True)
