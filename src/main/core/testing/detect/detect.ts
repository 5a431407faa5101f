import { naturalOrder } from '../../collections';
import { withinItsRepository } from '../location';
import { detectCargo } from './cargo';
import { detectDotnet } from './dotnet';
import { detectGo } from './go';
import { detectGradle } from './gradle';
import { detectMaven } from './maven';
import { detectNpm } from './npm';
import { detectPytest } from './pytest';
import type { Detected, Sources } from './types';

const DETECTORS = [detectNpm, detectPytest, detectGo, detectMaven, detectGradle, detectCargo, detectDotnet];

/** Folders of other people's code, of samples and of output, and hidden ones. */
const NOT_OURS =
  /(?:^|\/)(?:node_modules|vendor|third[_-]party|site-packages|venv|(?:__)?fixtures(?:__)?|testdata|(?<!src\/.*)(?:examples?|samples?|templates?|dist|target)|\.[^./][^/]*)\//;

/** The test runners that a project uses, those of the workspace's own folder first. */
export function detectSuites(sources: Sources): Detected[] {
  const own = {
    ...sources,
    paths: sources.paths.filter((path) => !NOT_OURS.test(withinItsRepository(path))).sort(naturalOrder),
  };
  const order = ({ folder }: Detected) => (folder === '.' ? '' : folder);
  return DETECTORS.flatMap((detect) => detect(own)).sort((a, b) => naturalOrder(order(a), order(b)));
}
