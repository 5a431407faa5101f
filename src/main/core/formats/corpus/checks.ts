import type { CheckFacts } from '../../model/node';
import { shellWord } from '../../runs/shell-word';
import { outlineOf } from '../../testing/outline/outline';
import type { Declaration } from '../../testing/outline/source';
import { mayBeSkipped } from '../../testing/test-body';
import { findTestSpan } from '../../testing/test-code';
import { folderOf } from '../criteria';
import type { SourceFile } from '../format';
import { planIn } from '../../testing/test-files';
import { commandsIn, slotName } from './commands';
import type { Binding } from './syntax';

/** What a spec's bindings are resolved against. */
export interface Surroundings {
  spec: string;
  root: string;
  agents?: SourceFile;
  testing?: SourceFile;
  tests: readonly SourceFile[];
}

type Resolved = { title: string; facts: Partial<CheckFacts> } | { unbound: string };

export function resolve(binding: Binding, around: Surroundings): Resolved {
  if (binding.kind === 'manual')
    return /\p{L}{2}/u.test(binding.why.replace(/^(?:n\/a|tbd|todo|none)$/i, ''))
      ? { title: binding.why, facts: { manual: binding.why } }
      : { unbound: 'is manual, and does not say why' };

  const { kind, slot, file, name } = binding;
  const { root, agents, testing, spec } = around;
  const test = file === undefined ? {} : testNamed(file, name, around);
  const facts = { type: kind, needsTeeth: kind === 'test', ...test };
  const ofSlot = slot && agents && commandsIn(agents).get(slotName(slot));
  const plan = testing && planIn(testing);
  // A suite's report speaks of the very test. An exit code speaks only of all that the command ran.
  if (slot && file && plan && (plan.reports.length > 0 || !ofSlot)) {
    const location = [test.file ?? root + file, test.name ?? name].filter(Boolean).join('::');
    return { title: location, facts: { type: kind, needsTeeth: true, location } };
  }

  const text = binding.command ?? (ofSlot && withFile(ofSlot, test.file?.slice(root.length) ?? file));
  if (!text)
    return {
      unbound: `names the command ${slot ?? ''}, which the Commands table of AGENTS.md does not give`,
    };
  const among = test.isAmongOthers && test.name && !text.includes(test.name) ? test.name : undefined;
  const written = binding.command ? spec : (agents?.path ?? spec);
  const command = { text, folder: folderOf(root), file: written, ...(among && { among }) };
  const { type, needsTeeth, hollow } = facts;
  const location = test.file && [test.file, test.name].filter(Boolean).join('::');
  return { title: text, facts: { type, needsTeeth, hollow, location, command } };
}

function withFile(command: string, file: string | undefined): string {
  if (file === undefined) return command;
  const needsDashes = /^npm /.test(command) && !/ --(?: |$)/.test(command);
  return `${command}${needsDashes ? ' --' : ''} ${shellWord(file.replace(/^-/, './-'))}`;
}

export const isFileNamed = (path: string, written: string): boolean =>
  `/${path}`.endsWith(`/${written.replace(/^\.\//, '')}`);

const words = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ');

/** Many runners pass when a filter selects nothing, so the test must be seen to be there. */
function testNamed(
  written: string,
  selector: string | undefined,
  { root, tests }: Surroundings,
): {
  file?: string;
  name?: string;
  hollow?: string;
  isAmongOthers?: boolean;
} {
  const fitting = tests.filter(({ path }) => path.startsWith(root) && isFileNamed(path, written));
  const found = fitting.find(({ path }) => path === root + written) ?? fitting[0];
  if (!found) return { hollow: `Its test file, ${written}, does not exist.` };

  const { path: file, text } = found;
  const name = selector && [selector, selector.replace(/[-_]/g, ' ')].find((one) => findTestSpan(text, one));
  if (selector && !name && !words(text).includes(words(selector)))
    return { file, hollow: `${file} has no test named "${selector}".` };
  const span = name ? findTestSpan(text, name) : undefined;
  return mayBeSkipped({ file, text, name, span })
    ? { file, name, hollow: 'Its code may skip it, and an exit code does not tell whether it ran.' }
    : { file, name, isAmongOthers: outlineOf(text).declarations.some((one) => isBeside(one, span)) };
}

const isBeside = ({ kind, line, endLine }: Declaration, span?: { line: number; endLine: number }) =>
  span !== undefined && kind === 'test' && (endLine < span.line || line > span.endLine);
