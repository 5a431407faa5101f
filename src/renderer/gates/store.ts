import type { GateResult, Promotion, PromotionEntry, Verdict } from '../../main/api/views';
import { projectStore } from '../state/projectStore';

interface GatesState {
  tab: 'gates' | 'promotions' | 'log';
  gate?: GateResult['gate'];
  search: string;
  verdict?: Verdict;
  /** It stays chosen when its step has been taken, so that nothing else moves under the Promote button. */
  promotion?: Promotion;
  /** The step that has just been taken. */
  taken?: PromotionEntry;
}

export const useGates = projectStore<GatesState>({ tab: 'gates', search: '' });
