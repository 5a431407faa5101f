import { createHash } from 'node:crypto';
import { PNG } from 'pngjs';
import type { Block, Document, Picture, Text, Tone } from '../../../src/main/core/documents/model';

const WORDS = {
  en: {
    title: 'Acceptance report',
    subtitle: 'Parcel lockers: booking and collection, stage 2',
    warning: 'Not ready for acceptance: some clauses failed or were not tested',
    verdict: ['Release gate', 'Not ready for acceptance'],
    why: 'Two clauses failed their trials, and three have no current evidence. The gate is computed from the recorded runs; it informs the decision of the parties and does not replace it.',
    form: ['Decision of the parties', 'Accepted', 'Accepted with reservations', 'Rejected'],
    blanks: ['Reservations', 'Date'],
    facts: ['Client', 'Contractor', 'Contract', 'Revision', 'Build', 'Round of trials', 'Made on'],
    party: 'The operator of the lockers, through its head of operations',
    states: ['Passed', 'Witnessed', 'Failed', 'Stale', 'Not tested', 'Nothing to test'],
    sections: ['Clauses', 'Known limits', 'Signatures', 'Appendix: runs and hashes'],
    clause: 'Collecting a parcel with a one-time code',
    text: 'The locker opens within 3 ± 1 seconds after the recipient enters a valid code. After five wrong codes it refuses further attempts for 15 minutes, and tells the operator.',
    amended: 'Amended by agreement № 2:',
    columns: ['Trial', 'Title', 'Result', 'Date', 'Basis'],
    trial: 'A valid code opens the right door',
    basis: 'Automated run on the delivered build',
    signing: ['Signature', 'Name', 'Date'],
  },
  ru: {
    title: 'Протокол приёмочных испытаний',
    subtitle: 'Сеть постаматов: бронирование ячеек и выдача посылок, этап 2',
    warning: 'Не готово к приёмке: есть пункты, которые не прошли испытания или не проверялись',
    verdict: ['Заключение по результатам испытаний', 'Не готово к приёмке'],
    why: 'Два пункта не прошли испытания, ещё по трём нет действующих подтверждений. Заключение вычислено по записям о прогонах; оно служит основанием для решения сторон и не заменяет его.',
    form: [
      'Решение сторон',
      'Принято без замечаний',
      'Принято с замечаниями и сроком устранения',
      'Отклонено',
    ],
    blanks: ['Замечания', 'Дата'],
    facts: [
      'Заказчик',
      'Исполнитель',
      'Договор',
      'Редакция технического задания',
      'Сборка',
      'Этап испытаний',
      'Дата составления',
    ],
    party:
      'Оператор сети постаматов в лице руководителя службы эксплуатации, действующего на основании доверенности',
    states: [
      'Пройдено',
      'Засвидетельствовано',
      'Не пройдено',
      'Устарело',
      'Не проверялось',
      'Нечего проверять',
    ],
    sections: [
      'Пункты технического задания',
      'Известные ограничения',
      'Подписи сторон',
      'Приложение: прогоны и хеши',
    ],
    clause: 'Выдача посылки по одноразовому коду',
    text: 'Ячейка открывается в течение 3 ± 1 секунд после того, как получатель ввёл действующий код. После пяти неверных кодов постамат на 15 минут отклоняет новые попытки и сообщает об этом оператору.',
    amended: 'Изменено дополнительным соглашением № 2:',
    columns: ['Испытание', 'Название', 'Результат', 'Дата', 'Основание'],
    trial: 'Действующий код открывает нужную ячейку',
    basis: 'Автоматический прогон на переданной сборке',
    signing: ['Подпись', 'Расшифровка', 'Дата'],
  },
};

const TONES: Tone[] = ['passed', 'witnessed', 'failed', 'stale', 'untested', 'exempt'];

export const SIGNS = '≤ ≥ → ✓ № ₽ € § ± µ ∑ ☐';
export const hashOf = (seed: number): string => createHash('sha256').update(String(seed)).digest('hex');
export const paragraph = (text: Text): Block => ({ kind: 'paragraph', text });
export const times = <Item>(length: number, make: (at: number) => Item): Item[] =>
  Array.from({ length }, (_, at) => make(at));

