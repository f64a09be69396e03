"""Two refactorings in a row, with a save between, both reach the project. A refusal's reason is in the menu."""

from pathlib import Path

CONTROLLER = "Trails/TrailListViewController.swift"


def go_to_name(editor):
    editor.type(f":open {CONTROLLER}\r")
    editor.type("gg/class TrailListView\r;")


def refactor(editor, title, new_file):
    go_to_name(editor)
    editor.find_in_menu(title)
    editor.type("\r")

    def is_saved():
        editor.type(":write-all\r")
        return new_file in Path("Trails.xcodeproj/project.pbxproj").read_text()

    editor.wait_for(f"{new_file} in the project", is_saved)
    editor.wait_for(f"the text of {new_file}", lambda: Path("Trails", new_file).read_text() != "")


def play(editor):
    go_to_name(editor)
    editor.wait_for("carve's warning", lambda: editor.shows("code lines"))
    editor.find_in_menu("Extract helper: refused: Each feature")
    editor.type("\x1b")

    refactor(editor, "Extract data source", "TrailListDataSource.swift")
    refactor(editor, "Extract navigation", "TrailListCoordinator.swift")

    assert "TrailListDataSource.swift" in Path("Trails.xcodeproj/project.pbxproj").read_text()
    text = Path(CONTROLLER).read_text()
    assert "TrailListDataSource(" in text and "TrailListCoordinator(" in text
