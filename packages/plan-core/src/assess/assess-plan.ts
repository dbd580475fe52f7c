import { closingChecks, doubtsOf } from '../checks.ts'
import type { Plan } from '../plan.ts'
import { atOnce } from '../sliced.ts'
import { isOpen } from '../status.ts'
import { nodesOf } from '../tree.ts'
import { assessCheck, assessing, isDoubted, isRed, plain, proofOf } from './assess-steps.ts'
import type {
  AssessedCheck,
  AssessedPhase,
  AssessedStep,
  Assessment,
  PlanFacts,
  Verdict,
} from './assessment.ts'
import { countsOf, totalsOf } from './totals.ts'

const isLeft = ({ status, optional }: AssessedStep): boolean => !optional && isOpen(plain(status))

/** The one source of every status, count, percentage and verdict. Its steps are shared, so never change them. */
export function assessPlan(plan: Plan, facts: PlanFacts = {}): Assessment {
  const { phases, steps, checks, outgrown } = atOnce(assessing(plan, facts))
  const work = (phases as AssessedStep[]).concat(steps)
  const warnings = plan.warnings.filter(({ line, openWork }) => openWork || !outgrown.has(line))
  const workDone = phases.length > 0 && !phases.some(isLeft) && !warnings.some(({ openWork }) => openWork)
  for (const planned of closingChecks(plan)) {
    const check = assessCheck(planned, workDone ? 'complete' : 'pending', facts)
    const hasPassed = check.due && (check.state === 'passed' || check.state === 'waived')
    checks.push({ ...check, proof: proofOf(hasPassed ? 'complete' : 'pending', check, []).proof })
  }

  // Where checks cannot be repeated, a pass from before the end proves nothing about the finished work.
  if (workDone && !facts.enforced && checks.some(isUnsettledPass)) {
    const stale = new Set(checks.filter(isUnsettledPass).map(({ key }) => key))
    const fresh = Object.entries(facts.results ?? {}).filter(([key]) => !stale.has(key))
    return assessPlan(plan, { ...facts, results: Object.fromEntries(fresh) })
  }

  const owned = new Set(work.filter(({ counted, check }) => counted && check).map(({ check }) => check))
  const wider = checks.filter((check) => !owned.has(check))
  const failed = checks.filter(({ state }) => state === 'failed').length
  const doubted = checks.filter(isDoubted)
  const active = phases.findIndex((phase) => isLeft(phase) && plain(phase.status) === 'in_progress')
  const found = (index: number): number | undefined => (index < 0 ? undefined : index)

  function decide(): Verdict {
    if (phases.length === 0) return 'empty'
    if (facts.run?.running) return 'running'
    if (failed > 0 || (workDone && doubted.some(isRed))) return 'failed'
    // An approved list that nobody has marked yet is work to do.
    const isAgreed = facts.enforced && warnings.length === 0
    const plainlyOpen = phases.some((phase) => isLeft(phase) && (isAgreed || phase.status !== 'unknown'))
    if (plainlyOpen || warnings.some(({ openWork }) => openWork)) return 'open'
    if (!workDone || warnings.length > 0) return 'unclear'
    if (facts.scopeChanged) return 'scope-changed'
    const isOwed = (check: AssessedCheck): boolean =>
      check.due && (check.state === 'not-run' || isUnsettledPass(check))
    return facts.enforced && checks.some(isOwed) ? 'unchecked' : 'finished'
  }
  const verdict = decide()
  const hasMoved = ({ result }: AssessedCheck): boolean =>
    (result?.final?.snapshot ?? facts.snapshot) !== facts.snapshot
  return {
    phases,
    checks,
    totals: { ...totalsOf(work), failed },
    widerChecks: {
      total: wider.length,
      passed: wider.filter((check) => check.state === 'passed' && doubtsOf(check.result).length === 0).length,
    },
    doubted,
    counts: countsOf(phases),
    steps: countsOf(steps),
    currentPhase: found(active < 0 ? phases.findIndex(isLeft) : active),
    workablePhase: found(phases.findIndex(isWorkable)),
    warnings,
    manual: nodesOf(plan)
      .filter((node) => node.work.manual.length > 0)
      .flatMap((node) => node.work.manual)
      .concat(plan.manual)
      .map(({ text }) => text),
    workDone,
    verdict,
    changedSince: verdict === 'finished' && facts.snapshot !== undefined && checks.some(hasMoved),
  }
}

/** It passed, but was not among the passes that the plan finished on. The first release marked none, and repeated them all. */
export function isUnsettledPass({ due, state, result, momentary }: AssessedCheck): boolean {
  return due && state === 'passed' && !momentary && !result?.final && result?.asks !== undefined
}

function isWorkable(phase: AssessedPhase): boolean {
  if (!isLeft(phase) || phase.status === 'blocked') return false
  const left = phase.steps.filter((step) => step.counted && isLeft(step))
  return left.length === 0 || left.some(({ status }) => status !== 'blocked')
}
