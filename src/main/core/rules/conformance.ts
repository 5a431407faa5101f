import { groupBy, naturalOrder } from '../collections';
import { METHOD_NAMES } from '../formats/criteria';
import { memoise } from '../memoise';
import type { Finding } from '../model/finding';
import { mentions } from '../model/mentions';
import { METHODS, type TraceNode } from '../model/node';
import { RULES } from '.';
import { duplicatedIds } from './root-causes';
import type { Breach, Rule, Topic } from './rule';
import { usesRenar, type Subject } from './subject';
import { waiverId, type Waiver } from './waiver';

export interface RuleFinding extends Finding {
  topic: Topic;
  section?: string;
  /** The node concerned, if there is one. */
  key?: string;
  /** False for a fatal rule. */
  waivable: boolean;
  /** While it is waived, its severity is `info`. An expired waiver is shown, and has no effect. */
  waiver?: Pick<Waiver, 'reason' | 'until' | 'by'> & { expired: boolean };
}

/** What a waiver of this finding names. */
export const targetOf = ({ key, file }: RuleFinding): string => key ?? file;

export const isWaived = ({ waiver }: RuleFinding): boolean => waiver?.expired === false;

/** The rules of a method are for the projects that use it. */
function isInUse(topic: Topic, { editions }: Subject): boolean {
  if (topic === 'cited') return true;
  const methods = METHODS.filter((method) => topic === 'criteria' || topic === method);
  if (methods.length > 0) return methods.some((method) => editions.includes(METHOD_NAMES[method]));
  return topic === 'reading' || topic === 'references' || usesRenar({ editions });
}

/** Runs the rules over a project, each once and only when asked. */
export class Conformance {
  readonly subject: Subject;
  readonly #rules: readonly Rule[];

  constructor(subject: Subject) {
    this.subject = subject;
    this.#rules = RULES.filter(
      ({ edition = subject.edition, topic }) => edition === subject.edition && isInUse(topic, subject),
    );
  }

  /** The rules of the project's edition and level. */
  reportedRules(): Rule[] {
    return this.#rules.filter((rule) => this.#isReported(rule));
  }

  /** Does a rule's share of `findings`, for a caller that has other work to let in between the rules. */
  run(rule: Rule): void {
    this.#breachesOf(rule);
  }

  /** What `check` reports: the findings of the rules at the project's level, in the order of the files. */
  findings({ ci = false } = {}): RuleFinding[] {
    return this.#reported(ci);
  }

  readonly #reported = memoise((ci: boolean) =>
    this.#findingsOf(this.reportedRules(), ci).sort(
      (a, b) => naturalOrder(a.file, b.file) || a.line - b.line,
    ),
  );

  /**
   * For a gate: the breaches of a MUST under these topics, waived ones included and marked. By default only those
   * that the project's level reports; with `atAnyLevel`, also those that it does not.
   */
  errors(topics: readonly Topic[], { atAnyLevel = false } = {}): RuleFinding[] {
    const rules = this.#rules.filter(
      (rule) =>
        rule.severity === 'error' && topics.includes(rule.topic) && (atAnyLevel || this.#isReported(rule)),
    );
    // A deeper cause silences a breach only when the gate is shown that cause too.
    return this.#findingsOf(rules, false);
  }

  #isReported({ level }: Rule): boolean {
    return level <= this.subject.level;
  }

  #findingsOf(rules: readonly Rule[], ci: boolean): RuleFinding[] {
    const rulesById = groupBy(rules, ({ id }) => id);
    return rules.flatMap((rule) => {
      const causes = (rule.yieldsTo ?? []).flatMap((id) => rulesById.get(id) ?? []);
      const explained = new Set(causes.flatMap((cause) => this.#unwaivedNodes(cause)));
      return this.#breachesOf(rule)
        .filter(({ node }) => !node || !explained.has(node))
        .map((breach) => this.#findingOf(rule, breach, ci));
    });
  }

  /** Waiving a cause must not waive what it would hide. */
  #unwaivedNodes(rule: Rule): TraceNode[] {
    return this.#breachesOf(rule).flatMap((breach) =>
      breach.node && !isWaived(this.#findingOf(rule, breach, false)) ? breach.node : [],
    );
  }

  readonly #breachesOf = memoise((rule: Rule): Breach[] =>
    [...rule.check(this.subject)].filter(
      ({ node }) => !(rule.aboutAbsence && node && this.#mayLookBare(node)),
    ),
  );

  /** No link reaches it from a file that could not be read, or while its id is defined twice. */
  #mayLookBare(node: TraceNode): boolean {
    const { subject } = this;
    return (
      duplicatedIds(subject).has(node.id) || subject.unreadableFiles.some(({ text }) => mentions(text, node))
    );
  }

  #findingOf(rule: Rule, breach: Breach, ci: boolean): RuleFinding {
    const { node, message, line, fix = rule.fix } = breach;
    const { file, artifact = '' } = breach.node
      ? { file: breach.node.file, artifact: breach.node.id }
      : breach;
    const given = rule.fatal ? undefined : this.subject.waivers.get(waiverId(rule.id, node?.key ?? file));
    const waiver = given && {
      reason: given.reason,
      until: given.until,
      by: given.by,
      expired: given.until < this.subject.today,
    };
    const severity = ci && rule.failsCi ? 'error' : rule.severity;
    return {
      rule: rule.id,
      severity: waiver?.expired === false ? 'info' : severity,
      message,
      artifact,
      file,
      line,
      fix,
      topic: rule.topic,
      section: rule.section,
      key: node?.key,
      waivable: !rule.fatal,
      waiver,
    };
  }
}
