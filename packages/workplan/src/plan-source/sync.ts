import { StillReading, withoutStall } from '@dsh-plans/plan-core/node/thread'
import {
  allWork,
  assessPlan,
  carryProgress,
  checksOf,
  keepsEarlierScope,
  type Plan,
  withCommands,
  writePlan,
} from '@dsh-plans/plan-core'
import { messageOf } from '@dsh-plans/plan-core/node/files'
import {
  type OpenedPlan,
  type PlanContext,
  recentPlan,
  recentScope,
  trackFile,
} from '@dsh-plans/plan-core/node/plans'
import { asRun, type PlanSource, readResults, track, type Tracked } from '@dsh-plans/plan-core/node/proof'
import {
  type Change,
  planOfRun,
  reconcile,
  type RunState,
  type Workload,
} from '@dsh-plans/plan-core/node/runs'
import { asSealed } from '@dsh-plans/plan-core/node/trust'
import { readWork } from './work.ts'

/** A journal, or a copy of its state that is only looked at. */
export interface Assuming {
  readonly state: RunState
  assume(change: Change): void
}

export const sameScope = (a: string, b: string): boolean => a === b || recentScope(a) === recentScope(b)

/** Takes the plan as it now reads: its scope, its ticks, and the results of checks that others ran. */
export function takeUp(
  plans: PlanContext,
  run: Assuming,
  { work, plan }: { work: Workload; plan: Plan },
): void {
  const { state } = run
  const outline = (of: Workload): string => JSON.stringify([of.title, of.goal, of.checksAllowed, of.items])
  if (outline(work) !== outline(state.work) || !sameScope(work.text, state.work.text))
    run.assume({ type: 'rescoped', work })
  reconcile(state, assessPlan(plan), readResults(plans, planOfRun(state.header)), (change) =>
    run.assume(change),
  )
}

type FromFile =
  | { source: PlanSource & { text: string }; note?: string }
  | { source?: undefined; note?: string }

/** The steps that the run began with, and the ticks that its file has now. */
function fromFile(plans: PlanContext, state: RunState): FromFile {
  const { header, work } = state
  const { file } = header
  if (!file) return {}
  try {
    const source = trackFile(plans, file)
    if (source.id !== planOfRun(header)) return {}
    const isEarlier = header.plan === undefined
    if (sameScope(source.text, work.text) || (isEarlier && keepsEarlierScope(work.text, source.text)))
      return { source }
    const text = carryProgress(source.text, work.text)
    const plan = asRun({ plan: asSealed(text, source.seal), seal: source.seal }, state)
    return {
      source: { ...source, text, plan },
      note: `${file} was edited. This run keeps the steps it began with until the user applies the change in Task progress, or runs the file again.`,
    }
  } catch (error) {
    if (error instanceof StillReading) throw error
    return { note: `The plan file cannot be read, so its ticks are not known: ${messageOf(error)}` }
  }
}

/** Brings a stored run in line with its plan file, without writing. Gives what the reader should know. */
export function syncWithFile(plans: PlanContext, run: Assuming, working: OpenedPlan | undefined): string[] {
  const { header, work, cancelled } = run.state
  const follows = working?.id === planOfRun(header) && !cancelled ? working : undefined
  const { source, note } = follows ? { source: follows, note: undefined } : fromFile(plans, run.state)
  // The user allowed these very commands. One that was edited since has another key.
  const closing =
    work.checksAllowed && source && sameScope(source.text, work.text) ? checksOf(source.plan) : []
  const allowed = new Set([
    ...work.items.map(({ check }) => check?.key),
    ...closing.flatMap(({ place, key }) => (place ? [] : key)),
  ])
  const mayRun = (key: string): boolean => follows?.mayRunChecks || allowed.has(key)
  // An earlier reader may have found steps where this one finds none. Then the journal's stand.
  const isUnread = source?.plan.phases.length === 0 && sameScope(source.text, work.text)
  if (source && !isUnread)
    takeUp(
      plans,
      run,
      readWork(source, {
        cwd: header.cwd,
        notes: source.seal?.notes ?? work.notes,
        mayRun,
        begunWith: work.items,
      }),
    )
  return note && !cancelled ? [note] : []
}

const recorded = new WeakMap<Workload, Plan>()

/** The plan as the journal alone has it. Its items outrank its text, which a later reader may take differently. */
function recordedPlan(work: Workload): Plan {
  let plan = recorded.get(work) ?? withCommands(recentPlan(work.text))
  if (!recorded.has(work)) {
    const keys = new Set(allWork(assessPlan(plan).phases).map(({ key }) => key))
    const items = work.items.filter(({ checkOnly }) => !checkOnly)
    const steps = items.map(({ id, title, optional, check }) => ({
      id,
      title,
      optional,
      check: check?.command,
    }))
    if (!items.every(({ id }) => keys.has(id)))
      plan = recentPlan(writePlan({ title: work.title, phases: [{ title: work.title, steps }] }))
    recorded.set(work, plan)
  }
  return plan
}

/** A run's plan with all that is known of it. One that is `past` is shown as it ended, whatever its file says now. */
export function trackRun(plans: PlanContext, state: RunState, running: boolean, past = false): Tracked {
  const { header, work } = state
  const { source } = past ? {} : fromFile(plans, state)
  if (source) return track(plans, { ...source, folder: header.cwd }, { state, running })
  const alone = { ...state, header: { ...header, file: undefined } }
  return track(
    plans,
    { id: planOfRun(header), folder: header.cwd, plan: recordedPlan(work) },
    { state: alone, running },
  )
}

/** As `trackRun`, where the plan's file may just have changed. */
export const trackRunNow = (plans: PlanContext, state: RunState, running: boolean): Promise<Tracked> =>
  withoutStall(plans, () => trackRun(plans, state, running))
