import { pathSegments } from '../location';
import { append, prefixes, splitIdentifiers, splitTitles, suffixes } from '../names';
import { isAbsolutePath, NODE_CLASSNAME, SCRIPT, type ReportedCase } from '../reported-case';
import { scenarioTitles } from './by-feature';
import { hasExtension, type Placer, type TestFile } from './placer';

/** No system has a longer one, and every ending of a path is tried. */
const LONGEST_PATH = 4096;

/** For reports that name a case's file, which may be relative to any folder above it. */
export function placeByPath(files: TestFile[]): Placer {
  const byEnding = new Map<string, TestFile[]>();
  const byWholePath = new Map<string, TestFile[]>();
  for (const file of files) {
    for (const ending of suffixes(file.segments)) append(byEnding, ending.join('/'), file);
    append(byWholePath, file.ownSegments.join('/'), file);
  }

  function filesAt(path: string, foundAt?: string): TestFile[] {
    const segments = pathSegments(path).filter((segment) => segment !== '..');
    const endings = suffixes(foundAt ? pathSegments(foundAt) : segments).map((ending) => ending.join('/'));
    if (isAbsolutePath(path)) return endings.map((ending) => byWholePath.get(ending)).find(Boolean) ?? [];
    const fitting = byEnding.get(segments.join('/')) ?? [];
    if (foundAt) return fitting.filter((file) => endings.includes(file.segments.join('/')));
    return byWholePath.get(segments.join('/')) ?? fitting;
  }

  return (reported) => {
    const { file: origin, foundAt } = reported;
    if (origin === undefined || origin.length > LONGEST_PATH) return [];
    return filesAt(origin, foundAt).map((file) => ({ file, origin, titles: titlesIn(file, reported) }));
  };
}

/** For pytest and unittest, whose class name is the file's path with dots, then any classes. */
export function placeByModule(files: TestFile[]): Placer {
  const byModule = new Map<string, TestFile[]>();
  for (const file of files.filter((each) => hasExtension(each, /\.py$/)))
    for (const ending of suffixes(file.segments)) append(byModule, withoutExtension(ending.join('.')), file);

  return (reported) => {
    for (const origin of modulesNamedBy(reported)) {
      const fitting = byModule.get(origin);
      if (fitting) return fitting.map((file) => ({ file, origin, titles: titlesIn(file, reported) }));
    }
    return [];
  };
}

/** The dotted modules that a case may be from, longest first. An error in collection has only a name. */
export const modulesNamedBy = ({ classname, name }: ReportedCase): string[] =>
  prefixes((classname || name).split('.')).map((parts) => parts.join('.'));

/** The titles of a case from a JavaScript runner. */
export function scriptTitles({ name, classname, suites }: ReportedCase): string[] {
  if (name === '') return [];
  if (classname === NODE_CLASSNAME) return [...suites, name];
  return SCRIPT.test(classname) || name.includes(classname) ? splitTitles(name) : [classname, name];
}

function titlesIn(file: TestFile, reported: ReportedCase): string[] {
  const { classname, name, suites } = reported;
  if (hasExtension(file, /\.py$/)) {
    const [module, own] = classname ? [classname, splitIdentifiers(name)] : [name, []];
    const parts = module.split('.');
    const stem = parts.lastIndexOf(withoutExtension(file.segments.at(-1) ?? ''));
    return stem < 0 ? splitIdentifiers(name) : [...parts.slice(stem + 1), ...own];
  }
  if (hasExtension(file, /\.(?:rb|php)$/)) {
    const own = file.outline.language === 'javascript' ? [name] : file.outline.split(name);
    const inClass = [classname.split(/[.:\\]/).at(-1) ?? '', ...own];
    return file.outline.declaring(inClass.slice(0, 2)).length > 0 && name !== '' ? inClass : own;
  }
  if (file.outline.language === 'gherkin') return scenarioTitles(file, name) ?? [name];
  if (!hasExtension(file, SCRIPT))
    return file.outline.language === 'javascript' ? [name] : file.outline.split(name);
  const usual = scriptTitles(reported);
  const isDeclared = (titles: string[]) => file.outline.declaring(titles).length > 0;
  return name === '' ? [] : ([usual, [...suites, name]].find(isDeclared) ?? usual);
}

const withoutExtension = (path: string): string => path.replace(/\.\w+$/, '');
