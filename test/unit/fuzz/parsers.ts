/** Each parser of our own, with sound samples of what it reads. */
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readCollection } from '../../../src/main/adapters/exchange/read-collection';
import { readWord } from '../../../src/main/adapters/exchange/read-word';
import { writeCollection } from '../../../src/main/adapters/exchange/write-collection';
import { parseAddress } from '../../../src/main/adapters/git/address';
import { parseConfig } from '../../../src/main/adapters/git/config';
import { parseCommit } from '../../../src/main/adapters/git/parse-commit';
import { ancestry } from '../../../src/main/adapters/git/system/diffs';
import { readReport as readMutations } from '../../../src/main/adapters/mutation/read-report';
import { decodeStream } from '../../../src/main/adapters/runner/fresh-files';
import { readReportSettings } from '../../../src/main/core/acceptance/settings';
import { approverOf } from '../../../src/main/core/audit/message';
import { readReturned } from '../../../src/main/core/authoring/returned';
import { blocksFrom } from '../../../src/main/core/documents/from-markdown';
import { readMarkdownContract } from '../../../src/main/core/importing/markdown-contract';
import { parseMetrics } from '../../../src/main/core/judging/metrics';
import { readSettings } from '../../../src/main/core/settings';
import { testsDeclaredIn } from '../../../src/main/core/testing/declared-tests';
import { detectSuites } from '../../../src/main/core/testing/detect/detect';
import { parseLocation } from '../../../src/main/core/testing/location';
import { readTestingPlan } from '../../../src/main/core/testing/plan';
import { readReport } from '../../../src/main/core/testing/report-reader';
import { countAssertions, isEmptyTest, mayBeSkipped } from '../../../src/main/core/testing/test-body';
import { findTestSpan } from '../../../src/main/core/testing/test-code';
import { conformanceOf } from '../../support/conformance';
import { CLAUSES, LIBRARY_TABLE, libraryContract } from '../../support/library';
import { CORPUS, events, FLOW, LYCEUM, plan, YOKE } from '../../support/methods';
import { FARE_TEST, strykerReport } from '../../support/mutation';
import { at, TZ_BODY, type Files } from '../../support/renar';
import { SoundProject } from '../../support/sound-project';
import { bold, field, p, table, wordFile } from '../../support/word';
import { item } from '../exchange/collection-fixtures';
import { MARKDOWN_IDS, read as readSpecs, SPECS } from '../formats/support';
import { bind } from '../testing/support';
import { JEST, JUNIT, PIT, PLAYWRIGHT } from './reports';
import { TEST_SOURCES } from './sources';

export interface Parser {
  samples: Files;
  read: (files: Files) => unknown;
  /** It reads all the files as one input, and not each alone. */
  together?: boolean;
  /** It gives findings, so not even a `Failure` may come out of it. */
  neverRefuses?: boolean;
  /** Of the usual number of runs, where each takes long. */
  share?: number;
}

const each = (samples: Files, read: (text: string, path: string) => unknown): Parser => ({
  samples,
  read: (files) => Promise.all(Object.entries(files).map(([path, text]) => read(text, path))),
});

/** The formats, and then every rule. */
const project = (samples: Files, read = (files) => conformanceOf(files).findings()): Parser => ({
  samples,
  read,
  together: true,
  neverRefuses: true,
});

/** The damage is done to the parts, since a damaged zip gets no further than its checksum. */
const zipped = (zip: Uint8Array, read: (zip: Buffer) => unknown): Parser => ({
  samples: mapValues(unzipSync(zip), strFromU8),
  read: (files) => read(Buffer.from(zipSync(mapValues(files, strToU8), { level: 0 }))),
  together: true,
});

const mapValues = (values, change) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value)]));

const streamOf = (text: string) => ReadableStream.from([Buffer.from(text)]);

