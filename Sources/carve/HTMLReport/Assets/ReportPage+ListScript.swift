extension ReportPage {
    /// The ranking, and the controls that sort and filter it.
    static let listScript = #"""
        const filter = /** @type {HTMLInputElement} */ (byId('filter'));
        const onlyMassive = /** @type {HTMLInputElement} */ (byId('massive'));
        const order = /** @type {HTMLSelectElement} */ (byId('order'));
        const theme = /** @type {HTMLSelectElement} */ (byId('theme'));

        /** @type {Map<string, (controller: Controller) => string | number>} */
        const orders = new Map();
        orders.set('size', ({ lines }) => lines);
        orders.set('lines of the plan', ({ steps }) => linesOf(steps));
        orders.set('retain cycles', ({ cycles }) => cycles.length);
        orders.set('name', ({ name }) => name);
        orders.set('path', ({ place }) => place);
        for (const [job, label] of report.jobs.entries()) orders.set(`${label} lines`, ({ jobs }) => jobs[job]);

        /** @type {(controller: Controller, rank: number) => HTMLElement} */
        function entryOf(controller, rank) {
          const { name, place, lines, steps, features, cycles } = controller;
          const shares = sharesOf(controller);
          const notes = [...(cycles.length > 0 ? [counting(cycles.length, 'retain cycle')] : []), ...features.map((feature) => feature.name)];
          const blocks = shares.map(({ job, count, text }) =>
            html('span', { class: `job${job}`, title: text, style: `width: ${(100 * count) / report.controllers[0].lines}%` }),
          );
          const summary = html('summary', {}, [
            html('span', { class: 'rank quiet number' }, [String(rank)]),
            html('span', { class: 'who' }, [html('b', {}, breakable(name)), html('span', { class: 'quiet' }, breakable(place))]),
            html('span', { class: 'shares' }, [
              html('span', { class: 'bar', role: 'img', 'aria-label': shares.map(({ text }) => text).join(', ') }, blocks),
              html('span', { class: 'topics quiet' }, [notes.join(', ')]),
            ]),
            html('span', { class: isMassive(controller) ? 'size number massive' : 'size number' }, [counting(lines, 'line')]),
            html('span', { class: 'best quiet number' }, [steps.length > 0 ? `plan −${linesOf(steps)}` : '']),
          ]);
          const entry = html('details', {}, [summary]);
          // Hundreds of pictures and tables would be slow to make, and most are never opened.
          entry.addEventListener('toggle', () => entry.append(detailsOf(controller)), { once: true });
          return entry;
        }

        const entries = report.controllers.map((controller, index) => ({
          controller,
          element: entryOf(controller, index + 1),
          text: [controller.name, controller.place, ...controller.members.map(({ name }) => name)].join('\n').toLowerCase(),
        }));

        function showList() {
          const words = filter.value.toLowerCase().split(/\s+/);
          const key = orders.get(order.value) ?? (() => 0);
          const shown = entries
            .filter(({ controller }) => !onlyMassive.checked || isMassive(controller))
            .filter(({ text }) => words.every((word) => text.includes(word)))
            .sort((left, right) => compare(key(left.controller), key(right.controller)));
          byId('controllers').replaceChildren(...shown.map(({ element }) => element));
          byId('count').textContent = `${shown.length.toLocaleString('en')} of ${counting(entries.length, 'controller')}`;
        }

        function showTheme() {
          document.documentElement.dataset.theme = theme.value;
        }

        const massive = report.controllers.filter(isMassive);
        document.title = `${report.project}: carve report`;
        byId('title').textContent = `The view controllers of ${report.project}`;
        byId('totals').textContent = `${counting(linesOf(report.controllers), 'code line')} in \
        ${counting(entries.length, 'controller')}. Massive, from ${counting(report.massiveLines, 'line')}: \
        ${counting(massive.length, 'controller')} with ${counting(linesOf(massive), 'line')}.`;
        byId('legend').append(...report.jobs.map((_, job) => jobLabel(job)), jobLabel(FEATURE, 'features'));
        order.append(...[...orders.keys()].map((label) => html('option', {}, [label])));
        for (const control of [filter, onlyMassive, order]) control.addEventListener('input', showList);
        theme.addEventListener('input', showTheme);
        showTheme();
        showList();
        """#
}
