import { groupBy } from '../../core/collections';
import { CRITERIA_DOCUMENT } from '../../core/formats/yoke';
import { contentOf, headerOf, statusOf } from '../../core/formats/yoke/document';
import { placeOf } from '../../core/formats/yoke/paths';
import type { YokeFacts } from '../../core/yoke/facts';
import type { FactSources, Read } from '../criteria/facts-reader';
import { historyAround } from '../criteria/history';
import { sha256 } from '../files/hash';
import { ratifications } from '../records/dated';

const signatureOf = (text = '') =>
  JSON.stringify([statusOf(text), headerOf(text, 'Ratified by'), headerOf(text, 'Ratified at')]);

export async function readYokeFacts(sources: FactSources): Promise<Read<YokeFacts>> {
  const ratified = sources.snapshot.graph.nodes.filter(
    ({ kind, status }) => kind === CRITERIA_DOCUMENT && status === 'ratified',
  );
  const declared = new Map<string, { commit: string; sha256: string }>();
  for (const [root, documents] of groupBy(ratified, ({ file }) => placeOf(file)?.root ?? '')) {
    const history = await historyAround(sources, root);
    const versions = (await history?.versionsOf((path) => documents.some(({ file }) => file === path))) ?? [];
    for (const { key, file, body } of documents) {
      const first = versions.find(
        (version) => version.path === file && signatureOf(version.file?.text) === signatureOf(body),
      );
      // A shallow clone does not show where the header came in.
      if (first?.file && !first.entry.truncated)
        declared.set(key, { commit: first.entry.oid, sha256: sha256(contentOf(first.file.text)) });
    }
  }
  const { records, findings } = ratifications.read(sources.records);
  return { facts: { ratifications: records, declared, hash: sha256 }, findings };
}