const COLLECTION = {
  title: 'Hire',
  items: [
    item('H-1', { title: 'Fares', heading: true }),
    item('H-2', { text: 'It is free.\n- Always', within: 'H-1', attributes: { Status: 'Draft' } }),
    item('H-3', { kind: 'Test', location: 'a.js::b', links: [{ type: 'verifies', to: 'H-2' }] }),
  ],
};
const exported = (format) => writeCollection(format, COLLECTION, new Date('2026-03-02'));
const [XLSX, REQIF, JSON_ITEMS] = await Promise.all(['xlsx', 'reqif', 'json'].map(exported));

const WORD = wordFile(
  [
    strFromU8(unzipSync(libraryContract(CLAUSES.slice(3, 7)))['word/document.xml']).replace(
      /^.*<w:body>|<\/w:body>.*$/g,
      '',
    ),
    p(bold('Article IV. Payment')),
    p('4.1\tThe fee is due:\n(a) monthly;'),
    p([field('REF _Ref1 \\r', '2.1')]),
    p('Annex A — Prices'),
    table(['No.', 'Requirement'], ['1', 'A ride costs 2.']),
    p('Signed: ________'),
  ],
  { footer: [p('Page 1')] },
);

const SETTINGS = `version: 1
repositories: [../hire.src]
runners: &bots [ci@example.test]
spot-check: { size: 6, interval: 14d }
coverage:
  threshold: 80%
suites:
  web: { folder: web, suite: npm test, reports: "out/{a,b}.xml", timeout: 1h 30m }
mutation: { command: stryker run, reports: [mutation.json] }
generator: { command: "node {script}", script: tools/generate.mjs }
${MARKDOWN_IDS['tracebench.yaml']}`;

const TESTING = `---
suite: npm test
single: npm test -- {file} -t {name}
subsets: { fast: npm run fast }
reports: [reports/*.xml]
test_files: "**/*.test.js"
timeout: 15m
---
# Testing
`;

const [A, B] = ['a', 'b'].map((digit) => digit.repeat(40));

