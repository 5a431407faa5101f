import { projectStore } from '../state/projectStore';

export type CriteriaTab = 'criteria' | 'lyceum' | 'flow' | 'yoke' | 'yoke-draft';

export const useCriteria = projectStore<{ tab: CriteriaTab; search: string; unmetOnly: boolean }>({
  tab: 'criteria',
  search: '',
  unmetOnly: false,
});

export const showCriteriaTab = (tab: CriteriaTab) => useCriteria.setState({ tab });

const METHODS = [
  'Lyceum',
  'corpus',
  'flow',
  'yoke',
  'spec-kit',
  'Kiro',
  'OpenSpec',
  'Markdown',
  'Imported requirements',
];

export const hasCriteria = (editions: readonly string[]) => editions.some((one) => METHODS.includes(one));
