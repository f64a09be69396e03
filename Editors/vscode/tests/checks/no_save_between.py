"""A second refactoring starts from the unsaved text of the first, in the project file too."""

from playwright.sync_api import expect


def play(editor):
    editor.settings |= {"files.refactoring.autoSave": False, "carve.askForName": False}
    editor.start()
    # The first takes an import along, so the class moves up a line.
    for title, line, dirty_files in (("Extract navigation", 9, 3), ("Extract data source", 8, 5)):
        editor.open_controller(line=line)
        editor.pick("Refactor", title)
        expect(editor.page.locator(".tab.dirty")).to_have_count(dirty_files)
    editor.wait_for_files_of("sessions/neovim-extract-coordinator/expected.diff", saving=True)
