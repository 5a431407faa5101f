import { unique } from '../../core/collections';
import { eventsIn, type LyceumEvent } from '../../core/formats/lyceum/events';
import { testFilesOf } from '../../core/formats/lyceum/mapping';
import { eventsFile, placeOf } from '../../core/formats/lyceum/paths';
import type { Fields } from '../../core/model/node';
import { parseYaml } from '../../core/text/yaml';
import type { FactSources } from '../criteria/facts-reader';
import { historyAround, type History } from '../criteria/history';
import { sha256 } from '../files/hash';
import type { Snapshot } from '../workspace/snapshot';

/** One `lyceum/` folder of a workspace, and what lies around it. */
export interface LyceumProject {
  snapshot: Snapshot;
  root: string;
  config: Fields;
  events: LyceumEvent[];
  isTest: (path: string) => boolean;
  /** Today's, of a file that a format was given. */
  textOf: (path: string) => string | undefined;
  history?: History;
}

export async function lyceumProjects(sources: FactSources): Promise<LyceumProject[]> {
  const { snapshot } = sources;
  const files = new Map(snapshot.sources.map((file) => [file.path, file]));
  const textOf = (path: string) => files.get(path)?.text;
  const roots = unique([...files.keys()].flatMap((path) => placeOf(path)?.root ?? []));
  return Promise.all(
    roots.map(async (root) => {
      const [log, config] = [
        files.get(eventsFile(root)),
        parseYaml(textOf(`${root}lyceum/config.yaml`) ?? ''),
      ];
      return {
        snapshot,
        root,
        config: config.ok ? config.fields : {},
        events: log ? eventsIn(log).events : [],
        isTest: testFilesOf(root, snapshot.sources),
        textOf,
        history: await historyAround(sources, root),
      };
    }),
  );
}

const DELETED = 'deleted';

export const hashOf = (text: string | undefined): string => (text === undefined ? DELETED : sha256(text));

/** Lyceum hashes bytes, and our texts have lost their line ends. */
export const hasHash = (text: string | undefined, hash: string | undefined): boolean =>
  [text, text?.replaceAll('\n', '\r\n')].some((spelling) => hashOf(spelling) === hash);
