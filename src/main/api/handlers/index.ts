import { acceptanceHandlers } from './acceptance';
import { auditHandlers } from './audit';
import { authoringHandlers } from './authoring';
import { compareHandlers } from './compare';
import { coverageHandlers } from './coverage';
import { criteriaHandlers } from './criteria';
import { editingHandlers } from './editing';
import { exchangeHandlers } from './exchange';
import { exploreHandlers } from './explore';
import { findingHandlers } from './findings';
import { flowHandlers } from './flow';
import { gateHandlers } from './gates';
import { gitHandlers } from './git';
import { guardsHandlers } from './guards';
import { guideHandlers } from './guide';
import type { Handlers } from './handler';
import { impactHandlers } from './impact';
import { ingestHandlers } from './ingest';
import { judgingHandlers } from './judging';
import { lyceumHandlers } from './lyceum';
import { mutationHandlers } from './mutation';
import { projectHandlers } from './projects';
import { provingHandlers } from './proving';
import { queueHandlers } from './queue';
import { reportHandlers } from './reports';
import { runHandlers } from './runs';
import { setupHandlers } from './setup';
import { spotCheckHandlers } from './spot-check';
import { traceHandlers } from './trace';
import { verdictHandlers } from './verdicts';
import { worksheetHandlers } from './worksheet';
import { yokeHandlers } from './yoke';

export const handlers: Handlers = {
  ...projectHandlers,
  ...gitHandlers,
  ...traceHandlers,
  ...verdictHandlers,
  ...findingHandlers,
  ...gateHandlers,
  ...coverageHandlers,
  ...setupHandlers,
  ...runHandlers,
  ...ingestHandlers,
  ...provingHandlers,
  ...mutationHandlers,
  ...judgingHandlers,
  ...auditHandlers,
  ...compareHandlers,
  ...guardsHandlers,
  ...impactHandlers,
  ...exploreHandlers,
  ...editingHandlers,
  ...queueHandlers,
  ...criteriaHandlers,
  ...lyceumHandlers,
  ...flowHandlers,
  ...yokeHandlers,
  ...spotCheckHandlers,
  ...acceptanceHandlers,
  ...authoringHandlers,
  ...reportHandlers,
  ...exchangeHandlers,
  ...worksheetHandlers,
  ...guideHandlers,
};