export function picture(width: number, height: number): Picture {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    png.data.set([40, 60 + (120 * (at % width)) / width, 160, 255], at * 4);
  return { type: 'png', bytes: PNG.sync.write(png), width, height };
}

/** A document with nothing but what is given. */
export const documentOf = (body: Block[], more: Partial<Document> = {}): Document => ({
  language: 'en',
  paper: 'a4',
  title: 'Report',
  subtitle: 'Stage 2',
  footer: 'Contract 17',
  cover: [],
  coverName: 'Summary',
  sheets: [],
  body,
  ...more,
});

/** An acceptance report with every kind of block. */
export function report(language: Document['language'], clauses: number): Document {
  const words = WORDS[language];
  const state = (at: number) => ({ text: words.states[at % 6], tone: TONES[at % 6] });
  const columns = words.columns.map((title, at) => ({ title, width: [13, 28, 22, 14, 23][at] }));
  const trialsOf = (clause: number): Text[][] =>
    times(1 + (clause % 4), (at) => [
      [{ text: `AT-${clause + 1}-${at + 1}`, style: 'code' }],
      words.trial,
      [state(clause)],
      '2026-03-14',
      words.basis,
    ]);
  const list = (start?: number): Block => ({
    kind: 'list',
    start,
    items: times(2, () => [paragraph(words.trial)]),
  });
  const amendment: Block[] = [
    { kind: 'paragraph', text: [{ text: words.amended, style: 'italic' }], leadIn: true },
    { kind: 'quote', blocks: [paragraph([{ text: words.trial, style: 'struck' }, { text: ` ${SIGNS}` }])] },
  ];
  const clauseAt = (at: number): Block[] => [
    {
      kind: 'heading',
      level: 2,
      text: `§${at + 1} ${times(at % 7 === 3 ? 3 : 1, () => words.clause).join(', ')}`,
      badge: state(at),
    },
    {
      kind: 'quote',
      blocks: [...times(1 + (at % 3), () => paragraph(words.text)), ...(at % 5 === 1 ? [list(1)] : [])],
    },
    ...(at % 4 === 2 ? amendment : []),
    { kind: 'table', columns, rows: trialsOf(at) },
  ];
  const section = (at: number): Block => ({
    kind: 'heading',
    level: 1,
    text: words.sections[at],
    newPage: at === 3,
  });

  return {
    language,
    paper: 'a4',
    title: words.title,
    subtitle: words.subtitle,
    logo: picture(240, 80),
    warning: { text: words.warning, tone: 'failed' },
    footer: `${words.title} · 2026-03-14`,
    coverName: words.verdict[0],
    cover: [
      { kind: 'verdict', tone: 'failed', label: words.verdict[0], title: words.verdict[1], text: words.why },
      { kind: 'form', label: words.form[0], options: words.form.slice(1), lines: words.blanks },
      {
        kind: 'facts',
        rows: words.facts.map((label, at) => [
          label,
          at < 2 ? words.party : [{ text: hashOf(at).slice(0, 40), style: 'code' }],
        ]),
      },
      {
        kind: 'chart',
        title: words.sections[0],
        parts: TONES.map((tone, at) => ({
          label: words.states[at],
          tone,
          count: [240, 31, 2, 0, 3, 24][at],
        })),
      },
    ],
    body: [
      section(0),
      ...times(clauses, clauseAt).flat(),
      section(1),
      {
        kind: 'list',
        items: [
          [paragraph(words.text), list(9)],
          [paragraph(`https://lockers.example/${hashOf(1)}/${hashOf(2)}?at=1`)],
        ],
      },
      { kind: 'code', text: 'if (code != sent) {\n\tdoor -> closed\n}' },
      { kind: 'picture', picture: picture(480, 160), caption: words.trial },
      section(2),
      {
        kind: 'signatures',
        parties: [0, 1].map((at) => ({
          role: words.facts[at],
          details: [at ? words.facts[2] : words.party],
          lines: words.signing,
        })),
      },
      section(3),
      {
        kind: 'table',
        columns: [
          { title: words.columns[0], width: 1 },
          { title: 'SHA-256', width: 2 },
        ],
        rows: times(clauses, (at) => [`run-${at + 1}`, [{ text: hashOf(at), style: 'code' }]]),
      },
    ],
    sheets: [{ name: words.sections[0], columns, rows: times(clauses, trialsOf).flat() }],
  };
}
