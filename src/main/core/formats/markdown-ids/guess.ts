import { groupBy, naturalOrder, unique } from '../../collections';
import { isBorrowed } from '../../testing/test-files';
import type { Line } from '../../text/markdown';
import { linesOf, titleOf } from '../cited/claims';
import { indentOf } from '../cited/sections';
import type { SourceFile } from '../format';
import { definitionsIn, type Definition } from './definitions';
import { isMarkdown } from '.';
import { patternOf, type IdSetting } from './settings';

const ANY_ID = '\\p{Lu}{1,8}(?:[-_]\\p{Lu}{1,12})?[-_.]?\\d{1,4}(?:\\.\\d+)*[a-z]?';
const NOT_REQUIREMENTS =
  /(?:^|\/)(?:change ?log|changes|history|news|release[-_ ]?notes|releases|security|todo|tasks|roadmap|backlog|licen[cs]e|adrs?|decisions|\.github|\.kiro|\.specify|openspec|templates?)(?:[-_.][^/]*)?(?:\/|$)/i;
/** Standards, advisories, tickets, tasks and tests are numbered in the same way. */
const OTHER_THING =
  /^(?:UTF|UCS|SHA|MD|AES|RSA|CRC|TLS|SSL|HTTP|IPV|ISO|IEC|IEEE|RFC|PEP|ES|ECMA|CVE|CWE|GHSA|CP|WCAG|GPL|ADR|GH|PR|ISSUE|BUG|TASK|TODO|TC|TEST|CHK|RISK|STEP|V|T|Q|P|H)(?![\p{L}])/u;
const USUAL = /(?:^|[-_])(?:REQ|N?FR|SRS|SYS|SWR|SSR|[BSU]R|AC|HLR|LLR|ТР|ФТ)(?![\p{L}])/u;
const ABOUT_REQUIREMENTS = /requirement|specification|criteria|\b(?:srs|prd|specs?)\b|требовани/i;
const BINDS = /\b(?:shall|must)\b|долж(?:ен|н)/i;

/** An indented line may be an example of what others write. */
const isFlush = (line: Line) => indentOf(line) < 4;

const maskOf = ({ id }: Definition) => id.replace(/\d.*/, '#');

/** Two signs out of three: a usual prefix, a text about requirements, and sentences that bind. */
function areRequirements(mask: string, definitions: Definition[], heading: string): boolean {
  const distinct = unique(definitions.map(({ id }) => id)).length;
  const binding = definitions.filter(({ title = '', text }) => BINDS.test(`${title} ${text}`));
  const signs = [
    USUAL.test(mask),
    ABOUT_REQUIREMENTS.test(`${heading} ${definitions[0]?.under ?? ''}`),
    binding.length * 2 >= definitions.length,
  ].filter(Boolean).length;
  return (
    !OTHER_THING.test(mask) &&
    distinct >= Math.max(2, definitions.length * 0.8) &&
    (signs >= 2 || (mask.startsWith('REQ') && definitions.length >= 3))
  );
}

/** `count` is how many requirements the setting would read, and `example` is one of their ids. */
export function guessIdSettings(
  files: readonly SourceFile[],
): (IdSetting & { count: number; example: string })[] {
  const guesses = files
    .filter(({ path }) => isMarkdown(path) && !isBorrowed(path) && !NOT_REQUIREMENTS.test(path))
    .sort((a, b) => naturalOrder(a.path, b.path))
    .flatMap((file) => {
      const lines = linesOf(file);
      const heading = `${file.path} ${titleOf(lines)}`;
      const ids = [...groupBy(definitionsIn(lines.filter(isFlush), ANY_ID), maskOf)]
        .flatMap(([mask, definitions]) => (areRequirements(mask, definitions, heading) ? mask : []))
        .sort();
      return ids.length > 0 ? { path: file.path, ids, read: definitionsIn(lines, patternOf(ids)) } : [];
    });
  return [...groupBy(guesses, ({ ids }) => ids.join()).values()]
    .map((alike) => ({
      files: alike.map(({ path }) => asGlob(path)),
      ids: unique(alike.flatMap(({ ids }) => ids)),
      count: alike.reduce((sum, { read }) => sum + read.length, 0),
      example: alike[0]?.read[0]?.id ?? '',
    }))
    .sort((a, b) => b.count - a.count);
}

/** Not with backslashes, which the settings take for those of a Windows path. */
const asGlob = (path: string) => path.replace(/[()[\]{}*!]/g, '?');
