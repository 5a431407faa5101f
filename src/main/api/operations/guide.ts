import { z } from 'zod';
import type { Survey } from '../../adapters/setup/survey';
import type { WorkspaceView } from '../views';
import { op, text } from './operation';

export type { Survey };

export const guideOperations = {
  /** What the project has, and what could be brought in. */
  'guide.get': op<Survey>()('read', {}),
  /** Reads the ids of these patterns from the Markdown in these files, from now on. */
  'guide.read-ids': op<null>()('write', { files: z.array(text).min(1), ids: z.array(text).min(1) }),
  /** Makes a new or empty folder a project that looks at the open repository and writes nothing there, and opens it. */
  'guide.keep-apart': op<WorkspaceView>()('write', { path: text, remember: z.boolean().default(true) }),
};
