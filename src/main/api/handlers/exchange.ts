import { basename } from 'node:path';
import { writeCollection } from '../../adapters/exchange/write-collection';
import { documentAt } from '../../adapters/importing/given-document';
import { planImport, type GivenDocument } from '../../adapters/importing/plan-import';
import { editWorkspace } from '../../adapters/workspace/coverage-file';
import { outputPath } from '../../adapters/workspace/output-path';
import type { Project } from '../../adapters/workspace/project';
import type { Workspace } from '../../adapters/workspace/workspace';
import { exportedItems } from '../../core/exchange/exported';
import { Failure } from '../../core/failure';
import { summaryOf } from '../../core/importing/model';
import { listed } from '../../core/phrases';
import type { ValidInput } from '../contract';
import type { Session } from '../session';
import { changing } from './changing';
import type { Handlers } from './handler';
import { uploadsOf } from './ingest';

const TO_CONFIRM = {
  amends: 'the clauses that it touches',
  client: 'who signed for the client',
  vendor: 'who signed for the vendor',
  date: 'the date',
};

async function planned(
  workspace: Workspace,
  project: Project,
  document: GivenDocument,
  choices: ValidInput<'import.apply'>,
) {
  const { report, edits } = await planImport(workspace, project, document, choices);
  return {
    edits,
    view: {
      ...report,
      summary: summaryOf(report),
      written: false,
      unchanged: edits.every(({ before, after }) => before === after),
    },
  };
}

function documentOf({ path, batch }: ValidInput<'import.apply'>, session: Session): GivenDocument {
  const [source = path] = batch === undefined ? [] : uploadsOf(session).sources(batch);
  if (source === undefined) throw new Failure('invalid-input', 'No file was given.', 'Choose one.');
  return typeof source === 'string' ? documentAt(source) : source;
}

export const exchangeHandlers = {
  async 'import.preview'(given, { session }) {
    const { workspace } = session();
    return (await planned(workspace, await session().project(), documentOf(given, session()), given)).view;
  },

  'import.apply': (given, { session }) =>
    changing(session(), async (project, workspace) => {
      const { view, edits } = await planned(workspace, project, documentOf(given, session()), given);
      const { lacks = [] } = view.amendment ?? {};
      if (lacks.length > 0)
        throw new Failure(
          'invalid-input',
          `An amendment is imported only once you confirm ${listed(lacks.map((name) => TO_CONFIRM[name]))}.`,
          `Give ${listed(lacks.map((name) => `--${name}`))}; --dry-run shows what it mentions. If it is no amendment, add --as contract.`,
        );
      await editWorkspace(project.layout, edits);
      return { ...view, written: !view.unchanged };
    }),

  async 'export.render'({ format, file }, { session }) {
    const project = await session().project();
    if (file !== undefined) outputPath(project, file);
    const items = exportedItems(project.assessment, project.sources);
    if (items.length === 0)
      throw new Failure(
        'not-found',
        'The project has nothing to export.',
        'Import or write some requirements first.',
      );
    const bytes = await writeCollection(format, { title: basename(project.layout.root), items }, new Date());
    return {
      base64: Buffer.from(bytes).toString('base64'),
      items: items.length,
      links: items.flatMap(({ links, tests }) => [...links, ...tests]).length,
    };
  },
} satisfies Partial<Handlers>;
