/** Finds the `carve` to run, and the arguments for it. */

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const vscode = require('vscode');

/**
 * A path from the settings. One that an untrusted workspace has set does not count.
 * @param {string} key
 * @returns {string | undefined}
 */
function configuredPath(key) {
  const configuration = vscode.workspace.getConfiguration('carve');
  const value = vscode.workspace.isTrusted ? configuration.get(key) : configuration.inspect(key)?.globalValue;
  if (typeof value !== 'string' || value === '') return undefined;
  if (value.startsWith('~/')) return path.join(os.homedir(), value.slice(2));
  const folder = vscode.workspace.isTrusted ? vscode.workspace.workspaceFolders?.[0]?.uri.fsPath : undefined;
  return path.resolve(folder ?? os.homedir(), value);
}

/**
 * @param {string} file
 * @returns {boolean}
 */
function isExecutable(file) {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/** @returns {{ file: string, args: string[] } | { problem: string }} */
function findServer() {
  const recording = configuredPath('recordTo');
  const args = recording ? ['lsp', '--record', recording] : ['lsp'];
  const name = vscode.workspace.getConfiguration('carve').get('path');
  const chosen = name === 'carve' ? undefined : configuredPath('path');
  if (chosen) {
    return isExecutable(chosen)
      ? { file: chosen, args }
      : { problem: `The setting carve.path names no program: ${chosen}.` };
  }
  // A relative folder in the PATH could lie in the workspace. An editor started from the Dock has a short PATH.
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  const file = [...folders, path.join(os.homedir(), '.local', 'bin')]
    .map((folder) => path.join(folder, 'carve'))
    .find(isExecutable);
  return file ? { file, args } : { problem: 'The carve program is not on the PATH.' };
}

module.exports = { findServer };
