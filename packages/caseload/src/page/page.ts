import { drawBars } from "@ebl/draw";
import { cellOf } from "../decide/format.ts";
import type { Group, GroupBlocker, Grouping, RefusalGroup, RuleGroup } from "../group/types.ts";
import { type Content, Html, html } from "./html.ts";
import { STYLE } from "./style.ts";

type Summary = Omit<Grouping, "match">;

const LISTED = { cases: 1000, errors: 20, bars: 40 };

const figure = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: 2 });
const cases = (count: number): string => `${figure(count)} ${count === 1 ? "case" : "cases"}`;
const share = (part: number, whole: number): string =>
  part > 0 && part < whole / 200 ? "under 1%" : `${Math.round((100 * part) / (whole || 1))}%`;
/** Only a word is given a capital, since a value such as `pH` or `x1` must stay as it is. */
const capital = (text: string): string =>
  text.replace(/^\p{Ll}(?=\p{Ll}*[ :])/u, (letter) => letter.toUpperCase());
const sizeOf = (groups: readonly Group[]): number => groups.reduce((sum, { size }) => sum + size, 0);
const list = (items: readonly Content[]): Html =>
  html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
const folded = (summary: string, content: Content): Html =>
  html`<details><summary>${summary}</summary>${content}</details>`;

function totals({ total, groups, errors, amountName }: Summary): Html {
  const granted = groups.filter((each) => each.holds);
  const refused = sizeOf(groups) - sizeOf(granted);
  const tile = (value: number, words: string): Html => html`<div><b>${figure(value)}</b>${words}</div>`;
  const sum = granted.reduce((all, { amount }) => all + (amount?.total ?? 0), 0);
  return html`<div class="totals">${[
    tile(total, "cases"),
    tile(sizeOf(granted), `granted, ${share(sizeOf(granted), total)}`),
    tile(refused, `refused, ${share(refused, total)}`),
    errors.length > 0 && tile(errors.length, "could not be decided"),
    amountName !== undefined && tile(sum, `${amountName} in total`),
  ]}</div>`;
}

function faults({ warnings, errors }: Summary): Content {
  const lines = [
    ...warnings.map(({ message }) => capital(message)),
    ...errors.slice(0, LISTED.errors).map((each) => `Case ${each.case} could not be decided: ${each.error}`),
    ...(errors.length > LISTED.errors ? [`And ${cases(errors.length - LISTED.errors)} more.`] : []),
  ];
  return (
    lines.length > 0 &&
    html`<section class="card alert"><h3>Check these before you rely on the figures</h3>${list(lines)}</section>`
  );
}

function chart({ groups, total }: Summary): Html {
  const bars = groups
    .slice(0, LISTED.bars)
    .sort((a, b) => Number(b.holds) - Number(a.holds))
    .map(({ number, holds, title, size }) => ({
      label: `${holds ? "Granted" : "Refused"}: ${title}`,
      value: size,
      note: `${figure(size)} (${share(size, total)}) · group ${number}`,
      kind: holds ? 0 : 1,
      target: `group-${number}`,
    }));
  return html`<h2>The groups</h2>
<p class="faint">Each bar is a group of cases that the rules <span class="key"></span> grant or <span class="key no"></span> refuse for the same reasons.
${groups.length > bars.length && `These are the largest ${bars.length}.`} Choose one to read about it.</p>
<div class="card">${new Html(drawBars(bars, "The number of cases in each group"))}</div>`;
}

function card(group: Group, total: number, body: Content, last?: Content): Html {
  const { number, holds, title, size, example } = group;
  const values = Object.entries(example.values).map(([name, value]) => `, ${name} ${cellOf(value)}`);
  const more = size > LISTED.cases && `, and ${figure(size - LISTED.cases)} more`;
  return html`<section class="card ${holds ? "yes" : "no"}" id="group-${number}">
<div class="faint">Group ${number} · ${cases(size)} ${holds ? "granted" : "refused"} · ${share(size, total)} of all</div>
<h3>${capital(title)}</h3>${body}
${folded(`An example: case ${example.case}${values.join("")}`, html`<p class="lines">${example.reasons?.join("\n").replace(/^ +/gm, "$&$&$&")}</p>`)}
${folded("The cases", html`<p>${group.cases.slice(0, LISTED.cases).join(", ")}${more}</p>`)}${last}</section>`;
}

