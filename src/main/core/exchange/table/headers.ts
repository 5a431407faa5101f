import type { ColumnRole } from '../model';

/** Lower case, with words parted by one space: `Req_ID*` and `ReqID` are both `req id`. */
export const plainHeader = (header: string): string =>
  header
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/\(s\)/g, 's')
    .replace(/[^\p{L}\d#№]+/gu, ' ')
    .trim();

const anyOf = (...choices: string[]) => new RegExp(`^(?:${choices.join('|')})$`, 'u');

/** For each role, the likeliest headers first. */
const USUAL: [ColumnRole, RegExp[]][] = [
  [
    'id',
    [
      anyOf(
        'issue key|document key|object identifier|(?:req if )?foreign id|(?:ie )?puid',
        '(?:req|reqt|requirements?) (?:id|key|no|number|ref|#)|reqid',
        '(?:id|код|номер|идентификатор|№) требования|anforderungs ?(?:id|nr|nummer)',
      ),
      anyOf(
        'id|uid|identifier|key|(?:item|object|work item|story|unique) id|идентификатор|ид|kennung|schlüssel',
      ),
      anyOf('ref|reference|code|clause|(?:test|test case|tc) id|absolute number|код|шифр|пункт|№ пункта'),
      anyOf('#|no|nr|number|№|№ п п|п п|номер|nummer|lfd nr|pos'),
    ],
  ],
  [
    'text',
    [
      anyOf(
        'object text|primary text|req if text|(?:req|requirements?) (?:text|description|statement)',
        '(?:текст|описание|формулировка|содержание) требования|anforderungs(?:text|beschreibung)',
      ),
      anyOf('text|description|statement|текст|описание|формулировка|содержание|beschreibung'),
      anyOf('requirements?|user story|details?|content|body|требовани[ея]|anforderung(?:en)?|inhalt'),
    ],
  ],
  [
    'title',
    [
      anyOf(
        'title|summary|object heading|req if name|(?:req|requirement) (?:title|name)',
        'заголовок|(?:название|наименование)(?: требования)?|тема|titel|zusammenfassung',
      ),
      anyOf(
        'name|heading|req if chapter name|subject|short description|bezeichnung|überschrift|kurzbeschreibung',
      ),
      // Beside a description, "Requirement" is the short form.
      anyOf('requirements?|требовани[ея]|anforderung(?:en)?'),
    ],
  ],
  [
    'kind',
    [
      anyOf(
        '(?:(?:issue|item|object|artifact|work item|req|requirement) )?type|kind',
        '(?:тип|вид)(?: требования| задачи)?|typ|art|vorgangstyp|anforderungstyp',
      ),
    ],
  ],
  ['heading', [anyOf('is heading')]],
  ['within', [anyOf('within|parent binding')]],
  ['location', [anyOf('test location')]],
  [
    'parent',
    [
      anyOf(
        'parents?(?: (?:ids?|key|req|requirements?)(?: id)?)?|upstream(?: (?:ids?|items?|links?|relationships?))?',
        '(?:custom field )?epic link|родитель|родительск\\S+(?: требовани[ея]| задача| id)?',
        'übergeordnet\\S*(?: anforderung| id)?|eltern(?:element| id)?',
      ),
    ],
  ],
  [
    'tests',
    [
      anyOf(
        '(?:(?:linked|related|automated|acceptance) )?(?:tests?|test ?cases?|tc)(?: (?:ids?|names?|refs?))?',
        '(?:verified|tested|validated|covered) by|тесты?|автотесты?|тест кейсы?|testf[aä]lle?|(?:geprüft|verifiziert) durch',
      ),
    ],
  ],
  [
    'links',
    [
      anyOf(
        '(?:out )?links?|linked (?:work items|issues|items|requirements)|related(?: to| requirements| items)?',
        'relations(?:hips)?|traces?|traceability|references|связи|ссылки|связанные требования|трассировка',
        'verknüpfung(?:en)?|verweise?|beziehungen',
      ),
    ],
  ],
];

/** Headers that also say what their links mean. */
const TYPED_LINKS = anyOf(
  '(?:satisfies|implements|verifies|refines|amends|refers to|derive[sd] from|depends on|traces? (?:to|from))',
  '(?:satisfied|implemented|refined) by|children|downstream(?: (?:ids?|items?|links?|relationships?))?|in links',
  '(?:in|out)ward issue link .+|зависит от|реализует|erfüllt|abgeleitet von|abhängig von',
);

export interface Guess {
  role: ColumnRole;
  /** Lower is likelier. */
  rank: number;
}

export function guessesFor(header: string): Guess[] {
  if (header.length > 80) return [];
  const plain = plainHeader(header);
  if (TYPED_LINKS.test(plain)) return [{ role: 'links', rank: 0 }];
  // "Description (EN)" is a description, though less surely than "Description".
  const bare = plainHeader(header.replace(/\(.*\)/s, ''));
  return USUAL.flatMap(([role, patterns]) => {
    const rank = patterns.findIndex((pattern) => pattern.test(plain) || pattern.test(bare));
    return rank < 0 ? [] : { role, rank: rank + (bare === plain ? 0 : 0.5) };
  });
}

/** The type of the links in a column, unless its header is only a word for "links". */
export function linkTypeOf(header: string): string | undefined {
  const [, direction, type] = /^(in|out)ward issue link \((.+)\)$/i.exec(header) ?? [];
  if (type) return direction?.toLowerCase() === 'in' ? `${type} (inward)` : type;
  const isGeneral = !TYPED_LINKS.test(plainHeader(header)) && guessesFor(header)[0]?.role === 'links';
  return isGeneral || !header ? undefined : header.replace(/\s+/g, ' ');
}

/** A column of `2.1.3`, which gives a row's place in the document. */
export const isOutlineHeader = (header: string): boolean =>
  /^(?:(?:object|outline|section|heading) number|outline|wbs|gliederung|gliederungsnummer)$/.test(
    plainHeader(header),
  );

/** Tools that fill this column for headings alone. */
export const isChapterHeader = (header: string): boolean =>
  /^(?:object heading|req if chapter name|heading|überschrift)$/.test(plainHeader(header));
