/** Shows the server's findings, each with a link to its rule in the manual. */

const vscode = require('vscode');
const { toRange } = require('./convert');

class Diagnostics {
  #collection = vscode.languages.createDiagnosticCollection('carve');
  /** @type {Map<string, Lsp.Diagnostic[]>} */
  #published = new Map();
  #manual;

  /**
   * @param {import('./connection').Connection} connection
   * @param {import('./manual').Manual} manual
   */
  constructor(connection, manual) {
    this.#manual = manual;
    connection.on('textDocument/publishDiagnostics', (params) =>
      this.#show(vscode.Uri.parse(params.uri), params.diagnostics),
    );
  }

  /**
   * The findings behind some of the editor's diagnostics, with the data that tells the server their cures.
   * @param {vscode.Uri} uri
   * @param {readonly vscode.Diagnostic[]} shown
   * @returns {Lsp.Diagnostic[]}
   */
  findings(uri, shown) {
    const messages = new Set(shown.filter(({ source }) => source === 'carve').map(({ message }) => message));
    return (this.#published.get(uri.toString()) ?? []).filter(({ message }) => messages.has(message));
  }

  dispose() {
    this.#collection.dispose();
  }

  /**
   * @param {vscode.Uri} uri
   * @param {Lsp.Diagnostic[]} findings
   */
  #show(uri, findings) {
    this.#published.set(uri.toString(), findings);
    this.#collection.set(
      uri,
      findings.map((finding) => this.#diagnostic(finding)),
    );
  }

  /**
   * @param {Lsp.Diagnostic} finding
   * @returns {vscode.Diagnostic}
   */
  #diagnostic({ range, message, severity, code, relatedInformation = [] }) {
    // The protocol counts severities from one.
    const diagnostic = new vscode.Diagnostic(toRange(range), message, severity - 1);
    diagnostic.source = 'carve';
    diagnostic.code = { value: code, target: this.#manual.rule(code) };
    diagnostic.relatedInformation = relatedInformation.map((note) => {
      const location = new vscode.Location(vscode.Uri.parse(note.location.uri), toRange(note.location.range));
      return new vscode.DiagnosticRelatedInformation(location, note.message);
    });
    return diagnostic;
  }
}

module.exports = { Diagnostics };
