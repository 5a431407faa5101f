import { Option, type Command } from 'commander';
import { contract } from '../../api/contract';
import { saveReport } from '../../api/save-report';
import type { Decision, Draft } from '../../api/views';
import { readGiven } from '../read-file';
import { EXIT, misuse, Refusal, valueOf, type Terminal } from '../terminal';
import { criteriaText } from '../text/criteria';
import { inert } from '../text/style';
import { blockersText, draftText, ratificationText } from '../text/yoke';

const DECISIONS = contract['ratification.decide'].input.shape.decision.options;

const AFTER: Record<Decision, string> = {
  'approve-and-continue':
    'is ratified. Next, choose the sensors of each criterion with "tracebench sensors", and run them.',
  approve: 'is ratified.',
  revise: 'is a draft again, to be revised.',
  reject: 'is rejected. Go back to its spec.',
};

interface RatifyOptions {
  decision?: Decision;
  feedback?: string;
  by?: string;
  yes?: boolean;
}

export function addYokeCommands(program: Command, terminal: Terminal): void {
  program
    .command('draft')
    .description("write a task's yoke criteria from your answers; without them, show what upstream proposes")
    .argument('<task>', 'the slug of its PRD or fix')
    .option('--out <file>', 'save the proposal as JSON, for you to correct')
    .option('--answers <file>', 'write the document from this corrected proposal')
    .option('--overwrite', 'replace the document if it exists')
    .action(
      async (
        task: string,
        { out, answers, overwrite }: { out?: string; answers?: string; overwrite?: boolean },
      ) => {
        await terminal.openWorkspace();
        if (answers === undefined) return propose(terminal, task, out);
        const written = await terminal.call('draft.write', {
          task,
          draft: readAnswers(terminal.path(answers)),
          overwrite,
        });
        terminal.print(written, () => [
          `Wrote ${inert(written.file)} as a draft. Next: "tracebench ratify".`,
        ]);
      },
    );

  program
    .command('ratify')
    .description("show a yoke document's binding statement and open questions, and take your decision")
    .argument('[id]', 'the document')
    .addOption(new Option('--decision <decision>', 'what you decide').choices(DECISIONS))
    .option('--feedback <text>', 'for revise: what is to change')
    .option('--yes', 'confirm a rejection, or continuing with open questions')
    .option('--by <name>', 'who decides (default: your git name)')
    .action((id: string | undefined, options: RatifyOptions) => ratify(terminal, id, options));

  program
    .command('sensors')
    .description('choose the sensors of the pool that judge a yoke criterion')
    .argument('<id>', 'the criterion')
    .argument('[sensors...]', 'their ids (none takes the choice back)')
    .option('--by <name>', 'who chooses (default: your git name)')
    .action(async (id: string, sensors: string[], { by }: { by?: string }) => {
      const signer = terminal.signer(by, await terminal.openWorkspace());
      const chosen = await terminal.call('sensors.choose', { id, sensors, by: signer });
      terminal.print(chosen, () => [
        inert(`${chosen.key} is judged by: ${chosen.sensors.join(', ') || 'no sensor'}.`),
      ]);
    });
}

async function propose(terminal: Terminal, task: string, out: string | undefined): Promise<void> {
  const { problems, proposal, ...start } = await terminal.call('draft.start', { task });
  if (!proposal)
    throw new Refusal({
      code: 'invalid-file',
      message: problems.join(' '),
      next: 'Add or approve that document in yoke first.',
    });
  const { pushBacks } = await terminal.call('draft.review', { task, draft: proposal.draft });
  const challenged = pushBacks.flatMap(({ challenge, message }) => (challenge ? message : []));
  if (out !== undefined)
    valueOf(
      await saveReport(terminal.path(out), `${JSON.stringify({ ...proposal.draft, challenged }, null, 2)}\n`),
    );
  terminal.print({ ...start, ...proposal, pushBacks }, () => [
    ...draftText(proposal),
    ...pushBacks.map(({ round, message }) => `Round ${round}: ${inert(message)}`),
    out === undefined
      ? 'Save the proposal with --out, correct it, and give it back with --answers.'
      : `Correct ${inert(out)}, and give it back with --answers.`,
  ]);
}

/** The engine checks its shape. */
function readAnswers(file: string): Draft {
  const text = readGiven(file).toString().trim();
  try {
    return JSON.parse(text) as Draft;
  } catch (error) {
    throw misuse(`${file} is not JSON: ${(error as Error).message}.`, 'Correct it and try again.');
  }
}

async function ratify(
  terminal: Terminal,
  id: string | undefined,
  { decision: asked, feedback, by, yes }: RatifyOptions,
) {
  const workspace = await terminal.openWorkspace();
  const view = await terminal.call('ratification.get', { id });
  const { key, sha256, blockers, openQuestions } = view;
  if (asked === undefined || (blockers.length > 0 && asked.startsWith('approve'))) {
    const choice = `Decide with --decision: ${DECISIONS.join(', ')}.`;
    terminal.print(view, () =>
      blockers.length > 0
        ? blockersText(view)
        : [...ratificationText(view), inert(view.standing.text), choice],
    );
    if (blockers.length > 0) terminal.exitCode = EXIT.failed;
    return;
  }
  if (asked === 'reject' && !yes) throw misuse('A rejection needs to be confirmed.', 'Add --yes.');
  terminal.progress(`${ratificationText(view).join('\n')}\n`);
  const decision = asked === 'approve-and-continue' && openQuestions.length > 0 && !yes ? 'approve' : asked;
  const { file } = await terminal.call('ratification.decide', {
    id: key,
    sha256,
    decision,
    feedback,
    by: terminal.signer(by, workspace),
  });
  const all = decision === 'approve-and-continue' ? await terminal.call('criteria.get', {}) : undefined;
  terminal.print({ key, decision, file }, () => [
    ...(all
      ? criteriaText({ ...all, criteria: all.criteria.filter(({ group }) => group === view.id) }).slice(0, -1)
      : []),
    `${inert(key)} ${AFTER[decision]}`,
    ...(decision === asked ? [] : ['It has open questions, so this stops here.']),
  ]);
}
