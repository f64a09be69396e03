extension ReportPage {
    /// Draws a controller before and after its plan: a box for each type, as high as its lines, and the links between them.
    static let planScript = #"""
        const PLAN = { width: 720, box: 200, after: 250, types: 520, height: 200, least: 40, gap: 8, labelLength: 26 };

        /** @type {(x: number, y: number, height: number, style: string, title: string, note: string) => SVGElement} */
        function drawBox(x, y, height, style, title, note) {
          return svg('g', { class: style }, [
            svg('title', {}, [`${title}: ${note}`]),
            svg('rect', { x, y, width: PLAN.box - 1, height, rx: 5 }),
            svg('text', { class: 'name', x: x + 7, y: y + 13 }, [shortened(title, PLAN.labelLength)]),
            svg('text', { class: 'note', x: x + 7, y: y + 28 }, [note]),
          ]);
        }

        /** @type {(controller: Controller) => SVGElement} */
        function drawPlan({ name, lines, steps }) {
          const top = 22;
          /** @type {(count: number) => number} */
          const heightOf = (count) => Math.max(PLAN.least, (PLAN.height * count) / lines);
          const left = lines - linesOf(steps);
          const parts = [
            svg('text', { class: 'note', x: 0, y: 8 }, ['Before']),
            svg('text', { class: 'note', x: PLAN.after, y: 8 }, ['After']),
            drawBox(0.5, top, heightOf(lines), 'controller', name, counting(lines, 'line')),
            drawBox(PLAN.after, top, heightOf(left), 'controller', name, counting(left, 'line')),
          ];
          /** @type {Map<string, Step[]>} Later steps can add to the type of an earlier one. */
          const types = new Map();
          for (const step of steps) types.set(step.destination, [...(types.get(step.destination) ?? []), step]);
          let y = top;
          for (const [index, [type, own]] of [...types].entries()) {
            const height = heightOf(linesOf(own));
            const links = new Set(own.flatMap((step) => step.links)).size;
            const [x, from, to] = [PLAN.after + PLAN.box - 1, top + (heightOf(left) * (index + 0.5)) / types.size, y + PLAN.least / 2];
            /** @type {(shift: number) => string} */
            const curve = (shift) => `M${x} ${from + shift}C${x + 35} ${from + shift} ${PLAN.types - 35} ${to + shift} ${PLAN.types} ${to + shift}`;
            parts.push(svg('path', { class: 'holds', d: curve(0) }));
            if (links > 0) parts.push(svg('path', { class: 'back', d: curve(5) }));
            const note = `takes ${counting(linesOf(own), 'line')}${links > 0 ? `, ${counting(links, 'link')} back` : ''}`;
            parts.push(drawBox(PLAN.types, y, height, 'type', type, note));
            y += height + PLAN.gap;
          }
          const label = `${name} goes from ${lines} lines to ${left}, beside ${[...types.keys()].join(', ')}`;
          return svg('svg', { class: 'plan', viewBox: `0 0 ${PLAN.width} ${Math.max(y, top + PLAN.height + 1)}`, role: 'img', 'aria-label': label }, parts);
        }
        """#
}
