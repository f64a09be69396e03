/** Shows what the server says unasked: messages and log lines. */

const vscode = require('vscode');

/**
 * A notification turns `[text](address)` into a link, which a file's name must not become.
 * @param {string} text
 * @returns {string}
 */
function withoutLinks(text) {
  return text.replaceAll('](', '] (');
}

/**
 * @param {import('./connection').Connection} connection
 * @param {vscode.LogOutputChannel} log
 */
function showMessages(connection, log) {
  connection.on('window/logMessage', ({ message }) => log.warn(message));
  connection.on('window/showMessage', ({ message }) => {
    log.warn(message);
    vscode.window.showWarningMessage(withoutLinks(message));
  });
}

module.exports = { showMessages, withoutLinks };
