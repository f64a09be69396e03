/** Shows the lens on a massive controller, and opens the refactorings when it is clicked. */

const vscode = require('vscode');
const { SWIFT_FILES, toRange } = require('./convert');

/**
 * @param {string} uri
 * @param {Lsp.Position} position
 */
async function showActions(uri, position) {
  const selection = toRange({ start: position, end: position });
  await vscode.window.showTextDocument(vscode.Uri.parse(uri), { selection });
  await vscode.commands.executeCommand('editor.action.refactor');
}

/**
 * @param {import('./connection').Connection} connection
 * @returns {vscode.Disposable[]}
 */
function showLenses(connection) {
  const changes = new vscode.EventEmitter();
  connection.on('workspace/codeLens/refresh', () => changes.fire());
  return [
    changes,
    vscode.commands.registerCommand('carve.showActions', showActions),
    vscode.languages.registerCodeLensProvider(SWIFT_FILES, {
      onDidChangeCodeLenses: changes.event,
      async provideCodeLenses({ uri }, token) {
        /** @type {Lsp.CodeLens[] | null} */
        const lenses = await connection.query(
          'textDocument/codeLens',
          { textDocument: { uri: uri.toString() } },
          token,
        );
        return (lenses ?? []).map(({ range, command }) => new vscode.CodeLens(toRange(range), command));
      },
    }),
  ];
}

module.exports = { showLenses };
