export const STYLE = `
:root { --ink: #1f2430; --faint: #5b6370; --line: #d9dde4; --paper: #fff; --ground: #f4f5f8; --yes: #2f7fd1; --no: #d55e00; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6e9ef; --faint: #a3abb9; --line: #39404d; --paper: #1d212a; --ground: #14171d; }
}
body { margin: 0; background: var(--ground); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 56rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; overflow-wrap: break-word; }
h1 { font-size: 1.7rem; margin: 0; }
h2 { font-size: 1.25rem; margin: 2rem 0 .4rem; }
h3 { font-size: 1.05rem; margin: .1rem 0 .3rem; }
p, ul { margin: .4rem 0; }
ul { padding-left: 1.3rem; }
li, .lines { white-space: pre-wrap; }
a { color: inherit; }
.faint, summary, th { color: var(--faint); }
.card, .totals div { background: var(--paper); border: 1px solid var(--line); border-radius: 8px; padding: .8rem 1rem; }
.card { margin: .7rem 0; break-inside: avoid; overflow-x: auto; }
.card.yes { border-left: 5px solid var(--yes); }
.card.no { border-left: 5px solid var(--no); }
.card.alert { border: 2px solid #c0392b; }
.card:target { outline: 2px solid var(--ink); }
.totals { display: flex; flex-wrap: wrap; gap: .7rem; margin: 1rem 0; }
.totals div { flex: 1 1 8rem; }
.totals b { display: block; font-size: 1.6rem; line-height: 1.2; }
.key { display: inline-block; width: .75em; height: .75em; border-radius: 2px; background: var(--yes); }
.key.no { background: var(--no); }
svg { display: block; width: 100%; min-width: 40rem; height: auto; font-family: inherit; font-size: 14px; }
svg .paper { fill: none; }
svg .ink { fill: var(--ink); }
svg .faint { fill: var(--faint); }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .3rem .5rem; text-align: left; vertical-align: top; }
td { border-top: 1px solid var(--line); }
th + th, td + td { text-align: right; font-variant-numeric: tabular-nums; }
summary { cursor: pointer; }
pre { margin: .4rem 0; font-size: .85rem; overflow-x: auto; }
`;
