import { weighLinks } from '../../src/main/core/impact/links';
import { Conformance } from '../../src/main/core/rules/conformance';
import { subjectOf } from '../../src/main/core/rules/subject';
import { standingWaivers } from '../../src/main/core/rules/waiver';
import { isGenerated, readFormats } from '../../src/main/core/read-formats';
import { DEFAULT_SETTINGS, readSettings } from '../../src/main/core/settings';
import { parseLocation } from '../../src/main/core/testing/location';
import { findTestSpan } from '../../src/main/core/testing/test-code';
import { assessedWith } from './assessment';
import { sourceFiles, type Files } from './renar';
import { TODAY } from './sound-project';

/** The rules over these files, with no disk and no git. `runs` come from `runOf`; every `last-run` is believed. */
export function conformanceOf(
  files: Files,
  {
    runs = [],
    waivers = [],
    findings = [],
    today = TODAY,
    facts = {},
    confirmations = [],
    methods = {},
  } = {},
) {
  const sources = sourceFiles(files);
  const assessment = assessedWith(facts, files, ...runs);
  const settings = sources.find(({ path }) => path === 'tracebench.yaml');
  const unreadable = assessment.graph.findings.filter(({ rule }) => rule === 'unreadable-file');
  const subject = subjectOf({
    assessment,
    editions: readFormats(sources, sources).editions,
    settings: settings ? readSettings(settings) : DEFAULT_SETTINGS,
    findings: [...assessment.graph.findings, ...findings],
    today,
    waivers: standingWaivers(waivers),
    links: weighLinks(assessment.graph, { pastOf: () => ({ complete: false }), confirmations, hash: String }),
    sources,
    methods,
    unreadableFiles: sources.filter(({ path }) => unreadable.some(({ file }) => file === path)),
    generatedFiles: sources.filter(({ path }) => isGenerated(path)),
    testCodeOf({ check }) {
      const { path, name } = parseLocation(check.location ?? '');
      const text = Object.hasOwn(files, path) ? files[path] : undefined;
      return text === undefined
        ? undefined
        : { file: path, text, name, span: name ? findTestSpan(text, name) : undefined };
    },
  });
  return new Conformance(subject);
}
