/** Lets the user choose the members that a refactoring moves, in a list with checkboxes. */

const vscode = require('vscode');

/**
 * @param {Lsp.Member} member
 * @param {Lsp.MemberChoice} choice
 * @param {boolean} isChosen
 * @returns {vscode.QuickPickItem}
 */
function itemFor(member, choice, isChosen) {
  const blocker = choice.blockers.find((each) => each.member === member.name) ?? member.blockers[0];
  const notes = [
    `${member.lines} ${member.lines === 1 ? 'line' : 'lines'}`,
    !isChosen && choice.moved?.includes(member.name) ? 'comes along' : '',
    choice.forwarded?.includes(member.name) ? 'leaves a forwarder' : '',
    blocker ? `${isChosen ? 'cannot move' : 'stays'}: it ${blocker.cause}` : '',
  ];
  const item = { label: member.name, description: notes.filter(Boolean).join(' · ') };
  return isChosen && blocker ? { ...item, detail: blocker.wayOut } : item;
}

/**
 * @param {string[]} suggestion
 * @param {(members: string[]) => Promise<Lsp.MemberChoice>} weigh Tells what a choice would do.
 * @returns {Promise<{ members: string[], choice: Lsp.MemberChoice } | undefined>} Nothing if the user gives up.
 */
async function chooseMembers(suggestion, weigh) {
  let shown = { members: suggestion, choice: await weigh(suggestion) };
  const names = [...new Set([...suggestion, ...shown.choice.members.map(({ name }) => name)])];
  const picker = vscode.window.createQuickPick();
  picker.canSelectMany = true;
  picker.keepScrollPosition = true;
  picker.ignoreFocusOut = true;
  picker.placeholder = 'Check the members that move';

  const checked = () => names.filter((name) => picker.selectedItems.some(({ label }) => label === name));
  /** @type {(members: string[]) => boolean} */
  const isShown = (members) => members.join() === shown.members.join();
  const show = () => {
    const { members, choice } = shown;
    const active = picker.activeItems[0]?.label;
    const items = names.flatMap((name) => {
      const member = choice.members.find((each) => each.name === name);
      return member ? [itemFor(member, choice, members.includes(name))] : [];
    });
    const reason = choice.blockers.length > 0 ? 'Some of these cannot move' : choice.refusal;
    picker.title = reason ?? choice.title.replaceAll('`', '');
    picker.items = items;
    picker.selectedItems = items.filter(({ label }) => members.includes(label));
    picker.activeItems = items.filter(({ label }) => label === active);
  };

  /** @type {Promise<typeof shown | undefined>} */
  const outcome = new Promise((resolve, reject) => {
    picker.onDidHide(() => resolve(undefined));
    picker.onDidChangeSelection(async () => {
      const members = checked();
      if (members.length === 0 || isShown(members)) return;
      try {
        const choice = await weigh(members);
        // The user may have checked another meanwhile.
        if (members.join() !== checked().join()) return;
        shown = { members, choice };
        show();
      } catch (error) {
        reject(error);
      }
    });
    picker.onDidAccept(() => {
      if (isShown(checked()) && !shown.choice.refusal) resolve(shown);
    });
  });
  show();
  picker.show();
  return outcome.finally(() => picker.dispose());
}

module.exports = { chooseMembers };
