import { closure } from '../../core/collections';
import type { SourceFile } from '../../core/formats/format';
import { TRACE_LINKS } from '../../core/model/link';
import type { TraceNode } from '../../core/model/node';
import type { RuleFinding } from '../../core/rules/conformance';
import type { FileSource } from '../workspace/file-source';
import { readProject, type Project } from '../workspace/project';
import { readSnapshot } from '../workspace/snapshot';
import type { Workspace } from '../workspace/workspace';

/** Up to this many artifacts, the whole project is checked again at each pause in the typing. */
const CHECKED_WHOLE = 400;

/** What `check` would say of a file if it had this text. Nothing is written. */
export async function findingsIfSaved(
  { records, past }: Workspace,
  project: Project,
  edited: SourceFile,
): Promise<RuleFinding[]> {
  const { source, layout, artifactFiles } = project;
  const near = artifactFiles.size > CHECKED_WHOLE ? filesAround(project, edited) : artifactFiles;
  const supposed: FileSource = {
    ...source,
    paths: source.paths.filter((path) => near.has(path) || !artifactFiles.has(path)),
    async load(paths) {
      const { files, findings } = await source.load(paths);
      return { files: files.map((file) => (file.path === edited.path ? edited : file)), findings };
    },
  };
  const checked = await readProject(await readSnapshot(layout, supposed), records, past);
  return checked
    .conformance()
    .findings()
    .filter(({ file }) => file === edited.path);
}

/** What it names and what names it, with all above those, and the few documents that rules consult from anywhere. */
function filesAround({ graph }: Project, { path, text }: SourceFile): Set<string> {
  const words = new Set(text.match(/[A-Z]+(?:-[A-Z\d]+)+/g));
  const own = graph.nodes.filter(({ file }) => file === path);
  const keys = new Set(own.map(({ key }) => key));
  const naming = graph.links.flatMap(({ from, to }) => (keys.has(to) ? (graph.node(from) ?? []) : []));
  const isConsulted = ({ id, role, method }: TraceNode) =>
    words.has(id) || method !== undefined || ['contract', 'interpretation', 'record'].includes(role);
  const around = closure([...own, ...naming, ...graph.nodes.filter(isConsulted)], (node) =>
    graph.targets(node, ...TRACE_LINKS, 'runs-on', 'paired-with'),
  );
  return new Set([path, ...around.map(({ file }) => file)]);
}
