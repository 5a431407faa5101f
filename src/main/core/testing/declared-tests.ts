import { groupBy } from '../collections';
import type { SourceFile } from '../formats/format';
import { parseLocation } from './location';
import { nameKey, WILDCARD } from './names';
import { outlineOf } from './outline/outline';
import type { Declaration } from './outline/source';

export interface DeclaredTest {
  /** As an `automation.location` that leads back to exactly this test. */
  location: string;
  /** Those of its groups, then its own. A part that is computed reads `…`. */
  titles: string[];
  line: number;
  endLine: number;
}

/** Every test of a file, without the groups. Tests of one full name are one, since no report tells them apart. */
export function testsDeclaredIn(file: SourceFile): DeclaredTest[] {
  const tests = outlineOf(file.text).declarations.filter(({ kind }) => kind === 'test');
  const byName = groupBy(tests, ({ path }) => nameKey(path));
  return [...byName.values()].flatMap(([first]) => (first ? declaredTest(file, first) : []));
}

/** By name wherever a name leads back to it: a line number comes to mean another test when lines move. */
export function declaredTest({ path, text }: SourceFile, declaration: Declaration): DeclaredTest {
  const { path: titles, line, endLine } = declaration;
  const named = `${path}::${titles.join('::').replaceAll(WILDCARD, '${…}').replace(/\s+/g, ' ')}`;
  const [place, ...others] = outlineOf(text).places(parseLocation(named).name ?? '');
  return {
    location: place === nameKey(titles) && others.length === 0 ? named : `${path}:${line}`,
    titles: titles.map(shownTitle),
    line,
    endLine,
  };
}

export const shownTitle = (title: string): string => title.replaceAll(WILDCARD, '…');

/** The innermost test or group that starts on one of these lines. */
export const startingWithin = (declarations: readonly Declaration[], from: number, to: number) =>
  declarations.findLast(({ line }) => from <= line && line <= to);

/** The innermost test or group that holds a line. */
export const holding = (declarations: readonly Declaration[], at: number) =>
  declarations.findLast(({ line, endLine }) => line <= at && at <= endLine);
