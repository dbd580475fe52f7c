import { type Check, checkOf, type CheckResult, closingChecks, doubtsOf } from '../checks.ts'
import type { Plan, Status } from '../plan.ts'
import { isOpen, statusOfParts } from '../status.ts'
import { type Node, nodesOf } from '../tree.ts'
import type {
  AssessedCheck,
  AssessedPhase,
  AssessedStep,
  Assessment,
  PlanFacts,
  StepStatus,
  Verdict,
} from './assessment.ts'
import { countsOf, totalsAlone, totalsOf } from './totals.ts'

interface Around {
  skipped: boolean
  optional: boolean
}

const AT_TOP: Around = { skipped: false, optional: false }
const NO_PARTS: AssessedStep[] = []

const isRequired = ({ optional }: AssessedStep): boolean => !optional
const holdsDoubt = ({ doubted }: AssessedStep): boolean => doubted
const hasFailed = ({ proof }: AssessedStep): boolean => proof === 'failed'
const plain = (status: StepStatus): Status => (status === 'interrupted' ? 'in_progress' : status)
const isLeft = ({ status, optional }: AssessedStep): boolean => !optional && isOpen(plain(status))
const isRed = ({ result }: AssessedCheck): boolean =>
  result?.cause?.kind === 'red-before' && !result.cause.accepted
const isDoubted = (check: AssessedCheck): boolean =>
  check.due && (isRed(check) || doubtsOf(check.result).length > 0)

/** The one source of every status, count, percentage and verdict. */
export function assessPlan(plan: Plan, facts: PlanFacts = {}): Assessment {
  const checks: AssessedCheck[] = []
  const outgrown = new Set<number>()
  const hasRequiredPhase = plan.phases.some(({ optional }) => !optional)

  const steps: AssessedStep[] = []

  /** Adds all that the node holds to `steps`, in the file's order. */
  function assessParts({ parts }: Node, depth: number, around: Around): AssessedStep[] {
    return parts.map((part) => {
      const at = steps.length++
      return (steps[at] = assess(part, depth + 1, around))
    })
  }

  /** It makes little garbage for a plain step, since collecting that is what stalls dsh on a long plan. */
  function assess(node: Node, depth: number, around: Around): AssessedStep {
    const { key, place, work } = node
    const optional = around.optional || (work.optional && (hasRequiredPhase || node.parent !== undefined))
    const marked = around.skipped && isOpen(work.status) ? 'skipped' : work.status
    const parts =
      node.parts.length > 0 ? assessParts(node, depth, { skipped: marked === 'skipped', optional }) : NO_PARTS
    const required = optional || parts.every(isRequired) ? parts : parts.filter(isRequired)
    const reached = required.length > 0 ? byParts(marked, parts) : withRun(marked, node, facts)
    if (marked === 'pending' && required.length > 0 && reached === 'complete') outgrown.add(work.line)

    const planned = checkOf(node)
    const check = planned && assessCheck(planned, reached, facts)
    if (check) checks.push(check)
    const status = reached === 'complete' && check?.state === 'failed' ? 'in_progress' : reached
    const { proof, reason } = proofOf(status, check, required)
    return {
      key,
      place,
      title: work.title,
      depth: Math.max(0, depth),
      optional,
      counted: !optional && required.length === 0,
      status,
      doubted: (check !== undefined && isDoubted(check)) || parts.some(holdsDoubt),
      check,
      hold: status === 'blocked' ? holdOf(node, facts) : undefined,
      proof,
      reason,
    }
  }

  const phases = nodesOf(plan)
    .filter((node) => !node.parent)
    .map((node): AssessedPhase => {
      const first = steps.length
      const phase = assess(node, -1, AT_TOP)
      if (node.parts.length === 0)
        return Object.assign(phase, { steps: NO_PARTS, totals: totalsAlone(phase) })
      const own = steps.slice(first)
      return Object.assign(phase, { steps: own, totals: totalsOf([phase].concat(own)) })
    })
  const work = [...phases, ...steps]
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

/** A worker may have the whole task that a step is part of. */
function withRun(marked: Status, { key, parent }: Node, { run }: PlanFacts): StepStatus {
  const taken = run && [key, parent?.key].find((each) => each !== undefined && Object.hasOwn(run.steps, each))
  if (taken !== key && !isOpen(marked)) return marked
  const known = taken ? run?.steps[taken] : undefined
  return known && (known.owed || isOpen(marked)) ? known.status : marked
}

function holdOf({ key, parent }: Node, { run }: PlanFacts): AssessedStep['hold'] {
  return (run?.steps[key] ?? run?.steps[parent?.key ?? ''])?.hold
}

/** A status line lags behind the boxes under it. It decides only what they cannot say. */
function byParts(marked: Status, parts: AssessedStep[]): Status {
  const status = statusOfParts(parts.map((part) => ({ status: plain(part.status), optional: part.optional })))
  if (marked === 'skipped' || marked === 'blocked') return marked
  if (status === 'skipped' && marked === 'complete') return marked
  return marked === 'in_progress' && (status === 'pending' || status === 'unknown') ? marked : status
}

function assessCheck(check: Check, status: StepStatus, { results }: PlanFacts): AssessedCheck {
  const last: CheckResult | undefined = results?.[check.key]
  const due = status === 'complete'
  const isOutdated = last?.early || (last?.passed && (last.asks ?? check.asks) !== check.asks)
  if (last?.command !== check.command || isOutdated)
    return Object.assign({ due, state: 'not-run' } as const, check)
  const isWaived = (status === 'skipped' && last.skippedBy === 'user') || last.cause?.kind === 'red-before'
  return { ...check, due, state: last.passed ? 'passed' : isWaived ? 'waived' : 'failed', result: last }
}

function proofOf(
  status: StepStatus,
  check: AssessedCheck | undefined,
  parts: AssessedStep[],
): Pick<AssessedStep, 'proof' | 'reason'> {
  if (check?.state === 'failed' || parts.some(hasFailed)) return { proof: 'failed' }
  if (status !== 'complete') return { proof: status === 'skipped' && check ? 'unproved' : 'open' }
  if (!check) {
    const byTheirChecks = parts.length > 0 && parts.every(({ proof }) => proof === 'verified')
    return byTheirChecks ? { proof: 'verified' } : { proof: 'claimed', reason: 'no-check' }
  }
  if (check.state === 'waived') return { proof: 'claimed', reason: 'red-before' }
  if (doubtsOf(check.result).length > 0) return { proof: 'claimed', reason: 'hollow' }
  if (check.state !== 'passed') return { proof: 'claimed', reason: 'not-run' }
  const inDoubt = parts.find(holdsDoubt)
  if (inDoubt) return { proof: 'claimed', reason: inDoubt.reason }
  return check.cannotFail ? { proof: 'claimed', reason: 'cannot-fail' } : { proof: 'verified' }
}

function isWorkable(phase: AssessedPhase): boolean {
  if (!isLeft(phase) || phase.status === 'blocked') return false
  const left = phase.steps.filter((step) => step.counted && isLeft(step))
  return left.length === 0 || left.some(({ status }) => status !== 'blocked')
}
