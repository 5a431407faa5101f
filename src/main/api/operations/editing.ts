import { z } from 'zod';
import type { ChangedFile } from '../../core/editing/changed-file';
import type { RuleFinding } from '../../core/rules/conformance';
import { op, text, words } from './operation';

export type { ChangedFile };

const content = z.string().max(2_000_000);

export const editingOperations = {
  /** The findings that the file would have with this text. */
  'edit.check': op<{ findings: RuleFinding[] }>()('read', { file: text, text: content }),
  /** It refuses unless the file is still `base`. */
  'edit.save': op<null>()('write', { file: text, base: content, text: content }),
  /** Puts an edit of `base` together with what the disk holds now, which is the new base. Nothing is written. */
  'edit.merge': op<{ base: string; text: string; conflicts: number }>()('read', {
    file: text,
    base: content,
    text: content,
  }),
  'artifact.kinds': op<string[]>()('read', {}),
  /** From a template, with the next free id. `above` is what it verifies or comes from. */
  'artifact.create': op<{ created: { id: string; file: string }[] }>()('write', {
    kind: z.string().regex(/^[A-Z]+(?:-[A-Z]+)?$/, 'must be such as SR, TC or SPEC-API'),
    title: words,
    above: text.optional(),
    statement: z.int().min(1).optional(),
  }),
  'changes.get': op<{ files: ChangedFile[] }>()('read', {}),
  'changes.commit': op<{ commits: string[] }>()('write', { files: z.array(text).min(1), message: words }),
};
