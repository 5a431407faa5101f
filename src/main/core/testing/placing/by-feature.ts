import { groupBy, unique } from '../../collections';
import { PatternIndex } from '../name-index';
import { append, nameKey, suffixes, WILDCARD } from '../names';
import type { Outline } from '../outline/outline';
import type { Declaration } from '../outline/source';
import { NODE_CLASSNAME } from '../reported-case';
import type { Placer, TestFile } from './placer';

/** Where Cucumber, behave and godog start what they add to the name of an outline for one of its rows. */
const ROW = / - | -- @| \(outline example| #\d| \[\d/g;

/** For Cucumber and its kin, whose class name or suite is the feature's title. behave puts the path before it. */
export function placeByFeature(files: TestFile[]): Placer {
  const byFeature = groupBy(
    files.filter(({ outline }) => outline.language === 'gherkin'),
    ({ outline }) => nameKey(outline.declarations[0]?.path ?? []),
  );
  if (byFeature.size === 0) return () => [];

  return ({ classname, suites, name }) => {
    if (classname === NODE_CLASSNAME) return [];
    const parts = (classname || (suites.at(-1) ?? '')).split('.');
    return suffixes(parts).flatMap((ending) => {
      const origin = nameKey([ending.join('.')]);
      const stem = parts.at(-ending.length - 1);
      return (byFeature.get(origin) ?? []).flatMap((file) => {
        const isMeant = stem === undefined || file.segments.at(-1) === `${stem}.feature`;
        const titles = isMeant && scenarioTitles(file, name);
        return titles ? { file, origin, titles } : [];
      });
    });
  };
}

/** The declared titles of the scenario that a case is, and then its row. Undefined unless exactly one fits. */
export function scenarioTitles({ outline }: TestFile, reported: string): string[] | undefined {
  const name = nameKey([reported]);
  const { written, filledIn } = scenariosOf(outline);
  const exact = written.get(name)?.filter(({ repeats }) => !repeats) ?? [];
  if (exact.length > 0) return solePath(exact);

  const starts = [name, ...Array.from(name.matchAll(ROW), ({ index }) => name.slice(0, index)).reverse()];
  const fitting = [
    ...starts.map((start) => written.get(start)?.filter(({ repeats }) => repeats) ?? []),
    ...starts.map((start) => filledIn.find(start)),
  ];
  const path = solePath(fitting.find((some) => some.length > 0) ?? []);
  return path && [...path, `[${name}]`];
}

const solePath = (scenarios: readonly Declaration[]) =>
  unique(scenarios.map(({ path }) => nameKey(path))).length === 1 ? scenarios[0]?.path : undefined;

const indexes = new WeakMap<Outline, ReturnType<typeof indexScenarios>>();

function scenariosOf(outline: Outline) {
  const index = indexes.get(outline) ?? indexScenarios(outline);
  indexes.set(outline, index);
  return index;
}

/** A report may put the rule, or the feature and the rule, before a title, and may fill in its `<parameters>`. */
function indexScenarios({ declarations }: Outline) {
  const written = new Map<string, Declaration[]>();
  const filledIn = new PatternIndex<Declaration>();
  for (const scenario of declarations.filter(({ kind }) => kind === 'test'))
    for (const name of suffixes(scenario.path).map((titles) => nameKey([titles.join(' - ')]))) {
      append(written, name, scenario);
      if (scenario.repeats) filledIn.add(name.replace(/<[^<>]+>/g, WILDCARD), scenario);
    }
  return { written, filledIn };
}
