import type { Draft } from '../../main/api/views';
import { CheckboxesField, TextField } from '../ui/Fields';

interface Props {
  draft: Draft;
  catalogue: string[];
  edit: (changes: Partial<Draft>) => void;
}

type Story = Draft['stories'][number];

const storyId = (at: number) => `US-${String(at + 1).padStart(3, '0')}`;

const withStory = ({ stories }: Draft, at: number, changes: Partial<Story>) => ({
  stories: stories.map((story, index) => (index === at ? { ...story, ...changes } : story)),
});

function Lines({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string[];
  onChange: (value: string[]) => void;
}) {
  return (
    <TextField
      label={label}
      rows={Math.max(2, value.length + 1)}
      value={value.join('\n')}
      onChange={(text) => onChange(text.split('\n'))}
    />
  );
}

function Stories({ draft, edit }: Props) {
  const { stories } = draft;
  function mergeUp(at: number) {
    const [first, second] = [stories[at - 1], stories[at]];
    if (!first || !second) return;
    const merged = {
      ...first,
      done: [...first.done, ...second.done],
      criteria: [...first.criteria, ...second.criteria],
    };
    edit({ stories: [...stories.slice(0, at - 1), merged, ...stories.slice(at + 1)] });
  }
  const button = (words: string, onClick: () => void) => (
    <button type="button" className="button small" onClick={onClick}>
      {words}
    </button>
  );
  return (
    <>
      {stories.map((story, at) => (
        <div key={at} className="stack tight" role="group" aria-label={storyId(at)}>
          <TextField
            label={`${storyId(at)} title`}
            value={story.title}
            onChange={(title) => edit(withStory(draft, at, { title }))}
          />
          <TextField
            label="As a …, I want …, so that …"
            value={story.sentence}
            onChange={(sentence) => edit(withStory(draft, at, { sentence }))}
          />
          <div className="inline">
            {button('Split', () => edit({ stories: [...stories.slice(0, at + 1), ...stories.slice(at)] }))}
            {at > 0 && button('Merge with the one above', () => mergeUp(at))}
            {button('Drop', () => edit({ stories: stories.filter((_, index) => index !== at) }))}
          </div>
        </div>
      ))}
      <div>
        {button('Add a story', () =>
          edit({ stories: [...stories, { title: '', sentence: '', done: [], criteria: [] }] }),
        )}
      </div>
    </>
  );
}

const perStory = (field: 'done' | 'criteria') =>
  function PerStory({ draft, edit }: Props) {
    return draft.stories.map((story, at) => (
      <Lines
        key={at}
        label={`${storyId(at)} ${story.title}`}
        value={story[field]}
        onChange={(lines) => edit(withStory(draft, at, { [field]: lines }))}
      />
    ));
  };

function Pool({ draft, catalogue, edit }: Props) {
  if (catalogue.length === 0)
    return (
      <p>
        There is no sound sensor in <code>.yoke/sensors/</code>. Add one, and it appears here.
      </p>
    );
  return (
    <CheckboxesField
      label="Sensors"
      options={catalogue}
      value={draft.pool}
      onChange={(pool) => edit({ pool })}
    />
  );
}

function Requirements({ draft, edit }: Props) {
  return (
    <>
      <Lines
        label="Requirements that cut across the stories"
        value={draft.requirements}
        onChange={(requirements) => edit({ requirements })}
      />
      <Lines
        label="Questions that are still open"
        value={draft.openQuestions}
        onChange={(openQuestions) => edit({ openQuestions })}
      />
    </>
  );
}

export const ROUNDS = {
  1: { title: 'User stories', question: 'Keep, merge, split or drop each story.', Form: Stories },
  2: {
    title: 'Definition of Done',
    question: 'When is each story finished? One item on a line, each answered with yes or no.',
    Form: perStory('done'),
  },
  3: {
    title: 'Acceptance criteria',
    question:
      'Once it is finished, what makes it acceptable? One condition on a line, each of which can be observed.',
    Form: perStory('criteria'),
  },
  4: {
    title: 'Sensor pool',
    question: 'Which sensors bear on this task? Which of them judges which criterion is chosen at run time.',
    Form: Pool,
  },
  5: {
    title: 'Functional requirements',
    question: 'What must hold across the stories? One on a line.',
    Form: Requirements,
  },
};
