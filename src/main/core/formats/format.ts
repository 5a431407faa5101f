import type { GraphParts } from '../model/graph';
import type { SensorChoice } from '../yoke/records';

/** Never mutated, and the same object for as long as the file is unchanged, so a reader may cache by identity. */
export interface SourceFile {
  /** Relative to the workspace, with forward slashes. A sibling repository's files start with `../`. */
  readonly path: string;
  readonly text: string;
}

export interface Reading extends GraphParts {
  /** The files that turned out to be this format's artifacts, readable or not. They are not code. */
  artifactFiles: string[];
  /** Such as `RENAR 1.1`; absent when the files hold nothing of this format. */
  edition?: string;
}

/** Turns one method's files into the common model. It never throws on bad input: it reports a finding. */
export interface Format {
  /** Whether a file at this path is worth reading. */
  accepts(path: string): boolean;
  /** Whether the method generates this file from the others, which makes it bookkeeping. */
  generates(path: string): boolean;
  /** Tells the further files that these point at, such as the tests that may cite their ids. They stay code. */
  leadsTo?(files: readonly SourceFile[]): ((path: string) => boolean) | undefined;
  /** `further` holds what `leadsTo` asked for, and perhaps more. It is empty when one file is read alone. */
  read(
    files: readonly SourceFile[],
    further?: readonly SourceFile[],
    choices?: readonly SensorChoice[],
  ): Reading;
}
