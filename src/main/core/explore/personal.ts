/** What the window keeps for one user. None of it is in the project, or says anything about it. */
import { z } from 'zod';
import { STATES } from '../evidence/types';
import { PATTERN_NAMES } from '../spot-check/patterns';
import { answers } from '../spot-check/record';
import { LENSES } from './lenses';

const name = z.string().trim().min(1).max(200);

const graphFilter = z.object({
  search: z.string(),
  state: z.enum([...STATES, 'none']).optional(),
  lane: z.int().optional(),
  /** Only these, such as the rows of a query. */
  keys: z.array(z.string()).optional(),
  focus: z.object({ key: z.string(), up: z.int(), down: z.int() }).optional(),
  between: z.tuple([z.string(), z.string()]).optional(),
});

const savedView = z.object({
  name,
  filter: graphFilter,
  lens: z.enum(LENSES).optional(),
  grouping: z.enum(['contract', 'subsystem']),
  /** The requirements whose statements are drawn. */
  statementsOf: z.array(z.string()),
  open: z.array(z.tuple([z.string(), z.int()])),
  revealed: z.array(z.string()),
  selected: z.string().optional(),
});

/** Each is kept in a file of its own, for each project. */
export const personalShape = {
  views: z.array(savedView),
  queries: z.array(z.object({ name, sql: z.string() })),
  /** `base` is the file as it was when the typing began. */
  unsaved: z.array(z.object({ file: z.string(), base: z.string(), text: z.string() })),
  spotCheck: z.object({
    seed: z.int().optional(),
    current: z.string().optional(),
    drafts: z.array(
      z.tuple([
        z.string(),
        z.object({
          answers: answers.partial(),
          issue: z.string(),
          fingerprint: z.string().optional(),
          pattern: z.enum(PATTERN_NAMES).optional(),
        }),
      ]),
    ),
  }),
};

export const personal = z.object(personalShape).partial();

export const preferences = z.object({
  theme: z.enum(['system', 'light', 'dark']).default('system'),
  /** In pixels, by the pane's name. */
  panes: z.record(z.string().max(100), z.number()).default({}),
});

export type Personal = z.infer<typeof personal>;
export type Preferences = z.infer<typeof preferences>;
export type SavedView = z.infer<typeof savedView>;
export type GraphFilter = z.infer<typeof graphFilter>;