function ruleCard(group: RuleGroup, { total, shared, amountName }: Summary): Html {
  const { words, amount, size, rule } = group;
  const range =
    amount && amount.least < amount.most && `, from ${figure(amount.least)} to ${figure(amount.most)}`;
  const sums =
    amount &&
    html`<p>${amountName}: ${figure(amount.total)} in total, ${figure(amount.total / size)} on average${range}.</p>`;
  const own = words.conditions.filter((each) => !shared.includes(each));
  const whole = html`<p>${capital(words.conclusion)}, if:</p>${list(words.conditions)}<pre>${rule}</pre>`;
  return card(
    group,
    total,
    [list(own.map(capital)), sums],
    folded("The whole rule, in words and in Prolog", whole),
  );
}

function refusalCard(group: RefusalGroup, { total }: Summary): Html {
  const counted = (title: string, blockers: readonly GroupBlocker[]): Content =>
    blockers.length > 0 &&
    html`<p class="faint">${title}</p>${list(blockers.map(({ message, count }) => html`${capital(message)} <span class="faint">(${cases(count)})</span>`))}`;
  const places = group.blockers.map(
    ({ goal, within, file, line }) => `${goal}${within ? `   in ${within}, ${file ?? "line"}:${line}` : ""}`,
  );
  return card(
    group,
    total,
    [counted("In detail:", group.details), counted("Some fail another condition too:", group.also)],
    folded("The conditions in Prolog", html`<pre>${places.join("\n")}</pre>`),
  );
}

function granted(summary: Summary): Content {
  const groups = summary.groups.filter((each) => each.holds);
  const shared = summary.shared.length > 0;
  return [
    groups.length > 0 && html`<h2>Granted</h2>`,
    shared &&
      html`<div class="card"><p>These are true of every granted case. Each group below adds its own conditions.</p>${list(summary.shared.map(capital))}</div>`,
    groups.map((each) => ruleCard(each, summary)),
  ];
}

function refused(summary: Summary): Content {
  const groups = summary.groups.filter((each) => !each.holds);
  const rows = summary.blockers.map(
    ({ message, count, alone }) =>
      html`<tr><td>${capital(message)}</td><td>${figure(count)}</td><td>${figure(alone)}</td></tr>`,
  );
  return (
    groups.length > 0 &&
    html`<h2>Refused</h2><p class="faint">A case can be refused for several reasons at once.</p>
<div class="card"><table><tr><th>Reason</th><th>Cases</th><th>With no other reason</th></tr>${rows}</table></div>
${groups.map((each) => refusalCard(each, summary))}`
  );
}

/** The groups as one HTML page for the owner of the rules. It has no scripts, and loads nothing. */
export function groupPage(grouping: Omit<Grouping, "match">, title?: string): string {
  const { goal, total, groups, opened } = grouping;
  const heading = title ?? `How ${cases(total)} ${total === 1 ? "was" : "were"} decided`;
  const names = (predicates: readonly string[]): string => predicates.join(", ") || "none";
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${heading}</title><style>${new Html(STYLE)}</style></head>
<body><main><h1>${heading}</h1>
${totals(grouping)}${faults(grouping)}${groups.length > 0 && chart(grouping)}${granted(grouping)}${refused(grouping)}
<h2>How this was made</h2>
<p class="faint">Each case was put to the rules as <code>${goal}</code>. “Granted” means that this holds. A word with a capital, such as Amount, stands for a value that differs from case to case.
The granted cases were told apart by looking inside these predicates: ${names(opened.rules)}. For the refusals they are: ${names(opened.refusals)}.</p>
</main></body></html>
`.source;
}
