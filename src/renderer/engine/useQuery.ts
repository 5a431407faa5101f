import { useEffect, useState } from 'react';
import type { Input, OperationName, Output, Reply } from '../../main/api/contract';
import type { FailureData } from '../../main/api/views';
import { answerTo } from './shared-answers';
import { useEngineStatus } from './status';

export interface Query<T> {
  data?: T;
  failure?: FailureData;
  /** The answer to this input is still to come; `data` may belong to the one before. */
  pending: boolean;
}

/**
 * Reads from the engine, and again whenever the workspace changes. The last answer stays until the next
 * arrives, so a refresh unmounts nothing. A null input asks nothing.
 */
export function useQuery<N extends OperationName>(name: N, input: Input<N> | null): Query<Output<N>> {
  const revision = useEngineStatus((status) => status.revision);
  const request = input && JSON.stringify(input);
  const [answer, setAnswer] = useState<{ request: string; reply: Reply<Output<N>> }>();

  useEffect(() => {
    if (request === null) return undefined;
    let wanted = true;
    void answerTo(name, request, revision).then((reply) => {
      // The project has just been closed, and its views are about to go.
      const closing = !reply.ok && reply.error.code === 'no-workspace';
      if (wanted && !closing) setAnswer({ request, reply });
    });
    return () => {
      wanted = false;
    };
  }, [name, request, revision]);

  if (request === null) return { pending: false };
  if (!answer) return { pending: true };
  const pending = answer.request !== request;
  return answer.reply.ok ? { data: answer.reply.value, pending } : { failure: answer.reply.error, pending };
}
