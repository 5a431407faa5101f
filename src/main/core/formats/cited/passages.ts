/** The words of a test file that may cite an id, each with the tests that it speaks for. */
import { sharesFileWithCode } from '../../proving/test-side';
import {
  declaredTest,
  holding,
  shownTitle,
  startingWithin,
  type DeclaredTest,
} from '../../testing/declared-tests';
import { hasLiteralText } from '../../testing/names';
import { outlineOf } from '../../testing/outline/outline';
import { remarksIn, type Remark } from '../../testing/outline/remarks';
import type { Declaration } from '../../testing/outline/source';
import { hasOutline } from '../../testing/test-files';
import { perFile } from '../criteria';
import type { SourceFile } from '../format';

export interface Passage {
  text: string;
  line: number;
  /** The title of a test or a group, which may be an identifier. */
  isName: boolean;
  /** Of a test's title: that of the group around it. */
  groupTitle?: string;
  /** What it is about. */
  place: Place;
  /** It stands between tests, and speaks for those of its place that follow it. */
  divides: boolean;
}

/** A file, a group or a test. */
export interface Place {
  around?: Place;
  passages: Passage[];
  /** The outermost tests in it. A file has itself, as one check that needs every test to pass. */
  tests: DeclaredTest[];
  /** The tests that a comment between them may speak for. */
  members: DeclaredTest[];
}

const DISABLED_TEST =
  /^\W*(?:[xf]?(?:it|test|describe)(?:\.\w+)*\s*\(\s*['"`]|it ['"].*\bdo$|(?:async )?def test|func Test|t\.Run\(|@Test\b|#\[test\]|\[(?:Fact|Test))/m;
const DISABLED_SCENARIO = /^\W*(?:Scenario(?: Outline)?|Example):/m;
const STILL_TO_DO = /\b(?:TODO|FIXME)\b.*|^.*\bnot (?:yet )?(?:covered|tested|implemented)\b.*/gm;

export const passagesIn = perFile((file): Passage[] => {
  const { path, text } = file;
  const { language, declarations } = outlineOf(text);
  const first = declarations.find(({ kind }) => kind === 'test');
  const whole = { location: path, titles: [], line: 1, endLine: 1 };
  const root: Place = { passages: [], tests: [whole], members: [] };
  const nowhere: Place = { around: root, passages: [], tests: [], members: [] };
  const passages: Passage[] = [];
  const say = (place: Place, words: string, line: number, more: Partial<Passage> = {}) => {
    const passage = { text: words, line, place, isName: false, divides: false, ...more };
    place.passages.push(passage);
    passages.push(passage);
  };
  if (!first) {
    if (!hasOutline(path) && language !== 'gherkin') say(root, withoutPlans(text), 1);
    return passages;
  }

  const places = placesOf(file, declarations, root);
  for (const [{ path: titles, displayName, line, kind }, place] of places)
    for (const title of [titles.at(-1), displayName])
      if (title)
        say(place, shownTitle(title).replace(/\s/g, ' '), line, {
          isName: true,
          groupTitle: kind === 'test' ? titles.at(-2) : undefined,
        });

  // There, a comment outside the tests is about the product's own code.
  const isMixed =
    language === 'rust' ? !/(?:^|\/)tests\//.test(path) : sharesFileWithCode({ file: path, text });
  for (const remark of remarksIn(text, language)) {
    if ((language === 'gherkin' ? DISABLED_SCENARIO : DISABLED_TEST).test(remark.text)) continue;
    const below = remark.above && startingWithin(declarations, remark.above.from, remark.above.to);
    const holder = below ?? holding(declarations, remark.within);
    const place = holder ? places.get(holder) : isMixed ? undefined : root;
    const reach = below || holder?.kind === 'test' ? 'all' : place && reachOf(remark, place);
    if (place)
      say(reach ? place : nowhere, withoutPlans(remark.text), remark.line, { divides: reach === 'rest' });
  }
  return passages.sort((a, b) => a.line - b.line);
});

/** What is still to be tested is not tested here. */
const withoutPlans = (text: string) => text.replace(STILL_TO_DO, '');

/** For a remark that is on no test. One on a helper speaks for none. */
function reachOf({ line, alone, leads, indent }: Remark, { around, members }: Place) {
  const isFree = alone && (around !== undefined || indent === 0);
  if (line > (members[0]?.line ?? 0)) return isFree ? 'rest' : undefined;
  return around || leads || isFree ? 'all' : undefined;
}

function placesOf(file: SourceFile, declarations: readonly Declaration[], root: Place) {
  const places = new Map<Declaration, Place>();
  const open: { place: Place; isTest: boolean }[] = [];
  for (const declaration of declarations) {
    open.length = declaration.path.length - 1;
    const around = open.at(-1)?.place ?? root;
    const place: Place = { around, passages: [], tests: [], members: [] };
    const isTest = declaration.kind === 'test';
    const parent = open.findLastIndex((outer) => outer.isTest);
    // A subtest whose whole title is computed cannot be told from its siblings.
    if (isTest && parent >= 0 && !hasLiteralText(declaration.path.at(-1) ?? '')) place.tests = around.tests;
    else if (isTest) {
      const test = declaredTest(file, declaration);
      place.tests.push(test);
      if (parent < 0) root.members.push(test);
      for (const group of open.slice(parent + 1)) {
        group.place.tests.push(test);
        group.place.members.push(test);
      }
    }
    open.push({ place, isTest });
    places.set(declaration, place);
  }
  return places;
}
