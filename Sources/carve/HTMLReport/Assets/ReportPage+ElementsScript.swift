extension ReportPage {
    /// Makes elements. A string only ever becomes a text node or the value of an attribute.
    static let elementsScript = #"""
        /** @typedef {Record<string, string | number>} Attributes */

        /**
         * @template {Element} Made
         * @param {Made} element
         * @param {Attributes} attributes
         * @param {(Node | string)[]} children
         * @returns {Made}
         */
        function fill(element, attributes, children) {
          for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
          for (const child of children) element.append(child);
          return element;
        }

        /** @type {(tag: string, attributes?: Attributes, children?: (Node | string)[]) => HTMLElement} */
        const html = (tag, attributes = {}, children = []) => fill(document.createElement(tag), attributes, children);

        /** @type {(tag: string, attributes?: Attributes, children?: (Node | string)[]) => SVGElement} */
        const svg = (tag, attributes = {}, children = []) =>
          fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

        /** @type {(id: string) => HTMLElement} */
        const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

        /** @type {(text: string) => (Node | string)[]} Text that wraps after a slash and between words, and not within them. */
        const breakable = (text) => text.split(/(?<=[/:.+])|(?<=[a-z])(?=[A-Z])/).flatMap((piece) => [piece, html('wbr')]);

        /** @type {(job: number, text?: string) => HTMLElement} A responsibility's colour and name. */
        const jobLabel = (job, text = report.jobs[job]) =>
          html('span', { class: 'job' }, [html('span', { class: `swatch job${job}` }), text]);
        """#
}
