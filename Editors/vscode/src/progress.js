/** Shows the server's progress: in the status bar, or in a notification if the work can be cancelled. */

const vscode = require('vscode');

/**
 * @param {import('./connection').Connection} connection
 * @param {vscode.LogOutputChannel} log
 * @returns {vscode.Disposable}
 */
function showProgress(connection, log) {
  /** @type {Map<string, { report: (value: Lsp.Progress) => void, end: () => void }>} */
  const tasks = new Map();

  /**
   * @param {string} token
   * @param {Lsp.Progress} value
   */
  function begin(token, { title, cancellable }) {
    log.info(`${title}`);
    const location = cancellable ? vscode.ProgressLocation.Notification : vscode.ProgressLocation.Window;
    vscode.window.withProgress({ location, cancellable, title: `carve: ${title}` }, (progress, cancellation) => {
      cancellation.onCancellationRequested(() => connection.notify('window/workDoneProgress/cancel', { token }));
      let done = 0;
      /** @param {Lsp.Progress} value */
      const report = ({ message, percentage = done }) => {
        const increment = Math.max(percentage - done, 0);
        done += increment;
        progress.report({ message, increment });
      };
      return new Promise((resolve) => tasks.set(token, { report, end: () => resolve(undefined) }));
    });
  }

  connection.on('window/workDoneProgress/create', () => null);
  connection.on('$/progress', ({ token, value }) => {
    if (value.kind === 'begin') {
      begin(token, value);
    } else if (value.kind === 'report') {
      tasks.get(token)?.report(value);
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

module.exports = { showProgress };
