import type { Survey } from '../../api/operations/guide';
import { counted, shellWord } from '../../api/phrasing';
import { oneLine } from './run';
import { inert, style } from './style';

const MOST_UNTESTED = 20;

export function foundLines({ found, importable, patterns }: Survey): string[] {
  const lines = [
    ...found.map(
      ({ format, claims }) =>
        `Reads ${style.bold(format)}: ${counted(claims, format === 'Contract' ? 'clause' : 'requirement')}.`,
    ),
    ...importable.map(({ file, as }) =>
      inert(
        `${file} may be ${as === 'contract' ? 'a contract' : 'requirements'}: tracebench import ${shellWord(file)} --dry-run`,
      ),
    ),
    ...patterns.map(({ files, ids, count, example }) =>
      inert(
        `${files.join(', ')} has ${counted(count, 'id')} like ${example}: tracebench init ${ids.map((id) => `--ids ${shellWord(id)}`).join(' ')}`,
      ),
    ),
  ];
  return [
    ...(lines.length > 0
      ? lines
      : ['No requirements were found. "tracebench import FILE" brings in a contract or a spreadsheet.']),
    '',
  ];
}

export function nextLines({ untested, hasRun, state }: Survey, apart: string | undefined): string[] {
  const more = untested.length - MOST_UNTESTED;
  const lines = [
    ...(untested.length > 0
      ? [
          `${counted(untested.length, 'claim has', 'claims have')} no test:`,
          ...untested
            .slice(0, MOST_UNTESTED)
            .map(({ key, title }) => `  ${style.bold(oneLine(key))}  ${oneLine(title)}`),
          ...(more > 0 ? [`  … and ${more} more`] : []),
          '"tracebench worksheet" suggests tests for them, and "tracebench graph" shows the whole trace.',
        ]
      : []),
    ...(hasRun && state !== 'committed'
      ? ['No report counts a pass until the files are committed and the suite has run again.']
      : []),
    ...(apart ? [inert(`The project is in ${apart}. Work there, or give -C with that folder.`)] : []),
  ];
  return lines.length > 0 ? ['', ...lines] : [];
}
