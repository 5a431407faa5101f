import type { PackContents, Verification } from '../../api/operations/reports';
import { tallyText, verdictLine } from './acceptance';
import { oneLine } from './run';
import { style } from './style';

export function packText({ files, logs, verdict }: PackContents): string[] {
  const counts = new Map<string, number>();
  for (const top of files.map((file) => file.replace(/\/.*/, '/')))
    counts.set(top, (counts.get(top) ?? 0) + 1);
  return [
    ...Array.from(counts, ([name, count]) => (name.endsWith('/') ? `  ${name} (${count})` : `  ${name}`)),
    ...logs.map(({ run, included, withheld }) => {
      const why = withheld ?? 'It may hold secrets: read it, then add --logs.';
      return `Log of run ${run.slice(-8)}: ${included ? style.yellow('goes in.') : `left out. ${why}`}`;
    }),
    verdictLine(verdict),
  ];
}

export function verificationText(found: Verification): string[] {
  const {
    intact,
    verdict,
    statedVerdict,
    tally,
    attestedQg2,
    disagreements = [],
    attested = [],
    openDefects = 0,
  } = found;
  const footing = found.restsOnVendor
    ? "It rests on the vendor's own tests, which are not in the pack, and is not RENAR's."
    : `The results are recomputed from the evidence. Further conditions that the vendor attests: ${attested.length}.`;
  const named = (what: 'altered' | 'missing' | 'added') =>
    found[what].map((path) => `${style.red(what)}: ${oneLine(path)}`);
  return [
    style.bold(
      oneLine(`${found.project}, ${found.edition} edition, packed on ${found.createdAt.slice(0, 10)}`),
    ),
    ...named('altered'),
    ...named('missing'),
    ...named('added'),
    ...disagreements.map((one) =>
      oneLine(`${one.clause} is stated as ${one.stated}, but the evidence gives ${one.found}.`),
    ),
    intact
      ? `The pack is intact: all ${found.fileCount} files are as its manifest says.`
      : style.red('The pack is not intact. Ask for it again.'),
    `Manifest: ${found.manifestSha256}`,
    ...(tally ? [`Clauses: ${tallyText(tally)}. Open defects: ${openDefects}.`] : []),
    `${verdictLine(verdict)} ${verdict === statedVerdict ? footing : `The pack states ${statedVerdict}.`}`,
    ...(attestedQg2 ? [`QG-2: ${attestedQg2}, as attested by the vendor. A pack cannot show it.`] : []),
  ];
}
