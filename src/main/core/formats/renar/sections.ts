import { plainText, type Line } from '../../text/markdown';

/** Each section that the standard names, with its headings in both languages and all editions. */
const VOCABULARY = {
  need: 'need|потребность',
  'success-criteria': 'success criteria|критерии успеха',
  context: 'context|контекст',
  constraints: 'constraints|ограничения',
  requirement: 'requirement|требование|description|описание',
  behavior: 'behavior|behaviour|поведение',
  'link-to-spec': 'link to spec|связь с spec',
  goal: 'goal|цель',
  'acceptance-criteria': 'acceptance criteria|критерии приемки',
  scope: 'scope',
  references: 'references|ссылки',
  purpose: 'purpose|назначение',
  'link-to-requirements': 'link to requirements|связь с требованиями',
  'link-to-other-spec': 'link to other spec|связь с другими spec',
  verification: 'verification|верификация',
  'open-questions': 'open questions|открытые вопросы',
  'screen-list': 'screen list|перечень экранов|список экранов',
  'goal-and-executor': 'goal and executor|цель и исполнитель',
  'main-path': 'main path|основной путь',
  branches: 'alternative and negative branches|альтернативные и негативные ветви',
  'covering-tcs': 'covering tcs|покрывающие tc',
  preconditions: 'preconditions|precondition|предусловия|given|дано',
  steps: 'steps|шаги|when|когда',
  pass: 'pass criterion|pass criteria|pass|pass критерий|pass критерии|then|тогда',
  fail: 'fail criterion|fail criteria|fail|fail критерий|fail критерии',
  postconditions: 'postconditions|постусловия',
  'out-of-scope': 'out of scope|not in scope|вне охвата',
  'related-tc': 'related tc|related tcs|связанные tc',
  scenario: 'scenario|сценарий',
  'perceptual-criterion': 'perceptual criterion|перцептивный критерий',
  'paired-negative': 'paired negative|парный негативный',
  'tz-text': 'the effective tz clause|effective tz clause|пункт итогового тз|tz text',
  summary: 'summary|краткое содержание',
  'term-mapping': 'term mapping|сопоставление терминов',
  forward: 'forward interpretation|forward interpretations|forward|прямая интерпретация',
  backward: 'backward findings|backward|обратные находки',
  'backward-summary': 'backward findings summary|резюме по обратным находкам',
  'derived-artifacts': 'derived artifacts table|таблица производных артефактов',
  'change-history': 'adapt change history|история изменений adapt',
  subject: 'subject of the clarification|предмет уточнения',
  decisions: 'decisions|решения',
  annexes: 'annexes|приложения',
  signatures: 'signatures|подписи',
  'review-coverage': 'review coverage|охват обзора',
  justification: 'justification of unambiguity|обоснование однозначности',
  'findings-produced': 'findings produced|порожденные находки',
} as const;

export type SectionName = keyof typeof VOCABULARY;

export interface Section {
  /** Absent when the heading is not one of the standard's. */
  name?: SectionName;
  heading: string;
  line: number;
  /** All that stands under the heading, sub-sections included. */
  lines: Line[];
}

const NAME_OF_HEADING = new Map(
  Object.entries(VOCABULARY).flatMap(([name, headings]) =>
    headings.split('|').map((heading) => [heading, name as SectionName] as const),
  ),
);

/** `Then (Fail)` is the one heading that its remark changes. Any other remark or number is dropped. */
function sectionName(heading: string): SectionName | undefined {
  const lower = heading.toLowerCase();
  const exact = NAME_OF_HEADING.get(lower);
  if (exact) return exact;
  const [words = ''] = plainText(lower.replace(/^(?:then|тогда) \(fail\)/, 'fail'))
    .replace(/^\d+(?:\.\d+)*[.)]? /, '')
    .split(/[(:§]| [—–-] /);
  return NAME_OF_HEADING.get(
    words
      .replaceAll('ё', 'е')
      .replace(/[\s._\u2010-\u2015-]+/g, ' ')
      .trim(),
  );
}

const RUN_IN = /^\*\*([^*]+)\*\*[.:]?\s*(.*)$/;
const RUN_IN_LEVEL = 7;

/** The sections of a body, under headings of any level or bold run-ins such as `**Steps.**`. */
export function sectionsOf(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  const open: { level: number; section: Section }[] = [];
  for (const line of lines) {
    const start = sectionStart(line);
    while (start && (open.at(-1)?.level ?? 0) >= start.level) open.pop();
    for (const { section } of open) section.lines.push(line);
    if (!start) continue;
    open.push(start);
    sections.push(start.section);
  }
  return sections;
}

function sectionStart(line: Line): { level: number; section: Section } | undefined {
  if (line.heading) {
    const { level, text } = line.heading;
    return { level, section: { name: sectionName(text), heading: text, line: line.number, lines: [] } };
  }
  if (line.inert || !line.text.startsWith('**')) return undefined;
  const [, heading = '', rest = ''] = RUN_IN.exec(line.text) ?? [];
  const name = heading ? sectionName(heading) : undefined;
  if (!name) return undefined;
  return {
    level: RUN_IN_LEVEL,
    section: { name, heading, line: line.number, lines: [{ ...line, text: rest }] },
  };
}
