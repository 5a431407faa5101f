import {
  Bug,
  ChartPie,
  ClipboardCheck,
  DoorOpen,
  FilePenLine,
  Gauge,
  GitCompareArrows,
  Grid2x2,
  History,
  ListChecks,
  ScanSearch,
  ShieldAlert,
  Stamp,
  Table2,
  Unlink,
  Workflow,
} from 'lucide-react';
import { AcceptanceView } from '../acceptance/AcceptanceView';
import { AuditView } from '../audit/AuditView';
import { CompareView } from '../compare/CompareView';
import { CoverageView } from '../coverage/CoverageView';
import { CriteriaView } from '../criteria/CriteriaView';
import { EditorView } from '../editor/EditorView';
import { TablesView } from '../explore/TablesView';
import { FindingsView } from '../findings/FindingsView';
import { GatesView } from '../gates/GatesView';
import { GraphView } from '../graph/GraphView';
import { ImpactView } from '../impact/ImpactView';
import { MutationView } from '../mutation/MutationView';
import { OverviewView } from '../overview/OverviewView';
import { RunsView } from '../runs/RunsView';
import { SpotCheckView } from '../spot-check/SpotCheckView';
import { TriageView } from '../triage/TriageView';

/** Every view, in the sidebar's order and under its headings. A row here is all that a new view needs. */
export const VIEWS = {
  overview: { group: 'Project', label: 'Overview', icon: Gauge, View: OverviewView },
  graph: { group: 'Project', label: 'Trace graph', icon: Workflow, View: GraphView },
  tables: { group: 'Project', label: 'Tables', icon: Table2, View: TablesView },
  criteria: { group: 'Project', label: 'Criteria', icon: ClipboardCheck, View: CriteriaView },
  findings: { group: 'Project', label: 'Findings', icon: ListChecks, View: FindingsView },
  gates: { group: 'Project', label: 'Gates', icon: DoorOpen, View: GatesView },
  coverage: { group: 'Project', label: 'Coverage', icon: ChartPie, View: CoverageView },
  acceptance: { group: 'Project', label: 'Acceptance', icon: Stamp, View: AcceptanceView },
  runs: { group: 'Testing', label: 'Runs', icon: History, View: RunsView },
  triage: { group: 'Testing', label: 'Triage', icon: Grid2x2, View: TriageView },
  'spot-check': { group: 'Testing', label: 'Spot-check', icon: ScanSearch, View: SpotCheckView },
  mutation: { group: 'Testing', label: 'Mutation', icon: Bug, View: MutationView },
  editor: { group: 'Changes', label: 'Editor', icon: FilePenLine, View: EditorView },
  audit: { group: 'Changes', label: 'Audit', icon: ShieldAlert, View: AuditView },
  compare: { group: 'Changes', label: 'Compare', icon: GitCompareArrows, View: CompareView },
  impact: { group: 'Changes', label: 'Impact', icon: Unlink, View: ImpactView },
};

export type ViewId = keyof typeof VIEWS;
