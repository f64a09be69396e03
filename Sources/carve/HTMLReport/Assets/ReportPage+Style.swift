extension ReportPage {
    /// The page's looks. The colours of the responsibilities stay apart for colour-blind readers.
    static let style = #"""
        :root {
          color-scheme: light dark;
          --page: light-dark(#fff, #15171b);
          --panel: light-dark(#f4f5f7, #20232a);
          --rule: light-dark(#dcdfe4, #353a44);
          --text: light-dark(#1b1e23, #e6e8ec);
          --quiet: light-dark(#5a616c, #a0a7b3);
          --accent: light-dark(#0b5fd0, #7db4ff);
          --chosen: light-dark(#e0ecfd, #22344f);
          --warning: light-dark(#b3261e, #ff9a8f);
          --mono: ui-monospace, Menlo, Consolas, monospace;
        }
        :root[data-theme="light"] { color-scheme: light; }
        :root[data-theme="dark"] { color-scheme: dark; }
        .job0 { --job: light-dark(#0072b2, #56b4e9); }
        .job1 { --job: #e69f00; }
        .job2 { --job: light-dark(#009e73, #1fb88c); }
        .job3 { --job: #cc79a7; }
        .job4 { --job: light-dark(#aab0ba, #636b78); }
        .job5 { --job: light-dark(#d55e00, #f0853d); }

        * { box-sizing: border-box; }
        body {
          max-width: 76rem; margin: 0 auto; padding: 1.5rem 1rem 4rem;
          background: var(--page); color: var(--text); font: 14px/1.45 system-ui, sans-serif;
        }
        h1 { margin: 0; font-size: 1.5rem; overflow-wrap: anywhere; }
        h2 { margin: 1.4rem 0 0; font-size: 1rem; }
        p { margin: 0.3rem 0 0.6rem; }
        input, select, button { font: inherit; color: inherit; }
        select, button, input[type="search"] {
          padding: 0.25rem 0.5rem; border: 1px solid var(--rule); border-radius: 5px; background: var(--panel);
        }
        input[type="search"] { width: 16rem; }
        button { cursor: pointer; }
        :focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
        search, .caption { display: flex; flex-wrap: wrap; gap: 0.5rem 1.5rem; align-items: center; margin-top: 1rem; }
        .caption { justify-content: space-between; border-bottom: 1px solid var(--rule); }
        .quiet { color: var(--quiet); }
        .name, code { font-family: var(--mono); font-size: 12px; }
        .number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
        .massive { color: var(--warning); font-weight: 600; }
        .job { margin-right: 1rem; display: inline-block; white-space: nowrap; }
        .swatch { display: inline-block; width: 0.7em; height: 0.7em; margin-right: 0.4em; border-radius: 2px; }
        .swatch, .bar span { background: var(--job); print-color-adjust: exact; forced-color-adjust: none; }

        details { border-bottom: 1px solid var(--rule); }
        summary {
          display: grid; grid-template-columns: 0.6rem 2rem minmax(0, 5fr) minmax(0, 6fr) 6rem 7.5rem;
          gap: 0 0.7rem; align-items: center; padding: 0.4rem 0.5rem; cursor: pointer;
        }
        summary::-webkit-details-marker { display: none; }
        summary::before { content: "▸" / ""; color: var(--quiet); }
        summary:hover, [open] > summary { background: var(--panel); }
        [open] > summary::before { content: "▾" / ""; }
        .who > * { display: block; overflow-wrap: break-word; }
        .who > .quiet { font-size: 12px; }
        .bar { display: flex; height: 14px; }
        .bar .job5 { box-shadow: inset -1px 0 var(--page); }
        .topics { display: block; overflow: hidden; font-size: 12px; text-overflow: ellipsis; white-space: nowrap; }
        .inside { padding: 0.5rem 0.5rem 1.5rem 1.8rem; }

        .steps { margin: 0; padding: 0; list-style: none; }
        .steps li { display: grid; grid-template-columns: 5.5rem minmax(0, 1fr); gap: 0.1rem 0.8rem; margin-bottom: 0.5rem; }
        .command { grid-column: 2; display: flex; gap: 0.5rem; align-items: start; }
        .command code {
          flex: 1; padding: 0.25rem 0.5rem; border-radius: 5px; background: var(--panel);
          min-width: 0; white-space: pre-wrap; overflow-wrap: break-word;
        }
        .command button { width: 5rem; padding: 0.15rem; font-size: 12px; }

        .picture { display: grid; align-items: start; grid-template-columns: repeat(auto-fit, minmax(min(100%, 30rem), 1fr)); gap: 1rem; }
        figure { margin: 0; padding: 0.5rem; border: 1px solid var(--rule); border-radius: 6px; }
        figcaption { margin-bottom: 0.4rem; font-weight: 600; overflow-wrap: anywhere; }
        svg { display: block; width: 100%; max-width: 40rem; }
        path { fill: none; stroke: var(--quiet); opacity: 0.3; }
        path.lit { stroke: var(--accent); opacity: 0.9; }
        text { fill: var(--text); font-size: 12px; dominant-baseline: central; }
        text.note, text.leftover, circle { fill: var(--quiet); }
        rect { fill: var(--job); }
        .band { fill: transparent; }
        .row { cursor: pointer; outline: none; }
        .row:hover .band { fill: var(--panel); }
        .row[aria-selected="true"] .band { fill: var(--chosen); }
        .row:focus-visible .band { stroke: var(--accent); stroke-width: 2; }
        .row.lit circle, .row[aria-selected="true"] circle { fill: var(--accent); }

        .plan { max-width: 52rem; margin: 0.5rem 0; }
        .plan rect { fill: var(--panel); stroke: var(--quiet); }
        .plan .type rect { fill: var(--chosen); stroke: var(--accent); }
        .plan path { opacity: 1; }
        .plan .back { stroke: var(--accent); stroke-dasharray: 4 3; }

        table { width: 100%; border-spacing: 0; }
        th, td { padding: 0.2rem 0.6rem; border-bottom: 1px solid var(--rule); }
        td.name { min-width: 10rem; }
        th { position: sticky; top: 0; background: var(--page); white-space: nowrap; }
        th:not(.number) { text-align: left; }
        th button { padding: 0.2rem 0; border: 0; background: none; }
        [aria-sort="ascending"] button::after { content: " ↑" / ""; }
        [aria-sort="descending"] button::after { content: " ↓" / ""; }

        @media (max-width: 46rem) {
          summary { grid-template-columns: 0.6rem 2rem minmax(0, 1fr) 6rem; }
          .shares { grid-area: 2 / 3 / 3 / 5; }
          .members { overflow-x: auto; }
          .best { display: none; }
          .inside { padding-left: 0.5rem; }
        }
        """#
}
