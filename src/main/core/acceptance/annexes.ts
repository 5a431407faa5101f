/** The annexes of a contract document, as Markdown. They are a part of it, though no test can cite them. */
import type { SourceFile } from '../formats/format';
import { ANNEX } from '../formats/renar/parse/clause-marks';
import { stemOf } from '../formats/renar/paths';
import type { TraceNode } from '../model/node';
import { partsOf } from '../text/blocks';
import { asText, listAt, textAt } from '../text/fields';
import { splitFrontMatter } from '../text/front-matter';
import { joinLines, type Line } from '../text/markdown';

export function annexesIn(lines: readonly Line[]): string[] {
  const parts = partsOf(lines, ANNEX);
  return parts
    .filter(({ line }) => !parts.some((outer) => outer.lines.some(({ number }) => number === line)))
    .map(({ title, lines: own }) => `## ${title}\n\n${joinLines(own)}`);
}

const ANNEX_FILE = /^[-_. ]+(?:annex|appendix|приложение)/iu;

/** Those that its front matter lists, and those in files that are named after it, such as `TZ-2026-001-annex-A.md`. */
export function annexesApart({ id, file, fields }: TraceNode, sources: readonly SourceFile[]): string[] {
  const listed = listAt(fields, 'annexes').map((annex) => {
    const names = ['name', 'version', 'document-ref'].flatMap((key) => textAt(annex, key) ?? []);
    return `## ${asText(annex) ?? names.join(', ')}`;
  });
  const folder = file.slice(0, file.lastIndexOf('/') + 1);
  const files = sources.filter(
    ({ path }) =>
      path.startsWith(folder) &&
      stemOf(path).startsWith(id) &&
      ANNEX_FILE.test(stemOf(path).slice(id.length)),
  );
  const texts = files.map(({ path, text }) => {
    const body = (splitFrontMatter(text)?.body ?? text).trim();
    return body.startsWith('#') ? body : `## ${stemOf(path)}\n\n${body}`;
  });
  return [...listed, ...texts];
}
