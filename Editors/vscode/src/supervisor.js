/** Keeps one server running, and tells the user when it cannot. */

const vscode = require('vscode');
const { findServer } = require('./binary');
const { withoutLinks } = require('./messages');
const { Session } = require('./session');

/** More crashes than this within the period, and restarting is left to the user. */
const CRASH_LIMIT = 4;
const CRASH_PERIOD_MS = 3 * 60 * 1000;

class Supervisor {
  /** @type {Session | undefined} */
  #session;
  /** @type {number[]} */
  #crashTimes = [];
  /** Restarts wait for one another, so that no two servers run. */
  #queue = Promise.resolve();
  #manual;
  #log;

  /**
   * @param {import('./manual').Manual} manual
   * @param {vscode.LogOutputChannel} log
   */
  constructor(manual, log) {
    this.#manual = manual;
    this.#log = log;
  }

  /** @returns {Promise<void>} */
  restart() {
    this.#crashTimes = [];
    this.#queue = this.stop().then(() => this.#start());
    return this.#queue;
  }

  /** @returns {Promise<void>} */
  stop() {
    this.#queue = this.#queue.then(() => {
      const session = this.#session;
      this.#session = undefined;
      return session?.stop();
    });
    return this.#queue;
  }

  #start() {
    const server = findServer();
    if ('problem' in server) {
      this.#report(`${server.problem} Install it with Editors/install from carve's repository, or set carve.path.`, {
        'How to Install': () => this.#manual.show('installing'),
        'Open Settings': () => vscode.commands.executeCommand('workbench.action.openSettings', 'carve.path'),
        'Try Again': () => this.restart(),
      });
      return;
    }
    const session = new Session(server, this.#manual, this.#log);
    this.#session = session;
    session.ended.then((cause) => {
      if (this.#session === session) this.#recover(cause);
    });
  }

  /** @param {string} cause */
  #recover(cause) {
    this.#session = undefined;
    this.#crashTimes = [...this.#crashTimes, Date.now()].filter((time) => Date.now() - time < CRASH_PERIOD_MS);
    if (this.#crashTimes.length > CRASH_LIMIT) {
      this.#report(`carve keeps stopping (${cause}), and is not started again.`, {
        'Show Log': () => this.#log.show(),
        Restart: () => this.restart(),
      });
      return;
    }
    this.#log.warn(`carve stopped (${cause})`);
    this.#start();
  }

  /**
   * @param {string} problem
   * @param {Record<string, () => unknown>} buttons
   */
  async #report(problem, buttons) {
    this.#log.error(problem);
    const choice = await vscode.window.showErrorMessage(withoutLinks(problem), ...Object.keys(buttons));
    if (choice) buttons[choice]();
  }
}

module.exports = { Supervisor };
