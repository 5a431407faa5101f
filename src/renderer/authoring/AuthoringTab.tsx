import { ScrollText } from 'lucide-react';
import { useQuery } from '../engine/useQuery';
import { Empty, Loaded } from '../ui/Notice';
import { Review } from './Review';
import { Standing } from './Standing';
import './authoring.css';

export function AuthoringTab() {
  return (
    <Loaded query={useQuery('authoring.get', {})}>
      {(view) => {
        if (view.review)
          return <Review key={view.review.at} review={view.review} generator={view.generator} />;
        if (view.tzVersion) return <Standing view={view} />;
        return (
          <Empty icon={ScrollText} title="No contract to write tests from">
            <p>Acceptance tests are written from a signed TZ with numbered clauses. Add one under tz/.</p>
          </Empty>
        );
      }}
    </Loaded>
  );
}
