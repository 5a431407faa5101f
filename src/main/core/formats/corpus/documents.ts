import type { Fields } from '../../model/node';
import { conflictLine } from '../../text/conflict';
import { textAt } from '../../text/fields';
import { splitFrontMatter } from '../../text/front-matter';
import { plainText, scanLines, type Line } from '../../text/markdown';
import { withPlainSpaces } from '../../text/spaces';
import { parseYaml } from '../../text/yaml';
import { perFile } from '../criteria';
import type { SourceFile } from '../format';
import { criteriaIn, rowsWithoutId, spelt, type Written } from './syntax';

export interface Document {
  type: 'spec' | 'task' | 'review';
  file: SourceFile;
  id: string;
  title: string;
  fields: Fields;
  lines: Line[];
  criteria: Written[];
  damage?: { message: string; line: number };
}

const BY_PLACE = /(?:^|\/)\.agents\/specs\/[^/]+\.md$|\.swarm\.md$/;
const TYPED = /^type:\s*["']?(spec|task|review)["']?\s*(?:#.*)?$/im;
const ID_LINE = /^id:\s*["']?([^\s"']+)/im;
const PREFIXES = { spec: /./, task: /^TASK-/, review: /^REVIEW-/ };

/** Other tools write `type: spec` too, so a spec must also have a criterion. */
export const documentIn = perFile((file): Document | undefined => {
  const { path } = file;
  if (!BY_PLACE.test(path) && !TYPED.test(file.text.slice(0, 2048))) return undefined;
  const { text } = spelt(file);
  const head = splitFrontMatter(text);
  // A failed merge may hide where the fields end.
  const yaml = conflictLine(text) ? text : (head?.yaml ?? '');
  const type = (TYPED.exec(yaml)?.[1]?.toLowerCase() ?? (BY_PLACE.test(path) && 'spec')) as
    Document['type'] | false;
  if (!type) return undefined;

  const parsed = head && parseYaml(head.yaml, head.yamlLine);
  const fields = parsed?.ok ? parsed.fields : {};
  const lines = scanLines(withPlainSpaces(head?.body ?? text), head?.bodyLine);
  const criteria = type === 'spec' ? criteriaIn(lines) : [];
  const id =
    textAt(fields, 'id') ??
    ID_LINE.exec(yaml)?.[1] ??
    /([^/]+?)(?:\/spec)?(?:\.swarm|\.sol)?\.md$/.exec(path)?.[1] ??
    path;
  const isEmpty = type === 'spec' && criteria.length + rowsWithoutId(lines).length === 0;
  if (!PREFIXES[type].test(id) || isEmpty) return undefined;
  const title =
    textAt(fields, 'title') ?? plainText(lines.find(({ heading }) => heading)?.heading?.text ?? id);
  return {
    type,
    file,
    id,
    title,
    fields,
    lines,
    criteria,
    damage: parsed?.ok === false ? parsed : undefined,
  };
});

/** Refactors, migrations and rewrites must leave behaviour as it is. */
export const preservesBehaviour = ({ fields }: Document): boolean =>
  /^(?:refactor|migration|rewrite)/i.test(textAt(fields, 'kind', 'task-kind', 'lane') ?? '');
