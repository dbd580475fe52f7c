// The status and proof of each phase and step.
import { attached } from '../attached.ts'
import { type Check, checkOf, type CheckResult, doubtsOf } from '../checks.ts'
import type { Plan, Status, Work } from '../plan.ts'
import { SLICE, type Sliced } from '../sliced.ts'
import { isOpen, statusOfParts } from '../status.ts'
import { type Node, nodesOf } from '../tree.ts'
import type { AssessedCheck, AssessedPhase, AssessedStep, PlanFacts, StepStatus } from './assessment.ts'
import { totalsAlone, totalsOf } from './totals.ts'

interface Around {
  skipped: boolean
  optional: boolean
}

const AT_TOP: Around = { skipped: false, optional: false }
const NO_PARTS: AssessedStep[] = []

const isRequired = ({ optional }: AssessedStep): boolean => !optional
const holdsDoubt = ({ doubted }: AssessedStep): boolean => doubted
const hasFailed = ({ proof }: AssessedStep): boolean => proof === 'failed'
export const plain = (status: StepStatus): Status => (status === 'interrupted' ? 'in_progress' : status)
export const isRed = ({ result }: AssessedCheck): boolean =>
  result?.cause?.kind === 'red-before' && !result.cause.accepted
export const isDoubted = (check: AssessedCheck): boolean =>
  check.due && (isRed(check) || doubtsOf(check.result).length > 0)

/** By plan, in the file's order: each phase or step that holds no other, as it is without a run or a result. */
const restingSteps = attached<Plan, (AssessedStep | undefined)[]>()

interface AssessedWork {
  phases: AssessedPhase[]
  steps: AssessedStep[]
  checks: AssessedCheck[]
  /** The lines of the work that says pending, over parts that are complete. */
  outgrown: Set<number>
}

export function* assessing(plan: Plan, facts: PlanFacts): Sliced<AssessedWork> {
  const { phases, steps, checks, outgrown }: AssessedWork = {
    phases: [],
    steps: [],
    checks: [],
    outgrown: new Set(),
  }
  const hasRequiredPhase = plan.phases.some(({ optional }) => !optional)
  const resting = restingSteps.get(plan) ?? []
  restingSteps.set(plan, resting)
  let seen = 0

  const isOptional = ({ work, parent }: Node, around: Around): boolean =>
    around.optional || (work.optional && (hasRequiredPhase || parent !== undefined))

  /** Adds all that the node holds to `steps`, in the file's order. */
  function* assessHolder(node: Node, depth: number, around: Around): Sliced<AssessedStep> {
    resting[seen++] = undefined
    const inside = { skipped: markOf(node, around) === 'skipped', optional: isOptional(node, around) }
    const parts: AssessedStep[] = []
    for (const part of node.parts) {
      const at = steps.length++
      const step =
        part.parts.length > 0
          ? yield* assessHolder(part, depth + 1, inside)
          : assessLeaf(part, depth + 1, inside)
      parts.push((steps[at] = step))
      if (seen % SLICE === 0) yield
    }
    return assess(node, depth, around, parts)
  }

  function assessLeaf(node: Node, depth: number, around: Around): AssessedStep {
    const at = seen++
    const rest = (resting[at] ??= assess(node, depth, around, NO_PARTS, {}))
    const step = isTouched(node, rest, facts) ? assess(node, depth, around, NO_PARTS) : rest
    if (step.check) checks.push(step.check)
    return step
  }

  function assess(
    node: Node,
    depth: number,
    around: Around,
    parts: AssessedStep[],
    known = facts,
  ): AssessedStep {
    const { key, place, work } = node
    const optional = isOptional(node, around)
    const marked = markOf(node, around)
    const required = optional || parts.every(isRequired) ? parts : parts.filter(isRequired)
    const reached = required.length > 0 ? byParts(marked, parts) : withRun(marked, node, known)
    if (marked === 'pending' && required.length > 0 && reached === 'complete') outgrown.add(work.line)

    const planned = checkOf(node)
    const check = planned && assessCheck(planned, reached, known)
    if (check && parts.length > 0) checks.push(check)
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
      hold: status === 'blocked' ? holdOf(node, known) : undefined,
      proof,
      reason,
    }
  }

  for (const node of nodesOf(plan)) {
    if (node.parent) continue
    if (node.parts.length === 0) phases.push(asPhase(assessLeaf(node, -1, AT_TOP)))
    else {
      const first = steps.length
      const phase = yield* assessHolder(node, -1, AT_TOP)
      const own = steps.slice(first)
      phases.push(Object.assign(phase, { steps: own, totals: totalsOf([phase].concat(own)) }))
    }
    if (seen % SLICE === 0) yield
  }
  return { phases, steps, checks, outgrown }
}

const markOf = ({ work }: Node, { skipped }: Around): Status =>
  skipped && isOpen(work.status) ? 'skipped' : work.status

const asPhase = (leaf: AssessedStep | AssessedPhase): AssessedPhase =>
  'totals' in leaf ? leaf : Object.assign(leaf, { steps: NO_PARTS, totals: totalsAlone(leaf) })

function isTouched(node: Node, { check }: AssessedStep, { run, results }: PlanFacts): boolean {
  return keyInRun(node, run) !== undefined || (check !== undefined && results?.[check.key] !== undefined)
}

/** A worker may have the whole task that a step is part of. */
function keyInRun({ key, parent }: Node, run: PlanFacts['run']): string | undefined {
  return run && [key, parent?.key].find((each) => each !== undefined && Object.hasOwn(run.steps, each))
}

function withRun(marked: Status, node: Node, { run }: PlanFacts): StepStatus {
  const taken = keyInRun(node, run)
  if (taken !== node.key && !isOpen(marked)) return marked
  const known = taken ? run?.steps[taken] : undefined
  return known && (known.owed || isOpen(marked)) ? known.status : marked
}

function holdOf({ key, parent }: Node, { run }: PlanFacts): AssessedStep['hold'] {
  return (run?.steps[key] ?? run?.steps[parent?.key ?? ''])?.hold
}

const asPart = (part: AssessedStep): Pick<Work, 'status' | 'optional'> =>
  part.status === 'interrupted'
    ? { ...part, status: plain(part.status) }
    : (part as AssessedStep & Pick<Work, 'status'>)

/** A status line lags behind the boxes under it. It decides only what they cannot say. */
function byParts(marked: Status, parts: AssessedStep[]): Status {
  const status = statusOfParts(parts.map(asPart))
  if (marked === 'skipped' || marked === 'blocked') return marked
  if (status === 'skipped' && marked === 'complete') return marked
  return marked === 'in_progress' && (status === 'pending' || status === 'unknown') ? marked : status
}

export function assessCheck(check: Check, status: StepStatus, { results }: PlanFacts): AssessedCheck {
  const last: CheckResult | undefined = results?.[check.key]
  const due = status === 'complete'
  const isOutdated = last?.early || (last?.passed && (last.asks ?? check.asks) !== check.asks)
  if (last?.command !== check.command || isOutdated)
    return Object.assign({ due, state: 'not-run' } as const, check)
  const isWaived = (status === 'skipped' && last.skippedBy === 'user') || last.cause?.kind === 'red-before'
  return { ...check, due, state: last.passed ? 'passed' : isWaived ? 'waived' : 'failed', result: last }
}

export function proofOf(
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
