extension ReportPage {
    /// What an opened controller shows.
    static let detailsScript = #"""
        /** @type {(command: string) => HTMLElement} */
        function commandLine(command) {
          const code = html('code', {}, [command]);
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

        /** @type {(controller: Controller) => HTMLElement[]} */
        function stepList({ steps, slim }) {
          if (slim === null) return [html('p', { class: 'quiet' }, ['No step is safe and worth taking.'])];
          /** @type {(gain: string, title: (Node | string)[], command: string) => HTMLElement} */
          const item = (gain, title, command) =>
            html('li', {}, [html('b', { class: 'number' }, [gain]), html('span', {}, title), commandLine(command)]);
          const items = steps.map(({ title, lines, command }) => {
            const pieces = title.split('`').map((piece, index) => (index % 2 ? html('span', { class: 'name' }, [piece]) : piece));
            return item(`−${counting(lines, 'line')}`, pieces, command);
          });
          const advice = `Each is measured alone, so they may overlap. Run the commands in the folder ${report.project}; \
        --dry-run shows the diff. A step moves lines, so write the report anew after one.`;
          return [
            html('p', { class: 'quiet' }, [advice]),
            html('ul', { class: 'steps scroll' }, [item('All', ['Take every step that is worth it, in one edit'], slim), ...items]),
          ];
        }

        /** @type {(controller: Controller) => HTMLElement} */
        function detailsOf(controller) {
          const shares = controller.jobs.flatMap((lines, job) => (lines > 0 ? [jobLabel(job, `${report.jobs[job]} ${lines}`)] : []));
          const parts = [html('p', {}, shares), html('h2', {}, ['Steps']), ...stepList(controller)];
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
