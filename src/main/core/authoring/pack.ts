/** All that the isolated generator is given (RENAR §9.19.2). */
import { effectiveTzMarkdown } from '../acceptance/effective-tz';
import { Failure } from '../failure';
import { contractRevision } from '../formats/renar/facts/revision';
import type { TraceNode } from '../model/node';
import { clausePairsOf } from '../rules/acceptance/clause-pairs';
import { perSubject } from '../rules/subject';
import { oneLine } from '../text/blocks';

export const CONTRACT_FILE = 'EFFECTIVE-TZ.md';
export const FORMAT_FILE = 'AT-FORMAT.md';

export interface Pack {
  version: string;
  clauses: TraceNode[];
  files: { name: string; text: string }[];
}

export const packOf = perSubject((subject): Pack => {
  const { graph } = subject;
  const { documents, version } = contractRevision(graph, []);
  const clauses = clausePairsOf(subject).map(({ clause }) => clause);
  const [first] = clauses;
  if (!first)
    throw documents.length === 0
      ? new Failure('not-found', 'This project has no TZ in force.', 'Add the signed contract under tz/.')
      : new Failure(
          'not-found',
          'The contract has no clause to test.',
          'Number its clauses, as in "## §2. Title".',
        );
  const files = [
    { name: CONTRACT_FILE, text: effectiveTzMarkdown(graph, subject.sources) },
    { name: FORMAT_FILE, text: formatText(version, first, clauses) },
  ];
  return { version, clauses, files };
});

const REVISION_LINE = /^Revision of the contract: `(\S+)`$/m;

/** The revision that a pack's format file names. */
export const revisionIn = (formatFile: string): string | undefined => REVISION_LINE.exec(formatFile)?.[1];

const formatText = (
  version: string,
  example: TraceNode,
  clauses: TraceNode[],
) => `# Write the acceptance tests

Revision of the contract: \`${version}\`

You stand for the client. From ${CONTRACT_FILE} and nothing else, write the tests by which the client will accept the product. Assume nothing about how it is built.

- Give each clause listed below a positive test (\`negative: false\`) and a negative one (\`negative: true\`). A clause that only prohibits needs only the negative.
- In \`verifies\`, cite clauses exactly as they are listed.
- Quote the clause word for word. Where a signed amendment changes it, the amendment prevails, and may be quoted too.
- Fill in every section. Write in the language of the contract, but keep the field names and headings as they are here.
- Number the tests from AT-01. They are given their final numbers later.
- Copy \`tz-version\` as it stands. Add no other field: no status, result, bench or automation.
- Save each test as a Markdown file, such as \`AT-01.md\`. If you can give only one answer, put each test in a code fence of its own.

## The format of one test

\`\`\`markdown
---
id: AT-01
title: "What the test shows, in one line"
negative: false
verifies: [${JSON.stringify(example.id)}]
tz-version: ${version}
---

## The effective-TZ clause

> The words of the clause, verbatim.

## Preconditions

What must hold before the first step.

## Steps

1. One action that the client can perform or watch.

## Pass criterion

One observable outcome, which is either so or not.

## Fail criterion

- Each observable way in which it goes wrong, and not just the Pass criterion denied.

## Out of scope

What this test leaves to others.
\`\`\`

## The clauses to cover

${clauses.map(({ id, title }) => `- \`${id}\` ${title === id ? '' : oneLine(title)}`.trimEnd()).join('\n')}
`;
