/** What must be so of the returned tests before they are stamped as current and isolated. A stamp must hide nothing. */
import { groupBy } from '../collections';
import { Failure } from '../failure';
import { accessObjection, modelObjection, primaryModelsOf } from '../formats/renar/facts/admission';
import type { Finding } from '../model/finding';
import { counted, listed } from '../phrases';
import { perSubject, type Subject } from '../rules/subject';
import { SETTINGS_FILE } from '../settings';
import { fieldName, textAt, valueAt } from '../text/fields';
import { error, warning, type Generation } from './generation';
import { packOf } from './pack';
import { placeOf, type Returned, type ReturnedTest } from './returned';

const primaryModels = perSubject(({ graph, settings }) => primaryModelsOf(graph, settings.primaryModel));

const ANOTHER_MODEL = 'Generate the tests with another model than the one that writes the requirements.';
const AFRESH = 'Generate the tests again, from the pack alone.';

export function refusePrimaryModel(subject: Subject, generator: { vendor: string; model: string }): void {
  if (modelObjection({ generator }, primaryModels(subject)))
    throw new Failure('invalid-input', `${generator.model} is the project's primary model.`, ANOTHER_MODEL);
}

export function originProblems(subject: Subject, generation: Generation, returned: Returned): Finding[] {
  const { tests } = returned;
  return [
    ...revisionProblems(packOf(subject).version, generation, returned),
    ...modelProblems(subject, generation, tests),
    ...tests.flatMap((test) => [...admissions(subject, test), ...innerMentions(subject, test)]),
    ...droppedFields(tests),
  ];
}

function revisionProblems(current: string, { tzVersion }: Generation, { tests, packRevisions }: Returned) {
  const ofPack = packRevisions.find((revision) => revision !== current) ?? packRevisions[0];
  const madeFrom = ({ fields }: ReturnedTest) => tzVersion ?? textAt(fields, 'tz-version') ?? ofPack;
  return [...groupBy(tests, madeFrom)].flatMap(([version, sharing]) => {
    const [first] = sharing;
    if (version === current || !first) return [];
    const place = placeOf(first, 'tz-version');
    return version === undefined
      ? error(
          'at-revision',
          place,
          `${counted(sharing.length, 'test has', 'tests have')} no tz-version, so the revision of the pack is unknown.`,
          'Import them together with the pack that they were made from.',
        )
      : error(
          'at-revision',
          place,
          `${counted(sharing.length, 'test was', 'tests were')} made from ${version}, and the contract is now at ${current}.`,
          'Generate them again from the current pack. An older programme is never restamped.',
        );
  });
}

function modelProblems(subject: Subject, { vendor, model }: Generation, tests: ReturnedTest[]): Finding[] {
  const place = { file: SETTINGS_FILE, line: 1 };
  if (primaryModels(subject).size === 0)
    return [
      warning(
        'at-model',
        place,
        `The project names no primary model, so ${model} is not known to differ from it.`,
        'Set "primary-model".',
      ),
    ];
  const isPrimary = modelObjection({ generator: { vendor, model } }, primaryModels(subject));
  return tests
    .slice(0, isPrimary ? 1 : 0)
    .map((test) =>
      error('at-model', placeOf(test), `${model} is the project's primary model.`, ANOTHER_MODEL),
    );
}

/** What its own `generator` field owns up to. That it says nothing is no fault here. */
function admissions(subject: Subject, test: ReturnedTest): Finding[] {
  const objections = [accessObjection(test.fields), modelObjection(test.fields, primaryModels(subject))];
  return objections.flatMap((objection) => {
    if (!objection || typeof objection.at === 'number' || objection.at.length < 2) return [];
    const { ground, at, reason } = objection;
    return error(`at-${ground}`, placeOf(test, ...at), reason, ground === 'model' ? ANOTHER_MODEL : AFRESH);
  });
}

const ID = /\b[A-Z]+(?:-[A-Z]+)*(?:-\d+)+/g;
const INNER_ROLES = ['interpretation', 'goal', 'requirement', 'specification', 'task', 'test'] as const;

/** The ids that nobody who has seen only the pack can know. */
const innerIds = perSubject((subject) => {
  const inPack = new Set(packOf(subject).files.flatMap(({ text }) => text.match(ID) ?? []));
  return new Set(subject.graph.live(...INNER_ROLES).flatMap(({ id }) => (inPack.has(id) ? [] : id)));
});

function innerMentions(subject: Subject, test: ReturnedTest): Finding[] {
  const lines = [
    { text: textAt(test.fields, 'title') ?? '', line: placeOf(test, 'title').line },
    ...test.body.split('\n').map((text, at) => ({ text, line: test.bodyLine + at })),
  ];
  return lines.flatMap(({ text, line }) => {
    const named = (text.match(ID) ?? []).filter((id) => innerIds(subject).has(id));
    const message = `It names ${listed(named)}, which the pack does not hold, so its author has seen more than the contract.`;
    return named.length > 0 ? error('at-isolation', { file: test.file, line }, message, AFRESH) : [];
  });
}

const READ_FIELDS = [
  'id',
  'type',
  'title',
  'slug',
  'level',
  'scope',
  'negative',
  'verifies',
  'tz-text',
  'tz-version',
  'generator',
];

function droppedFields(tests: ReturnedTest[]): Finding[] {
  const dropped = tests.flatMap((test) =>
    Object.keys(test.fields)
      .map(fieldName)
      .filter((name) => !READ_FIELDS.includes(name) && valueAt(test.fields, name))
      .map((name) => ({ name, test })),
  );
  const [first] = dropped;
  if (!first) return [];
  const names = [...new Set(dropped.map(({ name }) => name))];
  const count = new Set(dropped.map(({ test }) => test)).size;
  return [
    warning(
      'returned-fields-dropped',
      placeOf(first.test, first.name),
      `Left out of ${counted(count, 'test')}: ${listed(names, 8)}.`,
      'A generator says what to test. The bench, the automation, the status and the results come afterwards.',
    ),
  ];
}
