import { expect, it } from 'vitest';
import { contractRevision } from '../../../src/main/core/formats/renar/facts/revision';
import { assessed } from '../../support/assessment';
import { artifact, readProject, tz } from '../../support/renar';

it.each(['Signed by both parties.', 'It is assigned: 1 May 2020.', 'Подписано сторонами договора.'])(
  'finds the signing date below "%s"',
  (before) => {
    const files = tz('TZ-2026-001', { 'signed-date': undefined }, `${before}\nSigning date: 2026-03-02\n`);
    const { graph } = assessed(files);
    expect(contractRevision(graph, [graph.node('TZ-2026-001')]).documents[0].signedAt).toBe('2026-03-02');
  },
);

it('keeps Cyrillic marks in a contract as signed, and still reads a look-alike id in a field', () => {
  const words = 'Depot АТ-12 is built of concrete В-25.';
  const { node, findings } = readProject(
    tz('TZ-2026-001', {}, `## §1. Depot\n${words}\n`),
    artifact('BR-01'),
    artifact('SR-01', { parent: 'BR–01' }, words),
  );
  expect(node('TZ-2026-001 §1').body).toContain(words);
  expect(node('SR-01').body).toContain(words);
  expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('is read as BR-01')]);
});
