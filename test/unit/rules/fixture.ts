import type { Files } from '../../support/renar';
import type { SoundFiles } from '../../support/sound-files';
import type { SoundProject } from '../../support/sound-project';

/** An edit to the sound project. */
export interface Case<Project = SoundProject> {
  name: string;
  edit: (project: Project) => unknown;
  /** By default, every edition in which the rule holds. */
  edition?: '1.0' | '1.1';
  /** Passed on to `conformanceOf`: runs, for example. */
  given?: object;
}

/** It must give exactly one finding: this rule's, on this artifact, on a line that holds this text. */
export interface FailingCase<Project = SoundProject> extends Case<Project> {
  artifact: string;
  line: string;
  /** Other findings that are truly causes of their own, as `rule artifact`. */
  also?: string[];
}

/** By rule. A passing case is a near miss, which must give no finding at all. */
export type Fixtures = Record<string, { fails: FailingCase[]; passes: Case[] }>;

/** Fixtures that edit a sound project of another method than RENAR. `given` holds for each case that does not replace it. */
export const startingFrom = (
  sound: Files,
  fixtures: Record<string, { fails: FailingCase<SoundFiles>[]; passes: Case<SoundFiles>[] }>,
  given = {},
) => Object.fromEntries(Object.entries(fixtures).map(([id, cases]) => [id, { ...cases, sound, given }]));
