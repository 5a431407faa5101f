/** What the project's own rules say of the returned tests, told by the lines of the files that came back. */
import { groupBy } from '../collections';
import type { Finding } from '../model/finding';
import type { Position } from '../model/node';
import atContractOnly from '../rules/acceptance/at-contract-only';
import atFields from '../rules/acceptance/at-fields';
import atQuotation from '../rules/acceptance/at-quotation';
import atSections from '../rules/acceptance/at-sections';
import atUnsignedClause from '../rules/acceptance/at-unsigned-clause';
import clauseUnpaired from '../rules/acceptance/clause-unpaired';
import type { Subject } from '../rules/subject';
import { fieldName } from '../text/fields';
import { error, warning } from './generation';
import { FORMAT_FILE } from './pack';
import { placeOf } from './returned';
import type { Candidate } from './suppose';

const RULES = [atFields, atSections, atContractOnly, atUnsignedClause, atQuotation];
const CITE = `Cite a clause exactly as ${FORMAT_FILE} lists it.`;

export function ruleProblems(supposed: Subject, candidates: readonly Candidate[]): Finding[] {
  const byFile = new Map(candidates.map((one) => [one.node.file, one]));
  const breaches = RULES.flatMap((rule) =>
    [...rule.check(supposed)].flatMap(({ node, line, message, fix = rule.fix }) => {
      const candidate = byFile.get(node?.file ?? '');
      if (!candidate) return [];
      const { steps, pass, fail } = candidate.node.check.criteria;
      const canBeTried = rule === atSections && steps && pass && fail;
      const next = rule === atUnsignedClause ? CITE : fix;
      return (canBeTried ? warning : error)(rule.id, returnedPlace(candidate, line), message, next);
    }),
  );
  const astray = supposed.findings.flatMap(({ rule, file, line, message }) => {
    const candidate = byFile.get(file);
    return candidate ? error(rule, returnedPlace(candidate, line), message, CITE) : [];
  });
  return [...breaches, ...astray, ...wholeDocuments(supposed, candidates), ...halves(supposed, candidates)];
}

const wholeDocuments = ({ graph }: Subject, candidates: readonly Candidate[]): Finding[] =>
  candidates.flatMap(({ test, node }) =>
    graph
      .targets(node, 'verifies')
      .filter(({ role, live }) => live && role === 'contract')
      .map(({ id }) =>
        error(
          'returned-no-clause',
          placeOf(test, 'verifies'),
          `${node.id} cites all of ${id}, and no clause.`,
          CITE,
        ),
      ),
  );

/** The rule points at the clause, but what came back is the half that is there. */
function halves(supposed: Subject, candidates: readonly Candidate[]): Finding[] {
  const cited = candidates.flatMap(({ test, node }) =>
    supposed.graph.targets(node, 'verifies').map((clause) => ({ clause, test })),
  );
  const byClause = groupBy(cited, ({ clause }) => clause.key);
  return [...clauseUnpaired.check(supposed)].flatMap(({ node, message }) =>
    (byClause.get(node?.key ?? '') ?? [])
      .slice(0, 1)
      .map(({ test }) => error(clauseUnpaired.id, placeOf(test, 'negative'), message, clauseUnpaired.fix)),
  );
}

/** The body is kept line for line. The front matter is written anew, so there it goes by the field. */
function returnedPlace({ test, node: { source } }: Candidate, line: number): Position {
  if (!source) return placeOf(test);
  if (line >= source.bodyLine) return { file: test.file, line: test.bodyLine + line - source.bodyLine };
  const above = source.yaml.split('\n').slice(0, line - source.yamlLine + 1);
  const [field = ''] = above.findLast((text) => /^\w/.test(text))?.split(':') ?? [];
  return placeOf(test, fieldName(field));
}
