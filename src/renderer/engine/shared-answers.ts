import type { Input, OperationName, Output, Reply } from '../../main/api/contract';
import { engine } from './connection';

/** Large answers that follow from the project's files alone. Several views ask for them, and ask again when reopened. */
const SHARED = new Set<OperationName>(['graph.get', 'findings.get', 'overview.get']);

let kept = { revision: -1, answers: new Map<string, Promise<Reply<unknown>>>() };

/** `request` is the input as JSON. An answer is kept until the workspace changes; a failure is not kept. */
export function answerTo<N extends OperationName>(
  name: N,
  request: string,
  revision: number,
): Promise<Reply<Output<N>>> {
  const ask = () => engine.call(name, JSON.parse(request) as Input<N>);
  if (!SHARED.has(name) || request !== '{}') return ask();
  if (kept.revision !== revision) kept = { revision, answers: new Map() };
  const { answers } = kept;
  const answer = (answers.get(name) as Promise<Reply<Output<N>>> | undefined) ?? ask();
  answers.set(name, answer);
  void answer.then((reply) => reply.ok || answers.delete(name));
  return answer;
}
