"""With `source.fixAll` on save, a retain cycle is mended as the file is saved."""

LEAKING = """import UIKit

class ClockViewController: UIViewController {
    var onTick: (() -> Void)?

    func start() {
        onTick = { self.start() }
    }
}
"""


def play(editor):
    clock = editor.app / "Clock.swift"
    clock.write_text(LEAKING)
    editor.settings["editor.codeActionsOnSave"] = {"source.fixAll": "explicit"}
    editor.start()
    editor.open("Clock.swift", "2:1")
    editor.see_warning()
    editor.page.keyboard.press("Enter")
    editor.wait_for(
        "the weak capture",
        lambda: "{ [weak self] in self?.start() }" in clock.read_text(),
        lambda: editor.page.keyboard.press("Control+s"),
        pause=3,
    )
