extension ReportPage {
    /// What an opened controller shows.
    static let detailsScript = #"""
        /** @type {(command: string) => HTMLElement} */
        function commandLine(command) {
          const code = html('code', {}, breakable(command));
          const button = html('button', { 'aria-live': 'polite' }, ['Copy']);
          button.addEventListener('click', async () => {
            try {
              await navigator.clipboard.writeText(command);
              button.textContent = 'Copied';
            } catch {
              // A page that is served without TLS has no clipboard.
              getSelection()?.selectAllChildren(code);
              button.textContent = 'Selected';
            }
          });
          button.addEventListener('blur', () => button.replaceChildren('Copy'));
          return html('div', { class: 'command' }, [code, button]);
        }

        /** @type {(gain: string, title: (Node | string)[], command: string) => HTMLElement} */
        const stepItem = (gain, title, command) =>
          html('li', {}, [html('b', { class: 'number' }, [gain]), html('span', {}, title), commandLine(command)]);

        /** @type {(step: Step) => string} What a reviewer has to follow between the two. */
        function costOf({ values, links, opened }) {
          /** @type {[string, string[]][]} */
          const parts = [['Is given', values], ['Links back to', links], ['Opens up', opened]];
          return parts.flatMap(([verb, names]) => (names.length > 0 ? [` ${verb} ${names.join(', ')}.`] : [])).join('');
        }

        /** @type {(controller: Controller) => (HTMLElement | SVGElement)[]} */
        function planOf(controller) {
          const { steps, slim } = controller;
          if (slim === null) return [html('p', { class: 'quiet' }, ['No step is safe and worth taking.'])];
          const items = steps.map((step, index) => {
            const pieces = step.title.split('`').map((piece, at) => (at % 2 ? html('span', { class: 'name' }, [piece]) : piece));
            const cost = html('span', { class: 'quiet' }, [costOf(step)]);
            return stepItem(`−${counting(step.lines, 'line')}`, [`${index + 1}. `, ...pieces, '.', cost], step.command);
          });
          const all = stepItem(`−${counting(linesOf(steps), 'line')}`, ['All, in one edit'], slim);
          const advice = `A solid line leads to what the controller uses, and a dashed one back. Run the commands in this order, in \
        the folder ${report.project}; --dry-run shows the diff.`;
          return [drawPlan(controller), html('p', { class: 'quiet' }, [advice]), html('ul', { class: 'steps' }, [all, ...items])];
        }

        /** @type {(controller: Controller) => HTMLElement[]} */
        function cyclesOf({ cycles }) {
          const items = cycles.map(({ holder, place, command }) =>
            stepItem('', [html('span', { class: 'name' }, [holder]), ` keeps the controller alive, at ${place}.`], command),
          );
          return items.length > 0 ? [html('h2', {}, [counting(items.length, 'retain cycle')]), html('ul', { class: 'steps' }, items)] : [];
        }

        /** @type {(controller: Controller) => HTMLElement} */
        function detailsOf(controller) {
          const shares = sharesOf(controller).map(({ job, text }) => jobLabel(job, text));
          const parts = [html('p', {}, shares), ...cyclesOf(controller), html('h2', {}, ['Plan']), ...planOf(controller)];
          if (controller.members.length > 0) {
            parts.push(
              html('h2', {}, ['What belongs together']),
              html('p', { class: 'quiet' }, ['Bars are code lines and arcs are uses. Choose a row to follow its arcs.']),
              drawPicture(controller),
              html('h2', {}, [counting(controller.members.length, 'member')]),
              memberTable(controller),
            );
          }
          return html('div', { class: 'inside' }, parts);
        }
        """#
}
