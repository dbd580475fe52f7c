import type { AssessedCheck, AssessedStep, Counts, StepStatus, Totals } from './assessment.ts'

type Countable = Pick<AssessedStep, 'counted' | 'status' | 'hold' | 'proof'> & {
  check?: Pick<AssessedCheck, 'state'>
}

const TOTAL_OF: Record<StepStatus, keyof Totals> = {
  complete: 'done',
  skipped: 'skipped',
  in_progress: 'inProgress',
  interrupted: 'interrupted',
  blocked: 'blocked',
  pending: 'pending',
  unknown: 'pending',
}

/** Of any phases and steps of an assessment, such as one department's. */
export function totalsOf(work: readonly Countable[]): Totals {
  const totals = {
    total: 0,
    done: 0,
    skipped: 0,
    inProgress: 0,
    interrupted: 0,
    blocked: 0,
    asking: 0,
    waiting: 0,
    pending: 0,
    verified: 0,
    claimed: 0,
    unproved: 0,
    failed: 0,
    percent: 0,
  }
  let behind = 0
  for (const { counted, status, hold, proof, check } of work) {
    if (check?.state === 'failed') totals.failed++
    if (!counted) continue
    totals.total++
    totals[TOTAL_OF[status]]++
    if (hold === 'asking' || hold === 'waiting') totals[hold]++
    if (proof === 'verified' || proof === 'claimed' || proof === 'unproved') totals[proof]++
    if (status === 'complete' || (status === 'skipped' && proof !== 'failed')) behind++
  }
  totals.percent = percentOf(behind, totals.total)
  return totals
}

const plainTotals: Partial<Record<StepStatus, Totals>> = {}

/** Of a phase without steps. Most differ only in their status, and a long plan should not pay for each. */
export function totalsAlone(phase: Countable): Totals {
  const { counted, hold, check, status } = phase
  return counted && !hold && !check ? (plainTotals[status] ??= totalsOf([phase])) : totalsOf([phase])
}

const percentOf = (behind: number, total: number): number =>
  total > 0 && behind === total ? 100 : Math.min(99, Math.round((behind / (total || 1)) * 100))

/** Of several plans together. */
export function sumTotals(all: readonly Totals[]): Totals {
  const sum = totalsOf([])
  for (const totals of all) for (const name of Object.keys(sum) as (keyof Totals)[]) sum[name] += totals[name]
  const behind = all.reduce((steps, { percent, total }) => steps + (percent * total) / 100, 0)
  return { ...sum, percent: percentOf(behind, sum.total) }
}

export function countsOf(work: readonly AssessedStep[]): Counts {
  const counts = {
    total: work.length,
    complete: 0,
    in_progress: 0,
    pending: 0,
    blocked: 0,
    skipped: 0,
    unknown: 0,
  }
  for (const { status } of work) counts[status === 'interrupted' ? 'in_progress' : status]++
  return counts
}
