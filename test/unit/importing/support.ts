import { join } from 'node:path';
import { LIBRARY, libraryContract } from '../../support/library';
import { openProject } from '../../support/project';
import { commitAll, git, scratchFolder, scratchRepository, writeFiles } from '../../support/scratch';

export const BY = 'Consultant';

/** The library's repository with its suite drafted, open in the engine. */
export async function openLibrary(files = {}) {
  const project = await openProject(scratchRepository({ ...LIBRARY, ...files }));
  const { folder, call, ask } = project;
  await call('testing.init');
  commitAll(folder);
  const inbox = scratchFolder();
  const given = (name, content) => join(writeFiles(inbox, { [name]: content }), name);
  const rows = async () =>
    Object.fromEntries((await ask('worksheet.get')).rows.map((row) => [row.number, row]));
  const each = async (pick) =>
    Object.fromEntries(Object.entries(await rows()).map(([number, row]) => [number, pick(row)]));
  return {
    ...project,
    rows,
    each,
    states: () => each(({ state }) => state),
    preview: (name, content, choices = {}) =>
      ask('import.preview', { path: given(name, content), ...choices }),
    bringIn: (name, content, choices = {}) => ask('import.apply', { path: given(name, content), ...choices }),
    link: (claim, test) => ask('worksheet.link', { claims: [claim], test, by: BY }),
    mark: (...ids) => ask('worksheet.nothing-to-test', { ids, reason: 'A definition.', by: BY }),
    rules: async () => (await ask('findings.get')).findings.map(({ rule }) => rule),
    changed: () => git(folder, 'status', '--porcelain', '--untracked-files=all'),
    async commitAndRun() {
      if (git(folder, 'status', '--porcelain')) commitAll(folder);
      return project.run();
    },
  };
}

export async function openContract() {
  const project = await openLibrary();
  await project.bringIn('Agreement.docx', libraryContract());
  return project;
}
