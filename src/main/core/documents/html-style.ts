import type { Document } from './model';
import { COLOURS, TONES } from './palette';

const { text, muted, heading, rule, strongRule, shade, paper } = COLOURS;

const TONE_RULES = Object.entries(TONES)
  .map(([tone, { ink, tint, solid }]) => `.${tone} { --ink: ${ink}; --tint: ${tint}; --solid: ${solid}; }`)
  .join('\n');

const BLOCK_RULES = `
* { box-sizing: border-box; }
html { color: ${text}; background: ${paper}; font: 14px/1.5 Inter, system-ui, -apple-system, 'Segoe UI', Roboto, Arial, sans-serif; font-variant-ligatures: none; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { margin: 0; overflow-wrap: anywhere; }
h1, h2, h3, h4 { color: ${heading}; font-weight: 600; line-height: 1.3; break-after: avoid; break-inside: avoid; }
h1 { margin: 0 0 .2em; font-size: 2.3rem; line-height: 1.15; letter-spacing: -.01em; }
h2 { margin: 1.7em 0 .7em; padding-bottom: .3em; border-bottom: 1.5px solid ${heading}; font-size: 1.5rem; }
h3 { margin: 1.9em 0 .6em; font-size: 1.15rem; }
h4 { margin: 1.3em 0 .4em; font-size: 1rem; }
p, ul, ol, pre, blockquote { margin: 0 0 .65rem; }
ul, ol { padding-left: 1.9em; }
li > * { margin-bottom: .3rem; }
strong, th { font-weight: 600; }
code, pre { font: .9em/1.5 'JetBrains Mono', ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace; font-variant-ligatures: none; }
pre { padding: .6rem .8rem; background: ${shade}; white-space: pre-wrap; tab-size: 4; }
blockquote { padding-left: 1rem; border-left: 3px solid ${rule}; }
table { width: 100%; margin: .8rem 0 1rem; border-collapse: collapse; table-layout: fixed; font-size: .88rem; line-height: 1.4; }
th, td { padding: .4rem .5rem; border-bottom: 1px solid ${rule}; text-align: left; vertical-align: top; }
thead { background: ${shade}; color: ${muted}; break-inside: avoid; break-after: avoid; }
tr, figure, .verdict, .form, .signatures { break-inside: avoid; }
figure { margin: 1.2rem 0; }
figure img { display: block; max-width: 100%; max-height: 34rem; margin-bottom: .4rem; border: 1px solid ${rule}; }
s, .muted, .subtitle, figcaption, footer, .blank { color: ${muted}; }
figcaption, footer, .blank { font-size: .85rem; }
.logo { display: block; max-width: 227px; max-height: 48px; margin-bottom: 1.2rem; }
.subtitle { margin-bottom: 1.4rem; font-size: 1.2rem; }
.lead-in { break-after: avoid; }
.label { margin: 0 0 .4rem; color: ${muted}; font-size: .88rem; font-weight: 600; }
.toned { color: var(--ink); font-weight: 600; }
.badged { display: flex; gap: 1rem; align-items: baseline; justify-content: space-between; }
.badge { flex: none; max-width: 40%; padding: .2em .8em; border-radius: 1em; background: var(--tint); color: var(--ink); font-size: .82rem; }
.warning p { margin-bottom: 1.6rem; padding: .35rem .8rem; background: var(--tint); color: var(--ink); font-size: .85rem; font-weight: 600; text-align: center; }
.verdict { margin: 1rem 0; padding: 1rem 1.3rem .5rem; border-left: 5px solid var(--solid); background: var(--tint); }
.verdict .label { margin: 0; color: var(--ink); }
.verdict .title { margin-bottom: .3rem; color: var(--ink); font-size: 1.7rem; font-weight: 600; line-height: 1.3; }
.form { margin: 1rem 0; padding: 1rem 1.3rem; border: 1px solid ${strongRule}; }
.form ul { display: flex; flex-wrap: wrap; gap: .3rem 2rem; margin: 0; padding: 0; list-style: none; }
.form li::before { content: ''; display: inline-block; width: 1em; height: 1em; margin-right: .55em; border: 1px solid ${text}; vertical-align: -.14em; }
.blank { display: flex; gap: .6em; margin: 1.3rem 0 0; }
.blank::after { content: ''; flex: 1 0 30%; border-bottom: 1px solid ${strongRule}; }
.facts { font-size: .95rem; }
.facts th { width: 30%; padding-left: 0; color: ${muted}; font-weight: 400; }
.bar { display: flex; gap: 2px; height: 1.3rem; margin-bottom: .7rem; }
.bar:empty { background: ${shade}; }
.bar span, .legend li::before { background: var(--solid); }
.legend { display: grid; grid-template-columns: repeat(3, auto); gap: .3rem 1rem; margin: 0; padding: 0; list-style: none; font-size: .95rem; }
.legend li::before { content: ''; display: inline-block; width: .8em; height: .8em; margin-right: .5em; border-radius: 2px; }
.signatures { display: grid; grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr)); gap: 2rem; margin: 1.4rem 0; }
.signatures > div { display: flex; flex-direction: column; }
.signatures .details { flex: 1; margin: 0; }
.signatures .blank { margin-top: 1.8rem; }`;

const screenRules = (landscape: boolean) => `
@media screen {
  .sheet { padding: 20px; background: ${paper}; }
  footer { margin-top: 2.5rem; padding-top: .6rem; border-top: 1px solid ${rule}; }
  .cover { margin-bottom: 3rem; }
}
@media screen and (min-width: 600px) {
  html { background: #e9eaee; }
  body { padding: clamp(10px, 2.5vw, 32px); }
  .sheet { max-width: ${landscape ? 1160 : 860}px; margin: auto; padding: clamp(24px, 5vw, 56px) clamp(24px, 6vw, 68px); box-shadow: 0 1px 6px rgb(20 22 30 / 18%); }
}
@media screen and (max-width: 760px) { html { font-size: 12px; } table { font-size: .85rem; } }`;

/**
 * A browser repeats only a table's head and foot on every page, so the printed sheet is laid out as a table.
 * One that does not know margin boxes leaves out the page numbers.
 */
const printRules = (size: string) => `
@page { size: ${size}; margin: 14mm 18mm; @bottom-right { content: counter(page) ' / ' counter(pages); color: ${muted}; font: 8pt Inter, Arial, sans-serif; } }
@media print {
  html { font-size: 9.5pt; }
  .sheet { display: table; width: 100%; table-layout: fixed; }
  .warning { display: table-header-group; break-inside: avoid; }
  footer { display: table-footer-group; break-inside: avoid; }
  footer p { margin: 1rem 0 0; }
  .cover + *, .new-page { margin-top: 0; break-before: page; }
}`;

export const styleOf = ({ paper: size, landscape = false }: Document): string =>
  [TONE_RULES, BLOCK_RULES, screenRules(landscape), printRules(landscape ? `${size} landscape` : size)].join(
    '',
  );
