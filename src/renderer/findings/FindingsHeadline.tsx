import type { FindingsView } from '../../main/api/views';
import { Headline } from '../ui/Headline';
import { Glyph } from '../ui/Status';
import { number, plural } from '../words/format';
import { WEIGHT_ORDER, weightOf, WEIGHTS } from '../words/severities';
import type { Look } from '../words/states';
import { VERDICTS } from '../words/verdicts';
import { setFilter, useFindingsState } from './store';

/** A waiver puts up with a breach without mending it, so it earns no green. */
function standingOf({ findings, rules }: FindingsView): Look {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) return { ...VERDICTS.fail, label: plural(errors, 'error') };
  const binding = new Set(rules.filter(({ severity }) => severity === 'error').map(({ id }) => id));
  return findings.some((finding) => weightOf(finding) === 'waived' && binding.has(finding.rule))
    ? { ...WEIGHTS.waived, tone: 'amber', label: 'Only waived errors' }
    : { ...VERDICTS.pass, label: 'No errors' };
}

export function FindingsHeadline({ view }: { view: FindingsView }) {
  const { edition, level, manifest, findings, rules, methods } = view;
  const pressed = useFindingsState(({ filter }) => filter.weight);
  const look = standingOf(view);
  const source = manifest
    ? `${manifest} sets the level.`
    : 'No manifest sets a level, so this is the default.';
  return (
    <div className="findings-headline">
      <Headline
        look={look}
        title={
          <>
            <span>{look.label}</span> under {methods?.join(', ') ?? `RENAR ${edition}, level ${level}`}
          </>
        }
        summary={`${plural(rules.length, 'rule')} checked.${methods ? '' : ` ${source}`}`}
      >
        <div className="inline wrap" role="group" aria-label="Filter by severity">
          {WEIGHT_ORDER.map((weight) => {
            const count = findings.filter((finding) => weightOf(finding) === weight).length;
            if (weight === 'info' && count === 0) return null;
            return (
              <button
                key={weight}
                type="button"
                className="button"
                aria-pressed={weight === pressed}
                disabled={count === 0 && weight !== pressed}
                onClick={() => setFilter({ weight: weight === pressed ? undefined : weight })}
              >
                <Glyph look={count > 0 ? WEIGHTS[weight] : { ...WEIGHTS[weight], tone: 'grey' }} />
                {weight === 'waived'
                  ? `${number(count)} waived`
                  : plural(count, WEIGHTS[weight].label.toLowerCase())}
              </button>
            );
          })}
        </div>
      </Headline>
    </div>
  );
}
