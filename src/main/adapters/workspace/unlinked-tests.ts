import { groupBy, unique } from '../../core/collections';
import { outlineOf } from '../../core/testing/outline/outline';
import { listsAsTest } from '../../core/testing/suites';
import type { Snapshot } from './snapshot';

/** How many tests the code declares that no check points at. It looks in `test_files`, and in the checks' own files. */
export async function countUnlinkedTests({ graph, source, testing, testCodeOf }: Snapshot): Promise<number> {
  const linked = groupBy(
    graph.checks.flatMap((check) => (check.live && testCodeOf(check)) || []),
    ({ file }) => file,
  );
  const listed = source.paths.filter((path) => testing.suites?.some((suite) => listsAsTest(suite, path)));
  const { files } = await source.load(unique([...linked.keys(), ...listed]));
  return files.flatMap(({ path, text }) =>
    outlineOf(text).declarations.filter(
      ({ kind, line }) =>
        kind === 'test' &&
        !linked
          .get(path)
          ?.some(
            ({ name, span }) => name === undefined || (span && span.line <= line && line <= span.endLine),
          ),
    ),
  ).length;
}
