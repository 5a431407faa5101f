import { describe, expect, it } from 'vitest';
import { RULES } from '../../../src/main/core/rules';
import { conformanceOf } from '../../support/conformance';
import { SoundFiles } from '../../support/sound-files';
import { SoundProject } from '../../support/sound-project';
import type { Case, Fixtures } from './fixture';

const EDITIONS = ['1.0', '1.1'] as const;
const FIXTURES: Fixtures = Object.assign(
  {},
  ...Object.values(import.meta.glob('./fixtures/*.ts', { eager: true, import: 'default' })),
);

const label = ({ rule, artifact }) => `${rule} ${artifact}`.trim();

function checked(edition, { edit, given }: Partial<Case> = {}, start = {}) {
  const project = start.sound ? new SoundFiles(start.sound) : new SoundProject(edition);
  edit?.(project);
  const files = project.files();
  return { files, findings: conformanceOf(files, { ...start.given, ...given }).findings() };
}

it.each(EDITIONS)('a sound project of RENAR %s has no findings', (edition) => {
  expect(checked(edition).findings).toEqual([]);
});

it('has fixtures for exactly the rules that there are', () => {
  expect(Object.keys(FIXTURES).sort()).toEqual(RULES.map(({ id }) => id).sort());
});

describe.each(RULES.map((rule) => [rule.id, rule] as const))('%s', (id, rule) => {
  const { fails = [], passes = [], ...start } = FIXTURES[id] ?? {};
  const editionsOf = ({ edition = rule.edition }: Case) =>
    start.sound ? [rule.topic] : edition ? [edition] : EDITIONS;

  if (start.sound)
    it('starts from a project without findings', () => {
      expect(checked(rule.topic, {}, start).findings).toEqual([]);
    });

  it('has a failing and a passing fixture, and yields only to rules that exist', () => {
    expect(Math.min(fails.length, passes.length)).toBeGreaterThan(0);
    expect(RULES.map((other) => other.id)).toEqual(expect.arrayContaining(rule.yieldsTo ?? []));
  });

  for (const failing of fails)
    it.each(editionsOf(failing))(`fires on ${failing.name} (%s)`, (edition) => {
      const { files, findings } = checked(edition, failing, start);
      const own = label({ rule: id, artifact: failing.artifact });
      expect(findings.map(label).sort()).toEqual([own, ...(failing.also ?? [])].sort());
      const { file, line } = findings.find((finding) => label(finding) === own);
      expect(files[file]?.split('\n')[line - 1] ?? '').toContain(failing.line);
    });

  for (const passing of passes)
    it.each(editionsOf(passing))(`accepts ${passing.name} (%s)`, (edition) => {
      expect(checked(edition, passing, start).findings).toEqual([]);
    });
});
