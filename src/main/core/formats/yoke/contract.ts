/** The acceptance contract of yoke before version 4, in which each claim names its own sensors. */
import { unique } from '../../collections';
import { listed } from '../../phrases';
import { codeSpans, itemsOf, partsOf, under } from '../../text/blocks';
import { listAt, textAt } from '../../text/fields';
import { joinLines, plainText, type Line } from '../../text/markdown';
import { parseYaml } from '../../text/yaml';
import { sensorCheck } from './binding';
import type { Task } from './criteria';
import { titleAfterId } from './document';
import type { Found } from './problems';
import { quotingCommands, type Sensor } from './sensors';

export function readContract({ node, root, document, sensorOf }: Task, found: Found): void {
  const { lines, requirements } = document;
  const inline = registryIn(lines, node.file);
  const reported = new Set<string>();
  const claims = [
    ...scenariosIn(lines),
    ...validatedIn(lines),
    ...requirements.map(({ id, text, line }) => {
      const [body = '', named = ''] = text.split(/\bSensors?:(?![^]*\bSensors?:)/);
      return {
        kind: 'criterion',
        id,
        title: plainText(body),
        body: body.trim(),
        line,
        sensors: codeSpans(named),
      };
    }),
  ];
  for (const { kind, sensors, ...given } of claims) {
    const claim = found.within(node, 'criterion', kind, given);
    const lost = unique(sensors).filter((id) => {
      const sensor = inline.get(id) ?? sensorOf(id);
      if (!sensor || sensor.fault) return true;
      sensorCheck(claim, id, sensor, root, found);
      return false;
    });
    if (lost.length === 0 || !claim.live) continue;
    claim.openBecause = `${claim.id} names ${listed(lost)}, for which there is no sound sensor file.`;
    if (lost.some((id) => !reported.has(id))) found.report('yoke-sensor', claim, claim.openBecause);
    for (const id of lost) reported.add(id);
  }
}

const scenariosIn = (lines: Line[]) =>
  partsOf(lines, /^Scenario \d+/).map((part) => {
    const body = joinLines(part.lines);
    const sensors = /^\**Sensors?:(.*)$/m.exec(body)?.[1]?.match(/[\w.-]+/g) ?? [];
    const id = `Scenario-${/\d+/.exec(part.title)?.[0] ?? ''}`;
    return { kind: 'scenario', id, title: titleAfterId(part), body, line: part.line, sensors };
  });

/** "Validation" follows its criterion at the same level, or lies under it. */
function validatedIn(lines: Line[]) {
  const parts = partsOf(lines, /^(?:Criterion FR-\d+|Validation$)/);
  return parts.flatMap((part, at) => {
    const id = /FR-\d+/.exec(part.title)?.[0];
    const next = parts[at + 1];
    const items = itemsOf(next?.title === 'Validation' ? next.lines : []);
    const sensors = items.flatMap(({ text }) => /^\*\*`?([\w.-]+)`?\*\*/.exec(text)?.[1] ?? []);
    const body = [joinLines(part.lines), ...items.map(({ text }) => `- ${text}`)].join('\n');
    return id ? { kind: 'criterion', id, title: titleAfterId(part), body, line: part.line, sensors } : [];
  });
}

function registryIn(lines: Line[], file: string): Map<string, Sensor> {
  const yaml = joinLines(
    under(lines, /^sensors registry$/i).filter(({ language }) => language !== undefined),
  );
  const parsed = parseYaml(quotingCommands(yaml));
  return new Map(
    listAt(parsed.ok ? parsed.fields : {}, 'sensors').flatMap((item) => {
      const [id, command] = [textAt(item, 'id'), textAt(item, 'command')];
      return id && command ? [[id, { file, command, rubric: '', remarks: [] }]] : [];
    }),
  );
}
