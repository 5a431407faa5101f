/** What points out of the workspace. None of it is ever read, and this says so. */
import { realpathSync, statSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { groupBy } from '../../core/collections';
import { OUTSIDE, UNREADABLE, type Finding } from '../../core/model/finding';
import type { Check } from '../../core/model/node';
import { listed } from '../../core/phrases';
import { parseLocation } from '../../core/testing/location';
import { isAbsolutePath } from '../../core/testing/reported-case';
import { textAt } from '../../core/text/fields';
import { lineOfField } from '../../core/text/yaml';
import { isInside } from '../files/paths';
import type { FileSource } from './file-source';
import type { Layout } from './layout';

interface Read {
  layout: Layout;
  source: FileSource;
  checks: readonly Check[];
  artifactFiles: ReadonlySet<string>;
  /** Where an `automation.location` may start from. */
  folders: string[];
  isTestFile: (path: string) => boolean;
  testCodeOf: (check: Check) => unknown;
  baselineOf: (check: Check) => unknown;
}

export const waysOut = (read: Read): Finding[] => [...linksOut(read), ...pathsOut(read)];

const ARTIFACT_FOLDER = /^(?:requirements|renar|specs|tz|actz|br|sr|at)$/i;

const isOpened = ({ places }: Layout, path: string) => places.some(({ folder }) => isInside(folder, path));

/** A link to an artifact is unreadable already, and one to any other plain file hides nothing. */
function linksOut({ layout, source, isTestFile, artifactFiles }: Read): Finding[] {
  // Requirements may be missing then, so no gate can pass on those that are left.
  const mayHideArtifacts = (link: string) =>
    !isTestFile(link) &&
    (ARTIFACT_FOLDER.test(posix.basename(link)) ||
      [...artifactFiles].some((file) => file.startsWith(`${posix.dirname(link)}/`)));
  const hidesFiles = (link: string) => {
    try {
      const target = realpathSync(resolve(layout.root, link));
      return !isOpened(layout, target) && (isTestFile(link) || statSync(target).isDirectory());
    } catch {
      // It leads nowhere.
      return false;
    }
  };
  return (source.links?.() ?? [])
    .filter((link) => posix.basename(link) !== 'node_modules' && hidesFiles(link))
    .map((file) => ({
      ...(mayHideArtifacts(file)
        ? ({ rule: UNREADABLE, severity: 'error' } as const)
        : ({ rule: OUTSIDE, severity: 'warning' } as const)),
      message: `${file} is a symbolic link that leads out of the workspace, so what it holds is not read.`,
      fix: 'Put the files themselves there, or list the link in .gitignore.',
      artifact: '',
      file,
      line: 1,
    }));
}

/** One finding for each place outside: a repository that is not checked out may hold every test. */
function pathsOut({ layout, checks, folders, testCodeOf, baselineOf }: Read): Finding[] {
  const leaves = (path: string, starts: string[]) =>
    (isAbsolutePath(path) || path.includes('..')) &&
    starts.every((start) => !isOpened(layout, resolve(layout.root, start, rooted(path))));

  const strays = checks.flatMap((check) => {
    if (!check.live) return [];
    const code = testCodeOf(check) ? '' : parseLocation(check.check.location ?? '').path;
    const baseline = baselineOf(check) ? '' : (textAt(check.fields, 'baseline.artifact') ?? '');
    return [
      { check, field: 'automation.location', path: code, starts: folders },
      { check, field: 'baseline.artifact', path: baseline, starts: [posix.dirname(check.file)] },
    ].filter(({ path, starts }) => leaves(path, starts));
  });

  const byPlace = groupBy(strays, ({ path }) => /^[./\\]*[^/\\]*/.exec(path)?.[0]);
  return [...byPlace.values()].flatMap(([first, ...others]): Finding[] => {
    if (!first) return [];
    const { check, field, path } = first;
    const more = others.length > 0 ? ` The same goes for ${listed(others.map((one) => one.check.id))}.` : '';
    return [
      {
        rule: OUTSIDE,
        severity: 'warning',
        message: `${check.id} names ${path}, which is outside the workspace and is not read.${more}`,
        fix: 'Give a path inside the project, or list that repository under "repositories" in tracebench.yaml.',
        artifact: check.id,
        file: check.file,
        line: lineOf(check, field),
      },
    ];
  });
}

/** A path from another system's root is no less absolute on this one. */
function rooted(written: string): string {
  const path = written.replaceAll('\\', '/');
  return isAbsolutePath(path) ? resolve('/', path) : path;
}

const lineOf = ({ source, line }: Check, field: string) =>
  source ? lineOfField(source.yaml, [field], source.yamlLine) : line;
