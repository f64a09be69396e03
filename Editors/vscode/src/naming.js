/** Asks for a new name until the server accepts one. */

const vscode = require('vscode');
const { ErrorCode, ResponseError } = require('./connection');
const { withoutLinks } = require('./messages');

/**
 * @template Result
 * @param {string} title
 * @param {string} suggestion
 * @param {(name: string) => Promise<Result>} attempt Fails with `invalidParams` for a name that cannot be had.
 * @returns {Promise<Result | undefined>} Nothing if the user gives up.
 */
function askForName(title, suggestion, attempt) {
  const box = vscode.window.createInputBox();
  box.title = title;
  box.prompt = 'The name of the new type or function';
  box.value = suggestion;
  box.ignoreFocusOut = true;
  /** @type {Promise<Result | undefined>} */
  const outcome = new Promise((resolve, reject) => {
    box.onDidHide(() => resolve(undefined));
    box.onDidChangeValue(() => {
      box.validationMessage = undefined;
    });
    box.onDidAccept(async () => {
      if (box.busy) return;
      box.busy = true;
      try {
        resolve(await attempt(box.value.trim()));
      } catch (error) {
        const isBadName = error instanceof ResponseError && error.code === ErrorCode.invalidParams;
        if (isBadName) box.validationMessage = withoutLinks(error.message);
        else reject(error);
      }
      box.busy = false;
    });
  });
  box.show();
  return outcome.finally(() => box.dispose());
}

module.exports = { askForName };
