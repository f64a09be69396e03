/** Turns the protocol's values into the editor's, and back. Both count UTF-16 units. */

const vscode = require('vscode');

/** The documents that carve is asked about. */
const SWIFT_FILES = { scheme: 'file', pattern: '**/*.swift' };

/**
 * @param {Lsp.Range} range
 * @returns {vscode.Range}
 */
function toRange({ start, end }) {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/**
 * @param {vscode.Range} range
 * @returns {Lsp.Range}
 */
function fromRange({ start, end }) {
  return { start: { line: start.line, character: start.character }, end: { line: end.line, character: end.character } };
}

/**
 * @param {Lsp.WorkspaceEdit} edit
 * @returns {vscode.WorkspaceEdit}
 * @throws If a document has changed since carve read it, which the editor would not notice.
 */
function toWorkspaceEdit({ documentChanges }) {
  const result = new vscode.WorkspaceEdit();
  const created = new Set(documentChanges.flatMap((change) => ('kind' in change ? [change.uri] : [])));
  for (const change of documentChanges) {
    if ('kind' in change) continue;
    const uri = vscode.Uri.parse(change.textDocument.uri);
    if (created.has(change.textDocument.uri)) {
      const text = change.edits.map(({ newText }) => newText).join('');
      // Only a text edit shows in the preview, but it would turn CRLF into the editor's line ending.
      const usesCRLF = text.includes('\r\n');
      result.createFile(uri, usesCRLF ? { contents: Buffer.from(text) } : {});
      if (!usesCRLF) result.replace(uri, new vscode.Range(0, 0, 0, 0), text);
      continue;
    }
    const open = vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
    const { version } = change.textDocument;
    if (open && (version === null ? open.isDirty : open.version !== version)) {
      throw new Error('The code has changed since this action was offered. Ask for it again.');
    }
    for (const { range, newText } of change.edits) result.replace(uri, toRange(range), newText);
  }
  return result;
}

module.exports = { SWIFT_FILES, fromRange, toRange, toWorkspaceEdit };
