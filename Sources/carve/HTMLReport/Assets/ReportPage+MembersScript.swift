import Semantics

extension ReportPage {
    /// The table of a controller's members, which any column sorts.
    static let membersScript = #"""
        /** @type {(controller: Controller) => HTMLElement} */
        function memberTable({ members, groups }) {
          const groupOf = new Map(groups.flatMap((group) => group.members.map((index) => [members[index], group.name])));
          /** @type {{ title: string, style: string, key: (member: Member) => string | number, cell?: (member: Member) => Node }[]} */
          const columns = [
            { title: 'Member', style: 'name', key: ({ name }) => name },
            { title: 'Lines', style: 'number', key: ({ lines }) => lines },
            { title: 'Responsibility', style: '', key: ({ job }) => report.jobs[job], cell: ({ job }) => jobLabel(job) },
            { title: 'Kind', style: '', key: ({ kind }) => kind },
            { title: 'Group', style: 'name', key: (member) => groupOf.get(member) ?? '' },
            { title: 'Place', style: 'name quiet', key: ({ file, line }) => `${file}:${line}` },
          ];
          const rows = members.map((member) => {
            const cells = columns.map(({ style, key, cell }) => html('td', { class: style }, cell ? [cell(member)] : breakable(`${key(member)}`)));
            return { member, element: html('tr', {}, cells) };
          });
          const body = html('tbody');
          const heads = columns.map(({ title, style }, index) => {
            const button = html('button', {}, [title]);
            button.addEventListener('click', () => sortBy(index));
            return html('th', { scope: 'col', class: style === 'number' ? style : '' }, [button]);
          });

          /** @param {number} index The column. To sort by it again turns the order round. */
          function sortBy(index) {
            const { key, style } = columns[index];
            const [usual, opposite] = style === 'number' ? ['descending', 'ascending'] : ['ascending', 'descending'];
            const isTurned = heads[index].getAttribute('aria-sort') === usual;
            for (const head of heads) head.removeAttribute('aria-sort');
            heads[index].setAttribute('aria-sort', isTurned ? opposite : usual);
            rows.sort((left, right) => compare(key(left.member), key(right.member)) * (isTurned ? -1 : 1));
            for (const { element } of rows) body.append(element);
          }
          sortBy(1);
          const table = html('table', {}, [html('thead', {}, [html('tr', {}, heads)]), body]);
          return html('div', { class: 'members' }, [table]);
        }
        """#
}
