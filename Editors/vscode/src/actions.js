/** Offers the refactorings in the light bulb and the Refactor menu. */

const vscode = require('vscode');
const { ErrorCode, ResponseError } = require('./connection');
const { SWIFT_FILES, fromRange, toWorkspaceEdit } = require('./convert');
const { chooseMembers } = require('./members');
const { withoutLinks } = require('./messages');
const { askForName } = require('./naming');

/** @implements {vscode.CodeActionProvider} */
class Actions {
  /** @type {WeakMap<vscode.CodeAction, Lsp.CodeAction>} */
  #offers = new WeakMap();
  #connection;
  #diagnostics;

  /**
   * @param {import('./connection').Connection} connection
   * @param {import('./diagnostics').Diagnostics} diagnostics
   */
  constructor(connection, diagnostics) {
    this.#connection = connection;
    this.#diagnostics = diagnostics;
  }

  /** @returns {vscode.Disposable} */
  register() {
    const { QuickFix, Refactor, SourceFixAll } = vscode.CodeActionKind;
    return vscode.languages.registerCodeActionsProvider(SWIFT_FILES, this, {
      providedCodeActionKinds: [QuickFix, Refactor, SourceFixAll],
    });
  }

  /** @returns {vscode.Disposable} The command of the entry behind which the server folds what it does not recommend. */
  registerMore() {
    return vscode.commands.registerCommand('carve.more', (/** @type {Lsp.CodeAction[]} */ offers) =>
      this.#pick(offers),
    );
  }

  /** @param {Lsp.CodeAction[]} offers */
  async #pick(offers) {
    const items = offers.map((offer) => ({
      label: offer.title,
      detail: offer.disabled && `Refused: ${offer.disabled.reason}`,
      offer,
    }));
    const offer = (await vscode.window.showQuickPick(items, { title: 'More refactorings' }))?.offer;
    if (offer?.disabled) vscode.window.showWarningMessage(withoutLinks(`carve: ${offer.disabled.reason}`));
    if (!offer || offer.disabled) return;
    const { token } = new vscode.CancellationTokenSource();
    const { edit } = await this.resolveCodeAction(this.#action(offer, []), token);
    if (edit) await vscode.workspace.applyEdit(edit, { isRefactoring: true });
  }

  /**
   * @param {vscode.TextDocument} document
   * @param {vscode.Range} range
   * @param {vscode.CodeActionContext} context
   * @param {vscode.CancellationToken} token
   * @returns {Promise<vscode.CodeAction[]>}
   */
  async provideCodeActions(document, range, { diagnostics, only, triggerKind }, token) {
    const params = {
      textDocument: { uri: document.uri.toString() },
      range: fromRange(range),
      context: {
        diagnostics: this.#diagnostics.findings(document.uri, diagnostics),
        only: only && [only.value],
        triggerKind,
      },
    };
    /** @type {Lsp.CodeAction[] | null} */
    const offers = await this.#connection.query('textDocument/codeAction', params, token);
    return (offers ?? []).map((offer) => this.#action(offer, diagnostics));
  }

  /**
   * Asks for the members and the name here, and not in a command, so that the edit can be previewed too.
   * @param {vscode.CodeAction} action
   * @param {vscode.CancellationToken} token
   * @returns {Promise<vscode.CodeAction>}
   */
  async resolveCodeAction(action, token) {
    const offer = this.#offers.get(action);
    if (!offer?.data || offer.disabled) return action;
    const settings = vscode.workspace.getConfiguration('carve');
    try {
      const data =
        settings.get('chooseMembers') === true ? await this.#withChosenMembers(offer.data, token) : offer.data;
      if (!data) return action;
      /** @type {(name?: string) => Promise<Lsp.CodeAction>} */
      const resolve = (name) =>
        this.#connection.request('codeAction/resolve', { ...offer, data: { ...data, name } }, token);
      const { name } = data;
      const asks = name !== undefined && settings.get('askForName') === true;
      const resolved = await (asks ? askForName(offer.title.replace(/ to `.*$/, ''), name, resolve) : resolve(name));
      if (resolved?.edit) action.edit = toWorkspaceEdit(resolved.edit);
    } catch (error) {
      if (error instanceof ResponseError && error.code === ErrorCode.cancelled) return action;
      vscode.window.showErrorMessage(withoutLinks(`carve: ${error instanceof Error ? error.message : error}`));
    }
    return action;
  }

  /**
   * @param {Lsp.ActionData} data
   * @param {vscode.CancellationToken} token
   * @returns {Promise<Lsp.ActionData | undefined>} Nothing if the user gives up.
   */
  async #withChosenMembers(data, token) {
    if (!data.members) return data;
    const chosen = await chooseMembers(data.members, (members) =>
      this.#connection.request('carve/members', { data: { ...data, members, name: null } }, token),
    );
    return chosen && { ...data, members: chosen.members, name: chosen.choice.name ?? undefined };
  }

  /**
   * @param {Lsp.CodeAction} offer
   * @param {readonly vscode.Diagnostic[]} shown
   * @returns {vscode.CodeAction}
   */
  #action(offer, shown) {
    // The menu greys a disabled action out, and shows its reason nowhere.
    const title = offer.disabled ? `${offer.title}: ${offer.disabled.reason}` : offer.title;
    const action = new vscode.CodeAction(title, vscode.CodeActionKind.Empty.append(offer.kind));
    action.disabled = offer.disabled;
    action.command = offer.command;
    if (offer.edit) action.edit = toWorkspaceEdit(offer.edit);
    action.diagnostics = shown.filter(({ message }) => offer.diagnostics?.some((cured) => cured.message === message));
    this.#offers.set(action, offer);
    return action;
  }
}

module.exports = { Actions };
