import { append } from '../names';
import type { ReportedCase } from '../reported-case';
import { placeByClass } from './by-class';
import { placeByCrate } from './by-crate';
import { placeByFeature } from './by-feature';
import { placeByGoPackage } from './by-go-package';
import { placeByName } from './by-name';
import { placeByModule, placeByPath } from './by-path';
import type { Placement, TestFile } from './placer';

export interface PlacedCase extends Placement {
  reported: ReportedCase;
  /** Another file that it fits just as well. */
  rival?: TestFile;
}

/** Sorts cases into the files that they may come from. */
export function placeCases(files: TestFile[], cases: ReportedCase[]): Map<TestFile, PlacedCase[]> {
  const [byPath, byClass] = [placeByPath(files), placeByClass(files)];
  const withFile = [byClass, byPath];
  const withoutFile = [
    byClass,
    placeByFeature(files),
    placeByModule(files),
    placeByGoPackage(files, cases),
    placeByCrate(files),
    placeByName(files, cases),
  ];

  const placed = new Map<TestFile, PlacedCase[]>();
  for (const reported of cases)
    for (const place of reported.file === undefined ? withoutFile : withFile) {
      const placements = place(reported);
      for (const placement of placements) {
        const rival = placements.find(({ file }) => file !== placement.file)?.file;
        append(placed, placement.file, { ...placement, reported, rival });
      }
      if (placements.length > 0) break;
    }
  return placed;
}
