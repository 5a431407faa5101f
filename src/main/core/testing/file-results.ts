import { NameIndex } from './name-index';
import { append, hasLiteralText, nameKey, prefixes, WILDCARD } from './names';
import type { Outline } from './outline/outline';
import type { Declaration } from './outline/source';
import type { PlacedCase } from './placing/place';
import type { TestFile } from './placing/placer';

/** A case, with what the source declares for it. */
export interface FileCase extends PlacedCase {
  /** The innermost declarations that it is, or is inside of. Several when the source repeats a name. */
  declarations: readonly Declaration[];
  /** It is inside those declarations: a subtest, one set of parameters, or a test that a helper adds. */
  nested: boolean;
  /** The tests, as opposed to groups, that it is inside of. */
  parents: Declaration[];
}

/** The cases of one source file, by name. */
export class FileResults {
  readonly cases: FileCase[] = [];
  /** Cases that stand for the file itself. */
  readonly aboutFile: PlacedCase[] = [];
  readonly byReportedName = new NameIndex<FileCase>();
  /** Of the tests with plain titles: how many the file declares, and how many of those were reported. */
  readonly attendance: { declared: number; reported: number };
  private readonly aboutGroups = new Map<string, FileCase[]>();
  private readonly byDeclaration = new Map<Declaration, FileCase[]>();
  private readonly reportedAncestors = new Set<string>();
  private readonly undeclaredByTitle = new Map<string, FileCase[]>();

  constructor(
    readonly file: TestFile,
    placed: PlacedCase[],
  ) {
    for (const each of placed) if (each.titles.length === 0) this.aboutFile.push(each);
    // node:test reports a file under its own name when it ran no test, so a name that fits is another file's.
    const trusted = ({ origin }: PlacedCase) => origin !== undefined || this.aboutFile.length === 0;
    for (const each of placed) if (each.titles.length > 0 && trusted(each)) this.add(each);

    const tests = file.outline.declarations.filter(
      ({ kind, path }) => kind === 'test' && !path.some((title) => title.includes(WILDCARD)),
    );
    this.attendance = {
      declared: tests.length,
      reported: tests.filter((test) => this.isReported(test)).length,
    };
  }

  get path(): string {
    return this.file.segments.join('/');
  }

  /** Cases that stand for a group around a place, as when its set-up fails or it is skipped. */
  aboutGroupsAround(path: readonly string[]): FileCase[] {
    return prefixes(path).flatMap((ancestor) => this.aboutGroups.get(nameKey(ancestor)) ?? []);
  }

  casesOf(declaration: Declaration): readonly FileCase[] {
    const { shared, path } = declaration;
    const elsewhere = shared ? (this.undeclaredByTitle.get(nameKey(path.slice(-1))) ?? []) : [];
    return this.byDeclaration.get(declaration) ?? elsewhere;
  }

  isReported(declaration: Declaration): boolean {
    return this.reportedAncestors.has(nameKey(declaration.path)) || this.casesOf(declaration).length > 0;
  }

  private add(placed: PlacedCase): void {
    const { outline } = this.file;
    const titles = withGroupSplitOff(outline, placed.titles);
    const known = prefixes(titles).find((path) => outline.declaring(path).length > 0) ?? [];
    const declarations = known.length > 0 ? outline.declaring(known) : [];
    const rest = titles.slice(known.length);
    const around = prefixes(titles.slice(0, -1)).flatMap((path) => outline.declaring(path));
    const parents = around.filter(({ kind }) => kind === 'test');
    const fileCase = { ...placed, declarations, nested: rest.length > 0, parents };
    const isTest = declarations.some(({ kind }) => kind === 'test');

    if (!isTest && !fileCase.nested) {
      // An empty group is reported as a passing case, which shows nothing.
      if (placed.reported.result !== 'pass')
        for (const { path } of declarations) append(this.aboutGroups, nameKey(path), fileCase);
      return;
    }
    this.cases.push(fileCase);
    // Without a file in the report, only a title that the source spells out identifies a case.
    const isSpeltOut =
      !fileCase.nested && declarations.every(({ path }) => hasLiteralText(path.at(-1) ?? ''));
    if (placed.origin !== undefined || isSpeltOut)
      this.byReportedName.add([...reportedPath(outline, known), ...rest], fileCase);
    if (!isTest) for (const title of rest) append(this.undeclaredByTitle, nameKey([title]), fileCase);
    for (const declaration of declarations) {
      append(this.byDeclaration, declaration, fileCase);
      for (const ancestor of prefixes(declaration.path)) this.reportedAncestors.add(nameKey(ancestor));
    }
  }
}

/** Each start of a name is tried, and a generated name may hold a whole document. */
const MOST_WORDS_IN_GROUP = 200;

/** jest-junit joins titles with spaces. This finds the group of a test that the source does not show. */
function withGroupSplitOff(outline: Outline, titles: string[]): string[] {
  if (titles.length > 1 || outline.declaring(titles).length > 0) return titles;
  const words = nameKey(titles).split(' ');
  const group = prefixes(words.slice(0, MOST_WORDS_IN_GROUP)).find((start) =>
    outline.declaring(start).some(({ kind }) => kind === 'group'),
  );
  return group ? [nameKey(group), nameKey(words.slice(group.length))] : titles;
}

/** Reported titles, divided as the source divides them, since a report may join them or cut one in two. */
function reportedPath(outline: Outline, titles: string[]): string[] {
  const [declared] = titles.length > 0 ? outline.declaring(titles) : [];
  if (!declared) return titles;
  if (!nameKey(declared.path).includes(WILDCARD)) return declared.path;
  const [groups, name] = [declared.path.slice(0, -1), nameKey(titles)];
  const start = `${nameKey(groups)} `;
  return name.startsWith(start) ? [...groups, name.slice(start.length)] : titles;
}
