/** The entry point. */

const vscode = require('vscode');
const { Manual } = require('./manual');
const { Supervisor } = require('./supervisor');

/** @type {Supervisor | undefined} */
let supervisor;

/**
 * @param {vscode.ExtensionContext} context
 * @returns {Promise<void>}
 */
function activate(context) {
  const log = vscode.window.createOutputChannel('carve', { log: true });
  const manual = new Manual(context.extensionUri);
  const own = new Supervisor(manual, log);
  supervisor = own;
  context.subscriptions.push(
    log,
    vscode.commands.registerCommand('carve.restart', () => own.restart()),
    vscode.commands.registerCommand('carve.showLog', () => log.show()),
    vscode.commands.registerCommand('carve.showManual', () => manual.show('refactorings')),
    vscode.workspace.onDidGrantWorkspaceTrust(() => own.restart()),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (['carve.path', 'carve.recordTo'].some((key) => event.affectsConfiguration(key))) own.restart();
    }),
  );
  return own.restart();
}

/** @returns {Promise<void> | undefined} */
function deactivate() {
  return supervisor?.stop();
}

module.exports = { activate, deactivate };
