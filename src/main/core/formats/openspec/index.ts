import type { Line } from '../../text/markdown';
import { linesOf, specFormat, type Claim, type Spec } from '../cited/claims';
import { sectionsOf, textOf, type Section } from '../cited/sections';
import type { SourceFile } from '../format';

const SPEC = /(?:^|\/)openspec\/(?:changes\/(?!archive\/)([^/]+)\/)?specs\/(.+)\/spec\.md$/;
const REQUIREMENT = /^Requirement\s*[:：]\s*/i;
const SCENARIO = /^Scenario\s*[:：]\s*/i;

/** See docs/in-place.md. */
export const openSpec = specFormat('openspec', SPEC, specIn, '### Requirement: Name');

function specIn(file: SourceFile): Spec {
  const [, change, id = ''] = SPEC.exec(file.path) ?? [];
  const all = linesOf(file);
  const gone = sectionsOf(all, (title) => /^(?:REMOVED|RENAMED) Requirements/i.test(title));
  const lines = without(all, gone);
  const requirements = sectionsOf(lines, (title) => REQUIREMENT.test(title));
  const claims = [...requirements.map(requirementOf), ...scenariosIn(without(lines, requirements), '')];
  return {
    key: file.path.replace(/\/spec\.md$/, ''),
    id: change ? `${change}/${id}` : id,
    kind: change ? 'change' : 'capability',
    status: change && 'proposed',
    claims: claims.sort((a, b) => a.line - b.line),
  };
}

function without(lines: readonly Line[], sections: readonly Section[]): Line[] {
  const inside = new Set(sections.flatMap((section) => section.lines));
  return lines.filter((line) => !inside.has(line));
}

const slugOf = (name: string) =>
  (
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['unnamed']
  ).join('-');

function requirementOf({ title: heading, line, lines }: Section): Claim {
  const title = heading.replace(REQUIREMENT, '');
  const id = slugOf(title);
  const parts = scenariosIn(lines, `${id}/`);
  const text = textOf(lines.filter(({ number }) => number < (parts[0]?.line ?? Infinity)));
  return { id, kind: 'requirement', title, text, line, parts };
}

const scenariosIn = (lines: readonly Line[], prefix: string): Claim[] =>
  sectionsOf(lines, (title) => SCENARIO.test(title)).map((section) => {
    const title = section.title.replace(SCENARIO, '');
    return {
      id: prefix + slugOf(title),
      kind: 'scenario',
      title,
      text: textOf(section.lines),
      line: section.line,
    };
  });
