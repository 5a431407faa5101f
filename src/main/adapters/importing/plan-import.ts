import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { TableChoices } from '../../core/exchange/model';
import { Failure } from '../../core/failure';
import type { SourceFile } from '../../core/formats/format';
import { looksLikeAmendment, planAmendment, type Confirmation } from '../../core/importing/amendment';
import { carried, repointedAmendments } from '../../core/importing/carry';
import { planContract, type ContractPlan, type ReadContract } from '../../core/importing/contract';
import { readMarkdownContract } from '../../core/importing/markdown-contract';
import type { Destination, ImportKind, ImportPlan, ImportReport } from '../../core/importing/model';
import { planRequirements } from '../../core/importing/requirements';
import { UNREADABLE } from '../../core/model/finding';
import { readFormats } from '../../core/read-formats';
import { decodeText } from '../../core/text/decode';
import { takenNames } from '../editing/taken-names';
import { isCollectionFile, readCollection } from '../exchange/read-collection';
import { readWord } from '../exchange/read-word';
import type { Edit } from '../files/edit';
import { sha256 } from '../files/hash';
import { exemptions } from '../records/acceptance';
import { mappings } from '../records/dated';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';

export interface GivenDocument {
  name: string;
  content: Buffer;
}

export type ImportChoices = Destination & Confirmation & TableChoices & { as?: ImportKind };

const MARKDOWN = /\.(?:md|markdown|txt)$/i;
const WORD = /\.do[ct][xm]?$/i;

/** What an import would do. It writes nothing. */
export async function planImport(
  workspace: Workspace,
  project: Project,
  given: GivenDocument,
  choices: ImportChoices,
): Promise<{ report: ImportReport; edits: Edit[] }> {
  const { name, content } = given;
  const isText = MARKDOWN.test(name) || WORD.test(name);
  if (!isText && !isCollectionFile(name))
    throw new Failure(
      'unsupported',
      `${name} is of no kind that can be imported.`,
      'Give a contract as DOCX or Markdown, or requirements as XLSX, CSV, ReqIF, ReqIFz or JSON.',
    );
  if (choices.as !== undefined && isText === (choices.as === 'requirements'))
    throw new Failure(
      'invalid-input',
      `${name} cannot be imported as ${choices.as === 'requirements' ? 'requirements' : 'a contract or an amendment'}.`,
      isText
        ? 'Import it as a contract. Markdown with ids is read in place: see "tracebench init".'
        : 'Import it as requirements.',
    );

  if (!isText) {
    const known = { ...project, paths: project.source.paths };
    const plan = planRequirements(name, await readCollection(name, content, choices), known, choices);
    return { report: plan.report, edits: editsOf(plan, project).edits };
  }
  const plan = await planText(workspace, project, given, choices);
  const amendments = repointedAmendments(plan, project.graph, project.sources);
  const { edits, after } = editsOf(plan, project, amendments);
  const at = new Date().toISOString();
  const kept = carried(plan, project, after, sha256, at);
  return {
    report: {
      ...plan.report,
      notes: [
        ...plan.report.notes,
        ...kept.notes,
        ...amendments.map(({ path }) => `${path} gets the new numbers of what it amends.`),
      ],
    },
    edits: [
      ...edits,
      ...(kept.mappings.length > 0 ? [mappings.asEdit({ at, mappings: kept.mappings })] : []),
      ...kept.exemptions.map(exemptions.asEdit),
    ],
  };
}

async function planText(
  workspace: Workspace,
  project: Project,
  { name, content }: GivenDocument,
  choices: ImportChoices,
): Promise<ContractPlan> {
  const read = async (amendment: boolean): Promise<ReadContract> =>
    MARKDOWN.test(name)
      ? readMarkdownContract(name, decodeText(content))
      : { ...(await readWord(name, content, { amendment })), source: name, format: 'DOCX' };
  const { graph } = project;
  const known = {
    graph,
    taken: await takenNames(workspace, project),
    today: new Date().toISOString().slice(0, 10),
  };
  if (choices.as !== 'amendment') {
    const contract = await read(false);
    const isConfirmed = [choices.amends, choices.client, choices.vendor, choices.date].some(
      (one) => one !== undefined,
    );
    const mayAmend = graph.live('contract').length > 0 && looksLikeAmendment(name, contract.title);
    if (choices.as === 'contract' || !(isConfirmed || mayAmend))
      return planContract('TZ', contract, known, choices);
  }
  return planAmendment(await read(true), known, choices);
}

/** The project is read as it would be, so that nothing is written that could not be opened. */
function editsOf(
  { report: { file, updates }, text }: ImportPlan,
  { sources, layout }: Project,
  further: SourceFile[] = [],
) {
  if (!updates && lstatSync(join(layout.root, file), { throwIfNoEntry: false }))
    throw new Failure(
      'already-exists',
      `${file} exists, but is not read.`,
      'Move it away, or take it out of .gitignore.',
      { file },
    );
  const written = [{ path: file, text }, ...further];
  const others = sources.filter(({ path }) => written.every((one) => one.path !== path));
  const { graph } = readFormats([...others, ...written], [], [], layout.settings);
  const damage = graph.findings.find((finding) => finding.file === file && finding.rule === UNREADABLE);
  if (damage)
    throw new Failure(
      'invalid-file',
      `Nothing was imported, since ${damage.message}`,
      'Correct that in the source.',
    );
  const edits = written.map(({ path, text: after }): Edit => ({
    path,
    before: sources.find((one) => one.path === path)?.text,
    after,
  }));
  return { edits, after: graph };
}
