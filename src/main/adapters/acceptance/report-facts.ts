import { basename } from 'node:path';
import { closedDefects } from '../../core/acceptance/defects';
import { scrubbed, scrubberOf } from '../../core/acceptance/inner-contour';
import type { Edition, ReportFacts } from '../../core/acceptance/reports/facts';
import { chainsOf } from '../../core/acceptance/reports/inner-facts';
import type { Language, Party, ReportSettings } from '../../core/acceptance/settings';
import type { Standing } from '../../core/acceptance/standing';
import { unique } from '../../core/collections';
import type { Paper } from '../../core/documents/model';
import { casesOf } from '../../core/flow/verdict';
import { checkGate } from '../../core/gates';
import { UNREADABLE } from '../../core/model/finding';
import type { Graph } from '../../core/model/graph';
import type { Subject } from '../../core/rules/subject';
import { textAt } from '../../core/text/fields';
import { audit } from '../audit/audit';
import { sha256 } from '../files/hash';
import { repositoryStates } from '../workspace/cleanliness';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';
import { storedPicture } from './pictures';
import { readStanding } from './read-standing';
import { logoOf, reportSettingsIn } from './report-settings';
import { roundsOf } from './rounds';

export interface ReportOptions {
  edition: Edition;
  language?: Language;
  paper?: Paper;
}

export async function readReportFacts(
  workspace: Workspace,
  project: Project,
  options: ReportOptions,
): Promise<ReportFacts> {
  const { graph, acceptance } = project;
  const { trial, release, standing, defects } = await readStanding(workspace, project);
  const { findings } = await audit(workspace, project, {});
  const settings = reportSettingsIn(workspace.root);
  const reliedOn = new Set(standing.trials.map(({ runId }) => runId));
  const rounds = roundsOf(project);
  const hasRequirements = graph.live('goal', 'requirement', 'specification').length > 0;

  const isInternal = options.edition === 'internal';
  const scrub = scrubberOf(graph);
  const forReader = <T>(value: T) => (isInternal ? value : scrubbed(value, scrub));
  return {
    settings: {
      ...settings,
      client: partyOf('client', settings, graph),
      vendor: partyOf('vendor', settings, graph),
      knownLimits: forReader(settings.knownLimits),
      paper: options.paper ?? settings.paper,
      language: options.language ?? settings.language ?? languageOf(standing),
      project: settings.project ?? graph.live('contract')[0]?.title ?? basename(workspace.root),
    },
    logo: logoOf(workspace.root, settings),
    today: trial.subject.today,
    repositories: await repositoryStates(project, workspace.past),
    codeFingerprint: project.codeFingerprint(),
    verdict: release.verdict,
    conditions: release.preconditions.map(({ id, status }) => ({ id, status })),
    qg2: hasRequirements ? checkGate(trial, 'qg-2').verdict : undefined,
    ...forReader({
      standing,
      defects,
      closedDefects: closedDefects(standing, acceptance),
      rounds,
      sheets: acceptance.sheets,
    }),
    runs: project.runs
      .filter(({ id, round, voided }) => reliedOn.has(id) || (round !== undefined && !voided))
      .map(({ id, startedAt, basis, repositories, outputSha256 }) => ({
        id,
        startedAt,
        basis,
        repositories,
        outputSha256,
      })),
    screenshots: new Map(
      unique(acceptance.sheets.flatMap(({ screenshots }) => screenshots)).flatMap((name) => {
        const picture = storedPicture(workspace.records, name);
        return picture ? [[name, picture]] : [];
      }),
    ),
    hashes: {
      documents: graph.live('contract').map(({ id, wording }) => ({ id, sha256: sha256(wording) })),
      trials: sha256(standing.trials.map(({ key }) => graph.node(key)?.wording).join('\n')),
    },
    cautions: {
      auditErrors: findings.filter(({ severity }) => severity === 'error').length,
      voided: [...project.runs, ...acceptance.sheets].filter(
        ({ voided, codeFingerprint }) => voided && codeFingerprint === project.codeFingerprint(),
      ).length,
      unreadableFiles: unique(project.findings.flatMap(({ rule, file }) => (rule === UNREADABLE ? file : [])))
        .length,
      setAside: graph.nodes.flatMap(({ id, role, live }) => (role === 'criterion' && !live ? id : [])),
      withoutAcceptanceTests: release.preconditions.some(({ id }) => id === 'claims'),
      caveats: forReader(caveatsOf(trial.subject)),
      acceptsReplays: project.layout.settings.acceptReplay,
    },
    inner: isInternal
      ? {
          blockers: release.blockers,
          ...chainsOf(project.assessment),
          audit: findings,
          spotChecks: project.spotChecks.map((record) => record['last-spot-check']),
        }
      : undefined,
  };
}

/** One that the settings do not name is the organisation that last signed for that side. */
function partyOf(side: 'client' | 'vendor', settings: ReportSettings, graph: Graph): Party {
  const signed = graph
    .live('contract')
    .flatMap(({ fields }) => textAt(fields, `${side}-signature.organization`) ?? []);
  return { ...settings[side], name: settings[side].name ?? signed.at(-1) };
}

/** What flow's evidence bundles say of their own limits. */
function caveatsOf(subject: Subject): ReportFacts['cautions']['caveats'] {
  return casesOf(subject).flatMap(({ node: { id }, criterion: { entry } }) =>
    (['notTested', 'limitations'] as const).flatMap((kind) => {
      const text = entry?.fields[kind]?.text;
      return text ? { id, kind, text } : [];
    }),
  );
}

function languageOf({ documents }: Standing): Language {
  const text = documents.flatMap(({ clauses }) => clauses.map((clause) => clause.text)).join('');
  const count = (letters: RegExp) => text.match(letters)?.length ?? 0;
  return count(/\p{Script=Cyrillic}/gu) > count(/\p{Script=Latin}/gu) ? 'ru' : 'en';
}
