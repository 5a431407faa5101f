import { withinItsRepository } from '../testing/location';
import type { ImportKind } from './model';

export interface Importable {
  file: string;
  as: ImportKind;
}

const MOST = 12;
const NOT_THE_PROJECTS =
  /(?:^|\/)(?:node_modules|vendor|fixtures?|test-?data|__\w+__|tests?|\.[^./][^/]*)\/|(?:^|\/)~\$/i;
const CONTRACT = /contract|agreement|statement.of.work|(?<!\p{L})(?:sow|tz|тз)(?!\p{L})|договор|задание/iu;
const REQUIREMENTS = /req|spec|trace|matrix|backlog|(?<!\p{L})[sbp]r[sd](?!\p{L})|требован/iu;

/** The files that may be a contract or requirements. Of the common kinds of file, only those whose name says so. */
export function importableAmong(paths: readonly string[]): Importable[] {
  const found = paths.flatMap((file): Importable[] => {
    const name = file.slice(file.lastIndexOf('/') + 1);
    if (NOT_THE_PROJECTS.test(withinItsRepository(file))) return [];
    if (/\.docx$/i.test(name) || (/\.md$/i.test(name) && CONTRACT.test(name)))
      return [{ file, as: 'contract' }];
    const holdsThem =
      /\.(?:reqifz?|xlsx)$/i.test(name) || (/\.[ct]sv$/i.test(name) && REQUIREMENTS.test(name));
    return holdsThem ? [{ file, as: 'requirements' }] : [];
  });
  const isTelling = ({ file }: Importable) => Number(CONTRACT.test(file) || REQUIREMENTS.test(file));
  return found.sort((a, b) => isTelling(b) - isTelling(a)).slice(0, MOST);
}
