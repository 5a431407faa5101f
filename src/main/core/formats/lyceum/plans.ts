import { isTypeOfUnit } from '../../lyceum/steps';
import type { TraceNode } from '../../model/node';
import { oneLine, partsOf } from '../../text/blocks';
import { listAt, textAt, textsAt, wordAt } from '../../text/fields';
import { splitFrontMatter } from '../../text/front-matter';
import { joinLines, scanLines } from '../../text/markdown';
import { lineOfField, parseYaml } from '../../text/yaml';
import { folderOf } from '../criteria';
import type { SourceFile } from '../format';
import type { LyceumEvent } from './events';
import type { Found } from './problems';
import { spelt } from './spelling';

export const UNIT = 'unit';

/** `log` is absent where the project has no events at all. */
export function readPlan(file: SourceFile, root: string, log: LyceumEvent[] | undefined, found: Found) {
  const { path } = file;
  const head = headOf(file);
  if (head.why !== undefined) {
    found.unreadable({ file: path, line: head.line }, head.why, 'Restore the fields that Lyceum wrote.');
    return undefined;
  }

  const { source, fields, type, lineOf } = head;
  const id = textAt(fields, 'id') ?? path.replace(/^.*\/|\.md$/g, '');
  const events = log?.filter(({ unit }) => unit === id) ?? [];
  const claimsClosed = wordAt(fields, 'status') === 'closed';
  const title = textAt(fields, 'title') ?? id;
  const claims = ['acs', 'acs-partial'].map((field) => textsAt(fields, field));
  const unit = found.node('record', UNIT, {
    key: root + id,
    id,
    title,
    file: path,
    line: 1,
    status: wordAt(fields, 'status'),
    // Closed on its own word, where the log knows the unit and has no such event, is not closed.
    live: !claimsClosed || (events.length > 0 && !events.some((event) => event.type === 'close')),
    body: source.body,
    wording: JSON.stringify([type, title, claims, textAt(fields, 'benchmark'), intentOf(source.body)]),
    fields,
    source,
  });
  if (events.length > 0)
    for (const [field, message] of bypasses(unit, events))
      found.report('lyceum-bypass', { ...unit, line: lineOf(field) }, message);

  const benchmark = type === 'refactor' && unit.live && textAt(fields, 'benchmark');
  if (benchmark) {
    const command = { text: benchmark, folder: folderOf(root), file: path };
    found.checkOf(unit, 'benchmark', benchmark, { command, criteria: {} }, lineOf('benchmark'));
  }
  return { unit, lineOf };
}

function headOf(file: SourceFile) {
  const source = splitFrontMatter(spelt(file).text);
  if (!source) return { line: 1, why: 'it has no front matter' };
  const parsed = parseYaml(source.yaml, source.yamlLine);
  if (!parsed.ok) return { line: parsed.line, why: parsed.message };
  const lineOf = (field: string) => lineOfField(source.yaml, [field], source.yamlLine);
  const type = wordAt(parsed.fields, 'type') ?? '';
  return isTypeOfUnit(type)
    ? { source, fields: parsed.fields, type, lineOf }
    : { line: lineOf('type'), why: 'its type is not feat, bug, refactor, chore, doc or test' };
}

/** Progress and Log are bookkeeping. */
function intentOf(body: string): string {
  const lines = scanLines(body);
  const diary = partsOf(lines, /^(?:progress|log)$/i);
  const skipped = new Set(diary.flatMap((part) => [part.line, ...part.lines.map(({ number }) => number)]));
  return oneLine(joinLines(lines.filter(({ number }) => !skipped.has(number))));
}

function* bypasses({ id, fields }: TraceNode, events: LyceumEvent[]): Iterable<[field: string, string]> {
  const latest = (field: 'unit_type' | 'branch' | 'status') => events.findLast((one) => one[field])?.[field];
  const logged = { type: latest('unit_type'), branch: latest('branch'), status: latest('status') };
  for (const [field, value] of Object.entries(logged))
    if (value && (field === 'branch' ? textAt : wordAt)(fields, field) !== value)
      yield [
        field,
        `The ${field} of ${id} is ${textAt(fields, field) ?? 'blank'}, but its events say ${value}.`,
      ];

  // Until something is approved or cleared, a unit stays at the gate that it was put at.
  const last = events.findLast(({ type }) => type !== 'amend' && type !== 'bypass');
  const gate = wordAt(fields, 'gate');
  if (last?.gate && ['add', 'gate-reopen'].includes(last.type) && gate !== last.gate)
    yield ['gate', `The gate of ${id} is ${gate ?? 'blank'}, but its events say ${last.gate}.`];

  for (const approved of listAt(fields, 'approvals').flatMap((item) => wordAt(item, 'gate') ?? []))
    if (!events.some((event) => event.type === 'approve' && event.gate === approved))
      yield ['approvals', `${id} lists an approval of ${approved} that no event records.`];
}
