/** Shows what the server says unasked: messages, log lines and progress. */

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
 * @returns {vscode.Disposable}
 */
function showMessages(connection, log) {
  /** @type {Map<string, { report: (message?: string) => void, end: () => void }>} */
  const tasks = new Map();

  connection.on('window/logMessage', ({ message }) => log.warn(message));
  connection.on('window/showMessage', ({ message }) => {
    log.warn(message);
    vscode.window.showWarningMessage(withoutLinks(message));
  });
  connection.on('window/workDoneProgress/create', () => null);
  connection.on('$/progress', ({ token, value }) => {
    if (value.kind === 'begin') {
      log.info(value.title);
      const options = { location: vscode.ProgressLocation.Window, title: `carve: ${value.title}` };
      vscode.window.withProgress(options, (progress) => {
        return new Promise((resolve) => {
          tasks.set(token, { report: (message) => progress.report({ message }), end: () => resolve(undefined) });
        });
      });
    } else if (value.kind === 'report') {
      tasks.get(token)?.report(value.message);
    } else {
      tasks.get(token)?.end();
      tasks.delete(token);
    }
  });
  return {
    dispose() {
      for (const task of tasks.values()) task.end();
    },
  };
}

module.exports = { showMessages, withoutLinks };
