import type { Document } from '../../documents/model';
import { acceptanceReport } from './acceptance';
import { contextOf } from './context';
import type { ReportFacts, ReportKind } from './facts';
import { matrixReport } from './matrix';
import { programmeReport } from './programme';

const REPORTS = { acceptance: acceptanceReport, programme: programmeReport, matrix: matrixReport };

export const reportOf = (kind: ReportKind, facts: ReportFacts): Document => REPORTS[kind](contextOf(facts));
