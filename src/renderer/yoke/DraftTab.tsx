import { PenLine } from 'lucide-react';
import { useQuery } from '../engine/useQuery';
import { Empty, Loaded, Note } from '../ui/Notice';
import { Split } from '../ui/Split';
import { VirtualList } from '../ui/VirtualList';
import { Guide } from './Guide';
import { useYoke } from './store';

export function DraftTab() {
  return <Loaded query={useQuery('yoke.get', {})}>{({ tasks }) => <Tasks tasks={tasks} />}</Loaded>;
}

function Tasks({ tasks }: { tasks: string[] }) {
  const wanted = useYoke(({ task }) => task);
  const chosen = tasks.find((task) => task === wanted) ?? tasks[0];
  if (!chosen)
    return (
      <Empty icon={PenLine} title="No task to write criteria for">
        <p>
          A task needs an approved PRD or fix, and an approved spec, under <code>.yoke/</code>.
        </p>
      </Empty>
    );
  const list = (
    <VirtualList
      label="Tasks"
      items={tasks}
      isChosen={(task) => task === chosen}
      onChoose={(task) => useYoke.setState({ task })}
    >
      {(task) => <span className="truncate">{task}</span>}
    </VirtualList>
  );
  return (
    <Split side={list} narrow>
      <Task key={chosen} task={chosen} />
    </Split>
  );
}

function Task({ task }: { task: string }) {
  return (
    <Loaded query={useQuery('draft.start', { task })}>
      {({ proposal, ...start }) => (
        <div className="page method-page stack">
          {proposal ? (
            <Guide task={task} start={start} proposal={proposal} />
          ) : (
            <Note tone="amber">
              <strong>The pre-flight fails.</strong>
              <ul className="bullets">
                {start.problems.map((problem) => (
                  <li key={problem}>{problem}</li>
                ))}
              </ul>
              <p>Add or approve that document in yoke. Tracebench never edits it.</p>
            </Note>
          )}
        </div>
      )}
    </Loaded>
  );
}
