import type { SourceFile } from '../formats/format';
import { outlineOf } from './outline/outline';

export interface DeclaredTest {
  /** As an `automation.location` that leads back to exactly this test. */
  location: string;
  /** Those of its groups, then its own. */
  titles: string[];
  line: number;
  endLine: number;
}

/** Every test of a file, without the groups. */
export const testsDeclaredIn = ({ path, text }: SourceFile): DeclaredTest[] =>
  outlineOf(text)
    .declarations.filter(({ kind }) => kind === 'test')
    .map(({ path: titles, line, endLine }) => ({
      location: `${path}::${titles.join('::')}`,
      titles: [...titles],
      line,
      endLine,
    }));
