import { isDeepStrictEqual } from 'node:util'
import { assessPlan } from '../../assess/assess-plan.ts'
import type { Assessment, PlanFacts } from '../../assess/assessment.ts'
import { attached } from '../../attached.ts'
import { withCommands } from '../../checks.ts'
import type { Plan } from '../../plan.ts'
import { explain, type FileError } from '../files/file-error.ts'
import { entryAt } from '../files/real-path.ts'
import { perContext } from '../files/per-context.ts'
import type { PlanContext } from '../plans/plan-context.ts'
import { journalledResults, readRun, type Run, runFacts } from '../runs/read-run.ts'
import type { RunState } from '../runs/replay.ts'
import type { Seal } from '../trust/seal-store.ts'
import { type CheckResults, readResults } from './check-results.ts'

export interface PlanSource {
  /** What its results and runs are stored under. A plan that was never sealed has only its path. */
  id: string
  file?: string
  /** Where its checks run, unless a run chose another. */
  folder: string
  /** With only the commands that count. */
  plan: Plan
  seal?: Seal
  scopeChanged?: boolean
}

/** A plan with all that is known of it. */
export interface Tracked extends PlanSource {
  facts: PlanFacts
  assessment: Assessment
  /** Its verdict is `finished`. */
  finished: boolean
  /** Why its results could not be read. It is then never finished. */
  fault?: FileError
}

const trackedOf = perContext(() => attached<PlanSource, { inputs: unknown[]; tracked: Tracked }>())

const assessments = attached<Plan, { facts: PlanFacts; assessment: Assessment }>()

/** A file that was just written is read anew each time, and mostly says the same. */
function assessOnce(plan: Plan, facts: PlanFacts): Assessment {
  const known = assessments.get(plan)
  const assessment =
    known && isDeepStrictEqual(known.facts, facts) ? known.assessment : assessPlan(plan, facts)
  assessments.set(plan, { facts, assessment })
  return assessment
}

/** Joins a plan with its check results and its run, and assesses it. The same facts give the same object. */
export function track<Source extends PlanSource>(
  context: PlanContext,
  source: Source,
  run: Run | undefined = readRun(context, source.id),
): Source & Tracked {
  let results: CheckResults = {}
  let fault: FileError | undefined
  try {
    results = readResults(context, source.id)
  } catch (error) {
    fault = explain(error, 'read', context.stateDir)
  }
  const inputs = [results, run?.state, run?.state.changes, run?.running]
  const known = trackedOf(context).get(source)
  if (known?.inputs.every((input, index) => input === inputs[index])) return known.tracked as Source & Tracked

  const { scopeChanged } = source
  const plan = run ? asRun(source, run.state) : source.plan
  if (run && Object.keys(results).length === 0) results = journalledResults(run)
  const enforced = fault !== undefined || isEnforced(source, results, run)
  const facts = { results, run: run && runFacts(run, plan, results), enforced, scopeChanged }
  const folder = run && entryAt(run.state.header.cwd) ? run.state.header.cwd : source.folder
  const assessment = assessOnce(plan, facts)
  const tracked = {
    ...source,
    plan,
    folder,
    facts,
    assessment,
    finished: assessment.verdict === 'finished',
    fault,
  }
  trackedOf(context).set(source, { inputs, tracked })
  return tracked
}

/** A run that the first release began on an unsealed file gains no command. */
export function asRun({ plan, seal }: Pick<PlanSource, 'plan' | 'seal'>, { header }: RunState): Plan {
  return seal || header.plan !== undefined ? plan : withCommands(plan)
}

/** What the first release finished stays finished: its plans owe their checks only once this release has touched them. */
function isEnforced({ seal }: PlanSource, results: CheckResults, run: Run | undefined): boolean {
  const state = run?.state.work.checksAllowed && !run.state.cancelled ? run.state : undefined
  const isTouched = Object.values(results).some(({ asks }) => asks !== undefined)
  return Boolean(seal?.commands ?? state?.header.plan ?? ((seal ?? state) && isTouched))
}
