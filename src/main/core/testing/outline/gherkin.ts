import type { Declaration } from './source';

const FEATURE = 'Feature|Ability|Business Need|Функция|Функционал|Функциональность|Свойство';
const RULE = 'Rule|Правило';
const SCENARIO = 'Scenario(?: Outline| Template)?|Example|Сценарий|Пример|Структура сценария|Шаблон сценария';
const HEAD = new RegExp(`^(?:(${FEATURE})|(${RULE})|${SCENARIO}):(.*)$`);
const EXAMPLES = /^(?:Examples|Scenarios|Примеры):/;

export const GHERKIN = /(?<comment>#(?<=(?:^|\n)[ \t]*#).*)/g;

/** Only tags and comments may stand before the feature, so one that another language quotes is none. */
export const isGherkin = (text: string): boolean =>
  HEAD.exec(/^[^\S\n]*([^\s#@].*)/m.exec(text)?.[1] ?? '')?.[1] !== undefined;

/** Scenarios, within their feature and their rule. */
export function outlineGherkin(text: string): Declaration[] {
  const declarations: Declaration[] = [];
  let open: { depth: number; declaration: Declaration }[] = [];
  let tags = '';
  let fence: string | undefined;
  for (const [at, written] of text.split('\n').entries()) {
    const own = written.trim();
    if (!fence && own.startsWith('@')) tags += ` ${own}`;
    if (!fence && /^(?:[#@]|$)/.test(own)) continue;

    const [head, feature, rule, title = ''] = (fence ? undefined : HEAD.exec(own)) ?? [];
    const current = open.at(-1)?.declaration;
    if (head) {
      const depth = feature ? 0 : rule ? 1 : 2;
      open = open.filter((outer) => outer.depth < depth);
      const parent = open.at(-1)?.declaration;
      const declaration: Declaration = {
        kind: depth === 2 ? 'test' : 'group',
        path: [...(parent?.path ?? []), title.trim()],
        line: at + 1,
        endLine: at + 1,
        marks: `${parent?.marks ?? ''}${tags}`,
        body: '',
        interpolates: false,
      };
      declarations.push(declaration);
      open.push({ depth, declaration });
    } else if (current) {
      current.body = `${current.body ?? ''}${own}\n`;
      current.repeats ||= !fence && EXAMPLES.test(own);
      const mark = /^(?:"""|```)/.exec(own)?.[0];
      fence = fence === undefined ? mark : fence === mark ? undefined : fence;
    }
    for (const { declaration } of open) declaration.endLine = at + 1;
    tags = '';
  }
  return declarations;
}