export const PARSERS: Record<string, Parser> = {
  'RENAR 1.0': { ...project(new SoundProject('1.0').files()), share: 0.2 },
  'RENAR 1.1': { ...project(new SoundProject('1.1').files()), share: 0.2 },
  Lyceum: project({ ...LYCEUM, ...plan('feature', 'verify'), ...events({ event: 'gate', gate: 'spec' }) }),
  corpus: project(CORPUS),
  flow: project(FLOW),
  yoke: project(YOKE),
  'spec-kit, Kiro, OpenSpec and Markdown with ids': project(
    {
      ...SPECS,
      'docs/hire.md':
        '## REQ-1: Fares\nIt is free.\n\n- **REQ-2** It locks\n\n| Id | Text |\n|---|---|\n| REQ-3 | It beeps |\n',
      'test/fare.test.js': `// FR-001, Requirements: 1.1, REQ-1\n${FARE_TEST}`,
    },
    (files) => readSpecs({ ...files, ...MARKDOWN_IDS }),
  ),
  'imported requirements': project({
    'imported/hire.yaml':
      'format: tracebench/requirements\nversion: 1\ntitle: Hire\nitems:\n  - id: H-1\n    text: It is free.\n  - id: H-2\n    location: a.js::b\n    links: [{ type: verifies, to: H-1 }]\n',
  }),
  'TESTING.md': each({ 'TESTING.md': TESTING }, (text, path) => readTestingPlan({ path, text })),
  settings: each({ 'tracebench.yaml': SETTINGS }, (text, path) => readSettings({ path, text })),
  'report settings': each(
    { 'report.yaml': 'version: 1\nlanguage: ru\npaper: a4\nclient: { name: Hire }\nknown-limits: [None]\n' },
    (text, path) => readReportSettings({ path, text }),
  ),
  'test reports': each(
    { 'junit.xml': JUNIT, 'jest.json': JEST, 'e2e.json': PLAYWRIGHT },
    async (text, path) =>
      bind({ 'test/fare.test.js': FARE_TEST }, await readReport(path, decodeStream(streamOf(text))), [
        'test/fare.test.js::fare::is free, then two',
      ]),
  ),
  'mutation reports': each({ 'mutation.json': strykerReport(), 'mutations.xml': PIT }, (text, path) =>
    readMutations(path, streamOf(text)),
  ),
  metrics: each({ 'metrics.json': '{ "recall": 0.9, "by": { "night": [1] } }' }, parseMetrics),
  'test sources': {
    ...each(TEST_SOURCES, (text, path) =>
      testsDeclaredIn({ path, text })
        .slice(0, 3)
        .map(({ location }) => {
          const { name } = parseLocation(location);
          const code = { file: path, text, name, span: findTestSpan(text, name ?? '') };
          return [isEmptyTest(code), mayBeSkipped(code), countAssertions(code)];
        }),
    ),
    neverRefuses: true,
  },
  locations: {
    ...each({ name: '`test/fare.test.js::fare > is %s`', line: '.\\test\\Fare.java#L12:3' }, (text) =>
      findTestSpan(FARE_TEST, parseLocation(text).name ?? ''),
    ),
    neverRefuses: true,
  },
  'build files': {
    samples: {
      'package.json':
        '{ "scripts": { "test": "npm run unit", "unit": "CI=1 vitest run" }, "workspaces": ["web/*"] }',
      'pyproject.toml': '[tool.pytest.ini_options]\ntestpaths = ["tests"]\n',
      'go.mod': 'module example.test/hire\n',
      'Cargo.toml': '[workspace]\nmembers = ["a"]\n',
      'pom.xml': '<project><modules><module>a</module></modules></project>',
      'Hire.csproj': '<Project><PackageReference Include="Microsoft.NET.Test.Sdk"/></Project>',
    },
    read: (files) => detectSuites({ paths: Object.keys(files), read: (path) => files[path], windows: false }),
    together: true,
  },
  Word: zipped(WORD, (zip) => readWord('hire.docx', zip)),
  XLSX: zipped(XLSX, (zip) => readCollection('hire.xlsx', zip)),
  'a damaged zip': each({ 'hire.docx': WORD.toString('latin1') }, (text, path) =>
    readWord(path, Buffer.from(text, 'latin1')),
  ),
  'CSV, ReqIF and JSON': each(
    { 'hire.csv': LIBRARY_TABLE, 'hire.reqif': strFromU8(REQIF), 'hire.json': strFromU8(JSON_ITEMS) },
    (text, path) => readCollection(path, Buffer.from(text)),
  ),
  'a contract in Markdown': each({ 'hire.md': `${TZ_BODY}\n| a |\n|---|\n| *b* |\n` }, (text, path) => [
    readMarkdownContract(path, text),
    blocksFrom(text),
  ]),
  'a generator’s answer': each(
    { 'answer.md': `Here it is.\n\n\`\`\`markdown\n${Object.values(at('AT-01'))[0]}\n\`\`\`\n` },
    (text, name) => readReturned([{ name, text, picked: true }]),
  ),
  'git commits': each(
    {
      commit: `tree ${A}\nparent ${B}\nauthor Engineer <e@example.test> 1772445600 +0300\nencoding windows-1251\n\n[test-spec-change] Fare\n\nApproved-by: QA lead <qa@example.test>\n`,
    },
    (text) => approverOf(parseCommit(A, Buffer.from(text)), '[test-spec-change]'),
  ),
  'git history': {
    samples: { commits: `${A} ${B}\n${B}\n`, diffs: `${A}\0:000000 100644 ${A} ${B} A\0a.md\0${B}\0` },
    read: ({ commits, diffs }) => ancestry({ run: () => commits, records: () => diffs.split('\0') }, A),
    together: true,
  },
  'git settings': each({ config: '[submodule "a"]\n\tpath = a ; note\n\turl = "../a.git"\n' }, parseConfig),
  'git addresses': each(
    { http: 'https://me:p%40ss@example.test:8443/hire.git', ssh: 'git@example.test:hire.git' },
    (text) => parseAddress(text),
  ),
};
