import { z } from 'zod';
import type { QueryResult } from '../../adapters/index/query-result';
import type { NodeView } from '../../adapters/index/rows';
import { LENSES, type Lens } from '../../core/explore/lenses';
import {
  personal,
  preferences,
  type GraphFilter,
  type Personal,
  type Preferences,
  type SavedView,
} from '../../core/explore/personal';
import type { QUERY_SCHEMA, USEFUL_QUERIES } from '../../core/explore/query-guide';
import { op, text } from './operation';

export type { GraphFilter, Lens, Personal, Preferences, QueryResult, SavedView };

export const exploreOperations = {
  /** The best matches for words in ids, titles and text. */
  'search.run': op<{ total: number; hits: SearchHit[] }>()('read', { text }),
  'lens.get': op<{ lens: Lens; hits: { key: string; reason: string }[] }>()('read', { lens: z.enum(LENSES) }),
  /** Each statement of these requirements, with the keys of its tests. */
  'statements.get': op<StatementView[]>()('read', { keys: z.array(text).max(1000) }),
  'query.run': op<QueryResult>()(
    'read',
    {
      sql: z.string().trim().min(1).max(100_000),
      limit: z.int().min(1).max(100_000).optional(),
      seconds: z.number().positive().max(600).default(10),
    },
    'query',
  ),
  'query.guide': op<{ schema: typeof QUERY_SCHEMA; queries: typeof USEFUL_QUERIES }>()('read', {}),

  'preferences.get': op<Preferences>()('read', {}),
  'preferences.set': op<null>()('write', preferences.shape),
  'personal.get': op<Personal>()('read', {}),
  /** Replaces the parts that are given. `project` is its path, so that a late write cannot land on the next one opened. */
  'personal.set': op<null>()('write', { project: text, parts: personal, typedIn: z.array(text).optional() }),
};

export interface SearchHit {
  node: NodeView;
  excerpt: string;
}

export interface StatementView {
  of: string;
  number: number;
  text: string;
  line: number;
  paired: boolean;
  tests: string[];
}
