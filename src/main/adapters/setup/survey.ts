import { basename, dirname, join } from 'node:path';
import { groupBy } from '../../core/collections';
import { METHOD_NAMES } from '../../core/formats/criteria';
import { guessIdSettings } from '../../core/formats/markdown-ids/guess';
import { wasImported } from '../../core/formats/renar/parse/imported';
import { importableAmong, type Importable } from '../../core/importing/importable';
import { isOnWorksheet, worksheetOf } from '../../core/mapping/worksheet';
import { textAt } from '../../core/text/fields';
import { changedFiles } from '../editing/changes';
import { testFinderOf } from '../mapping/finder';
import { repositoryStates } from '../workspace/cleanliness';
import type { Project } from '../workspace/project';
import { isRecord } from '../workspace/read-graph';
import type { Workspace } from '../workspace/workspace';

export interface Survey {
  /** What is read already, by the name of its format. */
  found: { format: string; claims: number }[];
  /** `path` is absolute. */
  importable: (Importable & { path: string })[];
  /** Markdown that seems to carry ids, and is not read yet. */
  patterns: ReturnType<typeof guessIdSettings>;
  /** How many tests the code declares. */
  tests: number;
  /** The claims that no test is linked to. */
  untested: { key: string; id: string; title: string }[];
  hasRun: boolean;
  /** A pass counts only for committed files. */
  state: 'committed' | 'uncommitted' | 'no-git';
  /** The uncommitted files that set the project up: imported documents, commands and settings. */
  toCommit: string[];
  /** The repositories that a separate folder looks at. Empty when the project is in its repository. */
  looksAt: string[];
  /** Where a separate folder could be made, while nothing has been written here. */
  apart?: string;
}

const SET_UP = /(?:^|\/)(?:TESTING\.md|tracebench\.yaml|\.gitignore|nextest\.toml)$/;
const MARKDOWN = /\.(?:md|markdown)$/i;

export async function survey(workspace: Workspace, project: Project): Promise<Survey> {
  const { graph, source, layout, artifactFiles, assessment, testing } = project;
  const { root, settings, places } = layout;
  const unread = source.paths.filter(
    (path) => !artifactFiles.has(path) && !project.isBookkeeping(path) && source.mayRead(path),
  );
  const claims = graph
    .live('clause', 'goal', 'requirement', 'specification', 'criterion')
    .filter(({ role, body }) => role !== 'clause' || body.trim() !== '');
  const byFormat = groupBy(claims, ({ method, role }) =>
    method ? METHOD_NAMES[method] : role === 'clause' ? 'Contract' : 'RENAR',
  );
  const documents = graph.nodes.filter(wasImported);
  const sources = documents.flatMap(({ fields }) => textAt(fields, 'imported.source') ?? []);
  const isSetUp = (file: string) =>
    SET_UP.test(file) ||
    isRecord(file) ||
    sources.includes(basename(file)) ||
    documents.some((one) => one.file === file);
  const states = await repositoryStates(project, workspace.past);
  const repository = places[0]?.repository;
  const isUntouched = testing.file === undefined && project.runs.length === 0 && documents.length === 0;
  const open = new Set(
    worksheetOf(assessment).flatMap(({ key, progress }) => (progress === 'open' ? key : [])),
  );
  return {
    found: Array.from(byFormat, ([format, { length }]) => ({ format, claims: length })),
    importable: importableAmong(unread)
      .filter(({ file }) => !sources.includes(basename(file)))
      .map((one) => ({ ...one, path: join(root, one.file) })),
    patterns:
      settings.requirements.length > 0
        ? []
        : guessIdSettings((await source.load(unread.filter((path) => MARKDOWN.test(path)))).files),
    tests: (await testFinderOf(project)).tests.length,
    untested: claims
      .filter(
        (node) => open.has(node.key) || (!isOnWorksheet(node) && assessment.stateOf(node) === 'untested'),
      )
      .map(({ key, id, title }) => ({ key, id, title })),
    hasRun: project.runs.length > 0,
    state: places.every((place) => !place.repository)
      ? 'no-git'
      : states.every(({ clean }) => clean)
        ? 'committed'
        : 'uncommitted',
    toCommit: repository
      ? (await changedFiles(workspace, project)).flatMap(({ file, fate }) =>
          fate !== 'deleted' && isSetUp(file) ? file : [],
        )
      : [],
    looksAt: repository ? [] : settings.repositories.map(({ path }) => path),
    apart:
      repository && isUntouched
        ? join(dirname(repository.root), `${basename(repository.root)}-tracebench`)
        : undefined,
  };
}
