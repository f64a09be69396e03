/** Shows what a controller is made of when its name is hovered over. */

const vscode = require('vscode');
const { SWIFT_FILES, toRange } = require('./convert');

/**
 * @param {import('./connection').Connection} connection
 * @returns {vscode.Disposable}
 */
function showHovers(connection) {
  return vscode.languages.registerHoverProvider(SWIFT_FILES, {
    async provideHover({ uri }, { line, character }, token) {
      const params = { textDocument: { uri: uri.toString() }, position: { line, character } };
      /** @type {Lsp.Hover | null} */
      const hover = await connection.query('textDocument/hover', params, token);
      return hover && new vscode.Hover(new vscode.MarkdownString(hover.contents.value), toRange(hover.range));
    },
  });
}

module.exports = { showHovers };
