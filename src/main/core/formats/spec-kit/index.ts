import type { Line } from '../../text/markdown';
import { linesOf, specFormat, titleOf, type Claim, type Spec } from '../cited/claims';
import { listItemsOf, numbered, sectionsOf, splitAt, textOf, type Section } from '../cited/sections';
import type { SourceFile } from '../format';
import { definitionsIn } from '../markdown-ids/definitions';

const SPEC = /(?:^|\/)(?<!(?:openspec|\.kiro)\/(?:.*\/)?)specs\/([^/]+)\/spec\.md$/;
const ID = '[A-Z]{1,5}(?:-[A-Z][A-Z\\d]*)?-\\d+(?:\\.\\d+)*[a-z]?';
const KINDS: Partial<Record<string, string>> = { FR: 'requirement', NFR: 'requirement', SC: 'outcome' };
const STORY = /^\W*User Story\s*(\d+[a-z]?)\b[\s:.–—-]*(.*)$/i;
const SCENARIOS = /^Acceptance (?:Scenarios|Criteria)\b[^.]{0,20}$/i;

/** See docs/in-place.md. */
export const specKit = specFormat('spec-kit', SPEC, specIn, '- **FR-001**: The till MUST …');

function specIn(file: SourceFile): Spec | undefined {
  const id = SPEC.exec(file.path)?.[1] ?? '';
  const lines = linesOf(file);
  const claims = [...storiesIn(lines), ...requirementsIn(lines)].sort((a, b) => a.line - b.line);
  // Other methods keep a spec.md in such a folder too.
  const isOwn = /^Feature Specification\b/i.test(titleOf(lines)) || (/^\d+-/.test(id) && claims.length > 0);
  if (!isOwn || /^id:\s*["']?SPEC-/m.test(file.text)) return undefined;
  return { key: file.path.replace(/\/spec\.md$/, ''), id, kind: 'feature', claims, usual: /^\W*Given\b/ };
}

const requirementsIn = (lines: readonly Line[]): Claim[] =>
  definitionsIn(lines, ID).flatMap((definition) => {
    const isOwnKind = /requirement|criteria|outcome/i.test(definition.under);
    const kind = KINDS[definition.id.split('-', 1)[0] ?? ''] ?? (isOwnKind ? 'requirement' : undefined);
    return kind ? { ...definition, kind } : [];
  });

function storiesIn(lines: readonly Line[]): Claim[] {
  const stories = sectionsOf(lines, (title) => STORY.test(title)).map(storyOf);
  // The first templates had one story, without a number.
  return stories.length > 0 ? stories : scenariosOf(splitAt(lines, SCENARIOS).after ?? [], 'AS-');
}

function storyOf({ title: heading, line, lines }: Section): Claim {
  const [, number = '', title = ''] = STORY.exec(heading) ?? [];
  const { before, after } = splitAt(lines, SCENARIOS);
  const parts = scenariosOf(after ?? [], `US${number}.`);
  return {
    id: `US${number}`,
    kind: 'story',
    // A new priority changes nothing that was proved.
    title: title.replace(/\s*\((?:Priority: *)?P\d\).*/i, ''),
    text: textOf(parts.length > 0 ? before : lines),
    line,
    parts,
  };
}

const scenariosOf = (lines: readonly Line[], prefix: string): Claim[] =>
  numbered(listItemsOf(lines).filter(({ text }) => !new RegExp(`^\\W*${ID}\\W*:`).test(text))).map(
    ({ number, text, line }) => ({ id: `${prefix}${number}`, kind: 'scenario', text, line }),
  );
