import { Failure } from '../../core/failure';
import { counted } from '../../core/phrases';

const MOST_ARTIFACTS = 500_000;

/** A part of a project would pass for the whole, so one that is too large is not read at all. */
export function refuseTooMany(root: string, count: number, what: string): void {
  const most = Number(process.env.TRACEBENCH_MAX_ARTIFACTS) || MOST_ARTIFACTS;
  if (count > most)
    throw new Failure(
      'unsupported',
      `${root} has ${counted(count, what, what)}, and the limit is ${most.toLocaleString('en')}.`,
      'Open one project’s folder, list what is not part of it in .gitignore, or raise TRACEBENCH_MAX_ARTIFACTS.',
    );
}
