import Semantics

extension ReportPage {
    /// Draws which members belong together. Each thing has a row, so no label covers another at any size.
    static let pictureScript = #"""
        /**
         * @typedef {{ label: string, isName: boolean, note: string, description: string, members: Member[] }} Row
         * @typedef {{ from: number, to: number, weight: number }} Arc
         */

        const LAYOUT = { width: 560, row: 24, arcs: 110, bars: 350, barWidth: 150, labelLength: 30 };

        /**
         * @param {Row} row
         * @param {number} y
         * @param {number} scale Pixels for a line.
         * @returns {SVGElement}
         */
        function drawRow({ label, isName, note, description, members }, y, scale) {
          let x = LAYOUT.bars;
          const blocks = report.jobs.map((_, job) => {
            const width = linesOf(members.filter((member) => member.job === job)) * scale;
            x += width;
            return svg('rect', { class: `job${job}`, x: x - width, y: y - 6, width, height: 12 });
          });
          return svg('g', { class: 'row', role: 'option', tabindex: -1, 'aria-label': description }, [
            svg('title', {}, [description]),
            svg('rect', { class: 'band', x: LAYOUT.arcs - 8, y: y - 11, width: LAYOUT.width - LAYOUT.arcs + 7, height: 22, rx: 4 }),
            svg('circle', { cx: LAYOUT.arcs, cy: y, r: 3.5 }),
            svg('text', { class: isName ? 'name' : 'leftover', x: LAYOUT.arcs + 10, y }, [shortened(label, LAYOUT.labelLength)]),
            ...blocks,
            svg('text', { class: 'note', x: x + 6, y }, [note]),
          ]);
        }

        /**
         * Rows joined by arcs. It is one stop for the tab key, and the arrow keys choose a row.
         * @param {string} title
         * @param {Row[]} rows
         * @param {Arc[]} arcs
         * @param {(index: number) => void} [onChoose]
         * @returns {SVGElement}
         */
        function drawArcs(title, rows, arcs, onChoose) {
          /** @type {(index: number) => number} */
          const middle = (index) => (index + 0.5) * LAYOUT.row;
          const scale = LAYOUT.barWidth / rows.reduce((most, row) => Math.max(most, linesOf(row.members)), 1);
          const heaviest = arcs.reduce((most, arc) => Math.max(most, arc.weight), 4);
          const curves = arcs.map(({ from, to, weight }) => {
            const [top, bottom] = [middle(Math.min(from, to)), middle(Math.max(from, to))];
            const reach = (LAYOUT.arcs - 8) * (Math.abs(to - from) / Math.max(rows.length - 1, 6)) ** 0.7;
            const d = `M${LAYOUT.arcs} ${top}A${reach} ${(bottom - top) / 2} 0 0 0 ${LAYOUT.arcs} ${bottom}`;
            return svg('path', { d, 'stroke-width': 0.5 + (3.5 * weight) / heaviest });
          });
          const drawn = rows.map((row, index) => drawRow(row, middle(index), scale));

          /** @param {number} chosen */
          function choose(chosen) {
            const near = new Set(arcs.flatMap(({ from, to }) => (from === chosen ? [to] : to === chosen ? [from] : [])));
            for (const [index, { from, to }] of arcs.entries()) {
              curves[index].classList.toggle('lit', from === chosen || to === chosen);
            }
            for (const [index, row] of drawn.entries()) {
              fill(row, { 'aria-selected': String(index === chosen), tabindex: index === chosen ? 0 : -1 }, []);
              row.classList.toggle('lit', near.has(index));
            }
            onChoose?.(chosen);
          }
          for (const [index, row] of drawn.entries()) {
            row.addEventListener('click', () => choose(index));
            row.addEventListener('keydown', (event) => {
              const target = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: rows.length - 1 }[event.key];
              if (target === undefined) return;
              event.preventDefault();
              if (!drawn[target]) return;
              choose(target);
              drawn[target].focus();
            });
          }
          choose(0);
          const viewBox = `0 0 ${LAYOUT.width} ${rows.length * LAYOUT.row}`;
          return svg('svg', { viewBox, role: 'listbox', 'aria-label': title }, [
            svg('g', { 'aria-hidden': 'true' }, curves),
            svg('g', {}, drawn),
          ]);
        }

        /**
         * The uses between different rows.
         * @param {Controller} controller
         * @param {number[][]} rows The members of each.
         * @returns {Arc[]}
         */
        function arcsBetween({ uses }, rows) {
          const rowOf = new Map(rows.flatMap((members, row) => members.map((member) => [member, row])));
          /** @type {Map<number, Arc>} */
          const arcs = new Map();
          for (const [user, used] of uses) {
            const [from, to] = [rowOf.get(user), rowOf.get(used)];
            if (from === undefined || to === undefined || from === to) continue;
            const key = Math.min(from, to) * rows.length + Math.max(from, to);
            arcs.set(key, { from, to, weight: (arcs.get(key)?.weight ?? 0) + 1 });
          }
          return [...arcs.values()];
        }

        /** @type {(controller: Controller, group: Group) => SVGElement} */
        function drawGroup(controller, group) {
          const rows = group.members.map((index) => {
            const member = controller.members[index];
            const used = controller.uses.filter(([user]) => user === index).map(([, other]) => controller.members[other].name);
            const uses = used.length > 0 ? `; uses ${used.join(', ')}` : '';
            const description = `${member.name}: ${counting(member.lines, 'line')}, ${report.jobs[member.job]}${uses}`;
            return { label: member.name, isName: true, note: String(member.lines), description, members: [member] };
          });
          return drawArcs('Members of the group', rows, arcsBetween(controller, group.members.map((index) => [index])));
        }

        /** @type {(controller: Controller) => HTMLElement} The groups, and beside them the members of the chosen one. */
        function drawPicture(controller) {
          const [caption, inside] = [html('figcaption'), html('div')];
          const rows = controller.groups.map(({ name, isLeftover, members: indices }) => {
            const members = indices.map((index) => controller.members[index]);
            const description = `${name}: ${counting(members.length, 'member')}, ${counting(linesOf(members), 'line')}`;
            return { label: name, isName: !isLeftover, note: String(linesOf(members)), description, members };
          });
          const arcs = arcsBetween(controller, controller.groups.map((group) => group.members));
          const groups = drawArcs('Groups', rows, arcs, (index) => {
            caption.textContent = rows[index].description;
            inside.replaceChildren(drawGroup(controller, controller.groups[index]));
          });
          return html('div', { class: 'picture' }, [
            html('figure', {}, [html('figcaption', {}, ['Features, then other groups by their most used member']), groups]),
            html('figure', {}, [caption, inside]),
          ]);
        }
        """#
}
