/** The copy of the manual that is packed with the extension. */

const fs = require('node:fs');
const vscode = require('vscode');

class Manual {
  #folder;
  /** @type {string[] | undefined} */
  #ruleLines;

  /** @param {vscode.Uri} extensionFolder */
  constructor(extensionFolder) {
    this.#folder = vscode.Uri.joinPath(extensionFolder, 'docs');
  }

  /** @param {string} page */
  show(page) {
    vscode.commands.executeCommand('markdown.showPreview', vscode.Uri.joinPath(this.#folder, `${page}.md`));
  }

  /**
   * @param {string} code
   * @returns {vscode.Uri} The line that describes a rule.
   */
  rule(code) {
    const page = vscode.Uri.joinPath(this.#folder, 'rules.md');
    this.#ruleLines ??= fs.existsSync(page.fsPath) ? fs.readFileSync(page.fsPath, 'utf8').split('\n') : [];
    const index = this.#ruleLines.findIndex((line) => line.startsWith(`| \`${code}\``));
    return page.with({ fragment: `L${Math.max(index, 0) + 1}` });
  }
}

module.exports = { Manual };
