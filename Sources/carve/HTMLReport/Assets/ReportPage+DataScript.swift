import Semantics

extension ReportPage {
    /// Reads what `ControllerProfile` wrote.
    static let dataScript = #"""
        /**
         * A `job` is an index into the report's `jobs`, and `uses` and a group's `members` hold indices into `members`.
         * @typedef {{ name: string, kind: string, lines: number, job: number, file: string, line: number }} Member
         * @typedef {{ name: string, isLeftover: boolean, members: number[] }} Group
         * @typedef {{ title: string, lines: number, command: string, destination: string, values: string[], links: string[],
         *   opened: string[] }} Step
         * @typedef {{ name: string, lines: number, otherLines: number }} Feature
         * @typedef {{ holder: string, place: string, command: string }} Cycle
         * @typedef {{ name: string, place: string, lines: number, jobs: number[], members: Member[],
         *   uses: [number, number][], groups: Group[], features: Feature[], cycles: Cycle[], steps: Step[],
         *   slim: string | null }} Controller
         */

        /** @type {{ project: string, massiveLines: number, jobs: string[], controllers: Controller[] }} */
        const report = JSON.parse(document.getElementById('data')?.textContent ?? '');

        /** @type {(controller: Controller) => boolean} */
        const isMassive = (controller) => controller.lines >= report.massiveLines;

        /** @type {(things: { lines: number }[]) => number} */
        const linesOf = (things) => things.reduce((sum, { lines }) => sum + lines, 0);

        /** The colour of the features, which follows those of the responsibilities. */
        const FEATURE = report.jobs.length;

        /** @type {(controller: Controller) => { job: number, count: number, text: string }[]} Features are named, and no part of the rest. */
        function sharesOf({ jobs, features }) {
          const other = jobs.length - 1;
          let left = jobs[other];
          const named = features.map(({ name, otherLines }) => {
            const count = Math.min(left, otherLines);
            left -= count;
            return { job: FEATURE, count, label: name };
          });
          const usual = jobs.map((count, job) => ({ job, count: job === other ? left : count, label: report.jobs[job] }));
          return [...usual.slice(0, other), ...named, usual[other]]
            .filter(({ count }) => count > 0)
            .map(({ job, count, label }) => ({ job, count, text: `${label} ${count}` }));
        }

        /** @type {(count: number, noun: string) => string} */
        const counting = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

        /** @type {(text: string, length: number) => string} */
        const shortened = (text, length) => ([...text].length > length ? `${[...text].slice(0, length - 1).join('')}…` : text);

        /** @type {(left: string | number, right: string | number) => number} Text from A, numbers from the largest. */
        const compare = (left, right) =>
          typeof left === 'string' ? left.localeCompare(String(right), 'en', { numeric: true }) : Number(right) - left;
        """#
}
