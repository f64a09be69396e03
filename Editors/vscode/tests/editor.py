"""What a user does in VS Code, one step a method. Each waits for its effect or fails."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect, sync_playwright

TIMEOUT = 60
CONTROLLER = "Trails/TrailListViewController.swift"
MENU_KEYS = {"Quick Fix": "Control+.", "Refactor": "Control+Shift+R"}

expect.set_options(timeout=TIMEOUT * 1000)


class Editor:
    def __init__(self, app, scratch):
        self.app, self.scratch = app, scratch
        self.settings = {
            "chat.disableAIFeatures": True,
            "editor.minimap.enabled": False,
            "files.autoSave": "off",
            "security.workspace.trust.enabled": False,
            "security.workspace.trust.startupPrompt": "never",
            "window.dialogStyle": "custom",
            "workbench.secondarySideBar.defaultVisibility": "hidden",
            "workbench.startupEditor": "none",
        }
        self.machine_settings = {}
        self.environment = dict(os.environ, HOME=str(scratch), SHELL="/bin/bash")
        self.server = self.playwright = self.page = None

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        if error and self.page:
            picture = Path(tempfile.gettempdir()) / "carve-vscode-failure.png"
            self.page.screenshot(path=picture)
            print(f"The screen is in {picture}. carve's log:\n{self.log()}")
        if self.playwright:
            self.playwright.stop()
        if self.server:
            os.killpg(self.server.pid, signal.SIGKILL)

    def write_settings(self):
        for folder, settings in (("User", self.settings), ("Machine", self.machine_settings)):
            (self.scratch / "data" / folder).mkdir(parents=True, exist_ok=True)
            (self.scratch / "data" / folder / "settings.json").write_text(json.dumps(settings))

    def start(self, workspace=None, size=(1280, 800)):
        """Installs the extension, and opens the app's folder or a workspace file."""
        self.write_settings()
        # VS Code takes its PATH from a login shell.
        (self.scratch / ".profile").write_text(f"export PATH={shlex.quote(self.environment['PATH'])}\n")
        home = Path(os.environ["CODE_SERVER"])
        command = [home / "bin/node", home / "share/code-server/out/node/entry.js"]
        command += ["--user-data-dir", self.scratch / "data", "--extensions-dir", self.scratch / "extensions"]
        install = [*command, "--install-extension", os.environ["CARVE_VSIX"]]
        subprocess.run(install, env=self.environment, check=True, capture_output=True)
        command += ["--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-telemetry", "--disable-update-check"]
        output = self.scratch / "server.log"
        with output.open("w") as stream:
            # An empty gallery keeps it from asking a marketplace.
            environment = dict(self.environment, EXTENSIONS_GALLERY="{}")
            self.server = subprocess.Popen(command, env=environment, stdout=stream, stderr=stream, process_group=0)
        address = self.wait_for("code-server", lambda: re.search(r"http://127\.0\.0\.1:\d+", output.read_text()))[0]
        self.playwright = sync_playwright().start()
        browser = self.playwright.chromium.launch(executable_path=shutil.which("chromium"))
        self.page = browser.new_page(viewport={"width": size[0], "height": size[1]})
        self.page.set_default_timeout(TIMEOUT * 1000)
        # VS Code reads the value as a path once, and as part of a URI after that.
        target = {"workspace": workspace} if workspace else {"folder": self.app}
        self.page.goto(f"{address}/?{urlencode(target)}")
        self.page.wait_for_selector(".explorer-folders-view .monaco-list-row")

    def wait_for(self, what, condition, retry=lambda: None, pause=0.1):
        deadline = time.monotonic() + TIMEOUT
        while time.monotonic() < deadline:
            retry()
            step = time.monotonic() + pause
            while time.monotonic() < step:
                if result := condition():
                    return result
                time.sleep(0.1)
        raise AssertionError(f"timed out waiting for {what}")

    def log(self):
        return "".join(path.read_text() for path in sorted((self.scratch / "data/logs").rglob("carve.log")))

    def quick_input(self, key, text, row):
        """Types into the quick input that `key` opens, and picks the first row once it shows `row`."""
        box = self.page.locator(".quick-input-widget input")
        self.wait_for("the quick input", box.is_visible, lambda: self.page.keyboard.press(key), pause=2)
        box.fill(text)
        expect(self.page.locator(".quick-input-list .monaco-list-row.focused")).to_contain_text(row)
        self.page.keyboard.press("Enter")

    def command(self, title):
        self.quick_input("F1", f">{title}", title)

    def open(self, name, place="1:1"):
        self.quick_input("Control+p", f"{name}:{place}", Path(name).name)
        expect(self.page.locator(".tab.active")).to_contain_text(Path(name).name)

    def open_controller(self, path=CONTROLLER, line=9):
        """Opens the massive controller with the cursor on its name."""
        self.open(path, f"{line}:15")

    def see_warning(self):
        expect(self.page.locator(".editor-instance .squiggly-warning")).to_be_visible()

    def menu_entry(self, command, title):
        """Opens the menu of `Quick Fix` or `Refactor`. The first try after a start can find nothing."""
        entry = self.page.locator(".action-widget .monaco-list-row", has_text=title).first

        def ask():
            self.page.keyboard.press("Escape")
            self.page.keyboard.press(MENU_KEYS[command])

        self.wait_for(f"{title} in the menu", entry.is_visible, ask, pause=4)
        return entry

    def pick(self, command, title, key="Enter"):
        entry = self.menu_entry(command, title)
        self.wait_for(
            "the entry's focus",
            lambda: "focused" in entry.get_attribute("class").split(),
            lambda: "focused" in entry.get_attribute("class").split() or self.page.keyboard.press("ArrowDown"),
        )
        self.page.keyboard.press(key)

    def pick_among_more(self, title):
        """Takes a refactoring that is not recommended."""
        self.pick("Refactor", "more refactorings")
        box = self.page.locator(".quick-input-widget input")
        expect(self.page.locator(".quick-input-title")).to_have_text("More refactorings")
        box.fill(title)
        expect(self.page.locator(".quick-input-list .monaco-list-row.focused")).to_contain_text(title)
        self.page.keyboard.press("Enter")

    def name(self, suggestion, chosen=None):
        box = self.page.locator(".quick-input-widget input")
        expect(box).to_be_visible()
        expect(box).to_have_value(suggestion)
        if chosen:
            box.fill(chosen)
        self.page.keyboard.press("Enter")

    def wait_until_saved(self, name):
        """Waits for a new type to be on disk, in its file, the controller and the project."""
        files = [f"Trails/{name}.swift", CONTROLLER, "Trails.xcodeproj/project.pbxproj"]
        paths = [self.app / file for file in files]
        self.wait_for(name, lambda: all(path.exists() and name in path.read_text() for path in paths))
        expect(self.page.locator(".tab.dirty")).to_have_count(0)

    def wait_for_files_of(self, diff=None, saving=False):
        """Waits until the files are the sample's, with `diff` applied. Its path counts from protocol-fixtures."""
        check = [os.environ["CARVE_EXPECTATION"], "check", self.app, *([diff] if diff else [])]

        def matches():
            return subprocess.run(check, check=False, stdout=subprocess.DEVNULL).returncode == 0

        # An edit reaches its files one by one, so one "Save All" can come too soon.
        save = (lambda: self.command("File: Save All Files")) if saving else (lambda: None)
        self.wait_for(f"the files of {diff or 'the sample'}", matches, save, pause=3)

    def notification(self, text):
        return self.page.locator(".notification-toast", has_text=text)
