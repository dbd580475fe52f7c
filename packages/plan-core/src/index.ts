export { assessPlan } from './assess/assess-plan.ts'
export type * from './assess/assessment.ts'
export { sumTotals, totalsOf } from './assess/totals.ts'
export { type PlanProof, type Progress, progressOf, proofOf } from './assess/views.ts'
export {
  doubtLine,
  howItFailed,
  isUndecided,
  labelOf,
  progressLine,
  verdictLine,
  warningLine,
  whatToFix,
  whatToOwn,
} from './assess/words.ts'
export {
  type Check,
  type CheckResult,
  checksOf,
  commandsOf,
  doubtsOf,
  isBeyondTheStep,
  letsWorkStand,
  withCommands,
} from './checks.ts'
export type * from './contracts.ts'
export { DEPARTMENT_IDS, type DepartmentId } from './departments.ts'
export { keepsEarlierScope } from './earlier-scope.ts'
export { carryProgress } from './edit/carry-progress.ts'
export { mendDependencies } from './edit/mend-dependencies.ts'
export { addStep, dropStep, replaceStep, stepText } from './edit/edit-steps.ts'
export { replaceTexts, type TextEdit } from './edit/replace-texts.ts'
export { setStatus } from './edit/set-status.ts'
export type { Changes, FileDiff } from './evidence/changes.ts'
export type { Hollow, TestCounts } from './evidence/evidence.ts'
export { harmsSharedTree } from './evidence/shared-tree.ts'
export { andMore, howItPassed } from './evidence/words.ts'
export { findPlace, type PlaceQuery } from './find-place.ts'
export { MAX_PLAN_BYTES } from './limits.ts'
export type * from './plan.ts'
export { kindOfPrompt } from './prompt-kind.ts'
export { type Fence, fencesOf } from './read/lines.ts'
export { type Objection, type PlanPreview, previewPlan, type PreviewStep } from './preview.ts'
export { readPlan } from './read/read-plan.ts'
export { scopeOf } from './scope.ts'
export { checkScript } from './shell/check-script.ts'
export { isBrokenCheck, joinCommands } from './shell/meaning.ts'
export {
  CAPS,
  type Choices,
  MODEL_USES,
  type ModelUse,
  type Prices,
  raisedCap,
  type Role,
  type Spend,
  type Sum,
  TOKEN_KINDS,
  type Tokens,
  tokensInAll,
} from './spend/spend.ts'
export {
  type ListedModel,
  modelName,
  moneyText,
  type SpendGroup,
  spendGroups,
  TOKEN_WORDS,
  unreportedLine,
} from './spend/words.ts'
export { isOpen } from './status.ts'
export { allWork } from './tree.ts'
export { countWholeTasks, lintPlan, workGraph, type GraphStep } from './work-graph.ts'
export { type PhaseDraft, type PlanDraft, type StepDraft, writePlan } from './write-plan.ts'
