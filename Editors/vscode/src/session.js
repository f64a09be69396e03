/** One run of the server, from its start to its exit. */

const { spawn } = require('node:child_process');
const vscode = require('vscode');
const { Actions } = require('./actions');
const { Connection } = require('./connection');
const { Diagnostics } = require('./diagnostics');
const { showHovers } = require('./hover');
const { showLenses } = require('./lenses');
const { showMessages } = require('./messages');
const { showProgress } = require('./progress');
const { describeFolders, serverSettings, synchronize } = require('./workspace');

const STOP_TIMEOUT_MS = 2000;

const CAPABILITIES = {
  workspace: {
    codeLens: { refreshSupport: true },
    configuration: true,
    workspaceFolders: true,
    workspaceEdit: { documentChanges: true, resourceOperations: ['create'] },
  },
  textDocument: {
    publishDiagnostics: { relatedInformation: true, dataSupport: true },
    hover: { contentFormat: ['markdown'] },
    codeAction: {
      codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix', 'refactor'] } },
      dataSupport: true,
      disabledSupport: true,
      resolveSupport: { properties: ['edit'] },
    },
  },
  window: { workDoneProgress: true },
  experimental: { carveShowActionsCommand: true, carveMoreCommand: true },
};

class Session {
  /** @type {vscode.Disposable[]} */
  #subscriptions = [];
  #isOver = false;
  #child;
  #connection;

  /**
   * @param {{ file: string, args: string[] }} server
   * @param {import('./manual').Manual} manual
   * @param {vscode.LogOutputChannel} log
   */
  constructor({ file, args }, manual, log) {
    log.info(`Starting ${file}`);
    const child = spawn(file, args);
    this.#child = child;
    this.#connection = new Connection(child, (error) => {
      log.error(`${file} does not speak the protocol: ${error}`);
      child.kill();
    });
    child.stderr.on('data', (/** @type {Buffer} */ chunk) => log.error(chunk.toString().trimEnd()));
    /** @type {Promise<string>} How the server ended. */
    this.ended = new Promise((resolve) => {
      child.on('error', (error) => resolve(error.message));
      child.on('exit', (code, signal) => resolve(signal ? `signal ${signal}` : `exit code ${code}`));
    }).finally(() => this.#cleanUp());
    this.#initialize(manual, log).catch((error) => {
      log.error(`${error}`);
      child.kill();
    });
  }

  /** Asks the server to exit, and ends it if it does not. */
  async stop() {
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), STOP_TIMEOUT_MS);
    await this.#connection.request('shutdown').catch(() => {});
    this.#connection.notify('exit');
    await this.ended;
    clearTimeout(timer);
  }

  /**
   * @param {import('./manual').Manual} manual
   * @param {vscode.LogOutputChannel} log
   */
  async #initialize(manual, log) {
    const connection = this.#connection;
    const diagnostics = new Diagnostics(connection, manual);
    this.#subscriptions.push(diagnostics, showProgress(connection, log));
    showMessages(connection, log);
    connection.on('workspace/configuration', () => [serverSettings()]);
    const { serverInfo } = await connection.request('initialize', {
      processId: process.pid,
      clientInfo: { name: 'VS Code' },
      workspaceFolders: describeFolders(vscode.workspace.workspaceFolders),
      capabilities: CAPABILITIES,
    });
    if (this.#isOver) return;
    log.info(`carve ${serverInfo.version} is running`);
    connection.notify('initialized', {});
    const actions = new Actions(connection, diagnostics);
    this.#subscriptions.push(...synchronize(connection), actions.register(), actions.registerMore());
    this.#subscriptions.push(showHovers(connection), ...showLenses(connection));
  }

  #cleanUp() {
    this.#isOver = true;
    this.#connection.close();
    for (const subscription of this.#subscriptions.splice(0)) subscription.dispose();
  }
}

module.exports = { Session };
