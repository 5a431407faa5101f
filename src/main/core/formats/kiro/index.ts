import type { Line } from '../../text/markdown';
import { linesOf, specFormat, type Claim, type Spec } from '../cited/claims';
import { listItemsOf, numbered, sectionsOf, splitAt, textOf, type Section } from '../cited/sections';
import type { SourceFile } from '../format';

const SPEC = /(?:^|\/)\.kiro\/specs\/(.*\/)?([^/]+)\/(requirements|bugfix)\.md$/;
/** A word in any language, or none, then a number: `Requirement 2: Title`, `要件2`, `2. Title`. */
const NUMBERED = /^[^\p{L}\d]*(\p{L}[\p{L} -]{0,30}?)?[ -]?(\d+(?:\.\d+)*)(?![\d\p{L}])[\s:：.–—-]*(.*)$/u;
const CRITERIA = /^Acceptance Criteria\b[^.]{0,20}$/i;

/** See docs/in-place.md. */
export const kiro = specFormat(
  'kiro',
  SPEC,
  specIn,
  '### Requirement 1", with a numbered list under "#### Acceptance Criteria',
);

function specIn(file: SourceFile): Spec {
  const [, above = '', id = '', name] = SPEC.exec(file.path) ?? [];
  const lines = linesOf(file);
  const requirements = name === 'bugfix' ? [] : requirementsIn(lines);
  return {
    key: file.path.replace(/\/requirements\.md$|\.md$/, ''),
    id,
    kind: 'feature',
    usual: /\bSHALL\b/,
    status: /(?:^|\/)[._]?archived?\//i.test(above) ? 'archived' : undefined,
    claims: requirements.length > 0 ? requirements : numberedLinesIn(lines),
  };
}

const labelOf = ({ title }: Pick<Section, 'title'>) => NUMBERED.exec(title)?.[1]?.trim() ?? '';

function requirementsIn(lines: readonly Line[]): Claim[] {
  const isEnglish = (section: Pick<Section, 'title'>) => /^req(?:uirement)?$/i.test(labelOf(section));
  const sections = sectionsOf(lines, (title) => NUMBERED.test(title));
  const hasEnglish = sections.some(isEnglish);
  const kept = sections.filter(
    (section) =>
      isEnglish(section) ||
      splitAt(section.lines, CRITERIA).after !== undefined ||
      (!hasEnglish && listItemsOf(section.lines).some(({ number }) => number)),
  );
  const [usual] = (hasEnglish ? kept.filter(isEnglish) : kept).map(labelOf);
  // "NFR 1" beside "Requirement 1" keeps its word, or their criteria would share numbers.
  return kept.map((section) => {
    const label = labelOf(section);
    return requirementOf(
      section,
      isEnglish(section) || label === usual || !label ? '' : `${label.replaceAll(' ', '-')}-`,
    );
  });
}

function requirementOf({ title: heading, line, lines }: Section, prefix: string): Claim {
  const [, , number = '', title] = NUMBERED.exec(heading) ?? [];
  const { after } = splitAt(lines, CRITERIA);
  const items = listItemsOf(after ?? lines);
  const counted = items.filter((item) => item.number);
  const parts = numbered(counted.length > 0 || !after ? counted : items).map((item): Claim => ({
    id: prefix + (item.number.startsWith(`${number}.`) ? item.number : `${number}.${item.number}`),
    kind: 'criterion',
    text: item.text,
    line: item.line,
  }));
  const story = lines.filter((own) => own.number < (parts[0]?.line ?? Infinity) && !own.heading);
  return { id: prefix + number, kind: 'requirement', title, text: textOf(story), line, parts };
}

/** A bugfix spells out each number. What it lists as current behaviour is the defect, which no test should prove. */
function numberedLinesIn(lines: readonly Line[]): Claim[] {
  const defects = sectionsOf(lines, (title) => /^Current Behaviou?r|\(Defect\)/i.test(title));
  const isDefect = new Set(defects.flatMap((section) => section.lines.map(({ number }) => number)));
  return listItemsOf(lines).flatMap(({ number: id, text, line }) =>
    id?.includes('.')
      ? { id, kind: 'criterion', text, line, status: isDefect.has(line) ? 'defect' : undefined }
      : [],
  );
}
