/** What the formats that are read in place share. */
import type { Method, TraceNode } from '../../model/node';
import { isBorrowed } from '../../testing/test-files';
import { oneLine } from '../../text/blocks';
import { splitFrontMatter } from '../../text/front-matter';
import { plainText, scanLines, type Line } from '../../text/markdown';
import { withPlainSpaces } from '../../text/spaces';
import { Gathering, perFile } from '../criteria';
import type { Format, SourceFile } from '../format';
import { lookAlike } from '../spelling';
import { CITED_PROBLEMS, type Found } from './problems';
import { listItemsOf } from './sections';

/** A requirement as a file has it. With parts it is a group, and they are the criteria. */
export interface Claim {
  id: string;
  /** The id as the file has it, where that only looks like it. */
  misspelt?: string;
  kind: string;
  /** Where it has one beside its text. */
  title?: string;
  text: string;
  line: number;
  /** Why it is not in force. */
  status?: string;
  parts?: Claim[];
}

export interface Spec {
  key: string;
  /** What a test calls it. */
  id: string;
  kind: string;
  status?: string;
  claims: Claim[];
  /** Fits the text of a numbered item that is meant as a criterion. */
  usual?: RegExp;
}

export const linesOf = perFile((file): Line[] => {
  const text = withPlainSpaces(file.text);
  const head = splitFrontMatter(text);
  // A file may also open with a rule, and have requirements before the next one.
  const isFields = head && /^\s*(?:#.*\n)*[\w-]+:/.test(head.yaml);
  return isFields ? scanLines(head.body, head.bodyLine) : scanLines(text);
});

export const titleOf = (lines: readonly Line[]): string =>
  plainText(lines.find(({ heading }) => heading)?.heading?.text ?? '');

const TEMPLATE_WORD =
  'state|action|outcome|event|system|system name|response|precondition|condition|trigger|capability|requirement|behaviou?r|interaction|metric|brief title|feature name|role|benefit|placeholder';
const UNFINISHED = [
  /\[\s*NEEDS[ _]CLARIFICATION\b[^\]]*\]?/i,
  new RegExp(`(?<![\\w\\]])\\[(?:[a-z /-]+ )?(?:${TEMPLATE_WORD})\\](?![([])`, 'i'),
  /\[(?:Describe|Explain) [^[\]]*\](?![([])/,
  /\[[^[\]]+, e\.g\.[^[\]]*\](?![([])/,
  /\{\{[A-Z_\d]+\}\}|\bTBD\b|\[TODO\b[^\]]*\]|^TODO\b|<!-- (?:condition|expected outcome|\w+ (?:name|text)) -->/m,
];

export function whyUnfinished(text: string): string | undefined {
  if (!/[\p{L}\p{N}]/u.test(text)) return 'has no text';
  // In code or in quotes, a bracket is part of what the product shows.
  const prose = text
    .replace(/```[^]*?```|`[^`\n]*`|"(?![^"\n]*NEEDS)[^"\n]*"|“[^”\n]*”/g, '…')
    .replace(/[*\\]/g, '');
  const marker = UNFINISHED.map((pattern) => pattern.exec(prose)?.[0]).find(Boolean);
  return marker && `still holds ${oneLine(marker)}`;
}

const WITHDRAWN =
  /^[*_]*[([]?(?:withdrawn|removed|deprecated|obsolete)(?:[)\]]|[*_]*\s*(?:$|[:.—–-]))|^~~[^~]+~~\W*$/i;

export function gatherSpec(found: Found, file: SourceFile, { key, id, kind, status, claims }: Spec): void {
  if (!found.own(file)) return;
  const title = titleOf(linesOf(file)) || id;
  const given = { key, id, title, file: file.path, line: 1, status, live: !status };
  const document = found.node('group', kind, given);

  /** A criterion is read with the words of its group, so it is as unfinished as they are, and changes with them. */
  function add(claim: Claim, group: TraceNode, context: string): void {
    const { text: body, parts = [] } = claim;
    const words = `${claim.title ?? ''}\n${body}`;
    const isWithdrawn = [claim.title, body].some((text) => WITHDRAWN.test(text ?? ''));
    const status = claim.status ?? (isWithdrawn ? 'withdrawn' : group.status);
    const title = plainText(claim.title ?? '') || plainText(body.split(/\n\s*\n/, 1)[0] ?? '') || claim.id;
    const wording = oneLine(`${context} ${words}`);
    const given = { id: claim.id, line: claim.line, title, body, wording, status, live: !status };
    const node = found.within(document, parts.length > 0 ? 'group' : 'criterion', claim.kind, given, group);
    if (claim.misspelt) found.add([lookAlike(node, claim.misspelt, claim.id)]);
    for (const part of parts) add(part, node, words);

    const why =
      node.live && parts.length === 0 && (whyUnfinished(words) ?? whyUnfinished(`${context}\n${words}`));
    if (!why) return;
    node.openBecause = `${claim.id} ${why}.`;
    found.report('requirement-unfinished', node, node.openBecause);
  }
  for (const claim of claims) add(claim, document, '');
}

/** A damaged heading would otherwise take its criteria out of every count, unnoticed. */
function strayItems(file: SourceFile, { claims, usual }: Spec): number[] {
  const leaves = claims.flatMap((claim) => (claim.parts?.length ? claim.parts : claim));
  const read = new Set(leaves.map(({ line }) => line));
  const isInside = (text: string) => leaves.some((leaf) => oneLine(leaf.text).includes(oneLine(text)));
  return listItemsOf(linesOf(file)).flatMap(({ number, text, line }) =>
    number && usual?.test(text) && !read.has(line) && !isInside(text) ? line : [],
  );
}

/** A method that keeps one spec in a folder. `specIn` gives nothing for a file that is not the method's. */
export function specFormat(
  method: Method,
  paths: RegExp,
  specIn: (file: SourceFile) => Spec | undefined,
  example: string,
): Format {
  const parsed = perFile(specIn);
  return {
    accepts: (path) => (paths.test(path) || /specs\/.*\/tasks\.md$/.test(path)) && !isBorrowed(path),
    generates: () => false,
    read(files) {
      const found: Found = new Gathering(method, CITED_PROBLEMS);
      const taskLists = new Set<string>();
      for (const file of files) {
        const spec = paths.test(file.path) ? parsed(file) : undefined;
        if (!spec) continue;
        gatherSpec(found, file, spec);
        taskLists.add(file.path.replace(/[^/]+$/, 'tasks.md'));
        if (spec.claims.length === 0 && !spec.status) {
          const message = `No requirement was found in ${file.path}. One looks like "${example}".`;
          found.report('requirements-not-found', { file: file.path, line: 1, id: spec.id }, message);
        } else if (!spec.status)
          for (const line of strayItems(file, spec)) {
            const message = 'This reads like a criterion, but is in no list of them, so nothing tracks it.';
            found.report('requirement-unread', { file: file.path, line, id: spec.id }, message);
          }
      }
      // Ticking a box proves nothing, and changes no code either.
      for (const file of files) if (taskLists.has(file.path)) found.own(file);
      return found.reading();
    },
  };
}
