import { type Agent, contain, isPlanning, reportFault, workingPlanOf } from '@dsh-plans/host'
import type { SessionRef } from '@dsh-plans/plan-core'
import { noteProgress } from '@dsh-plans/plan-core/node/proof'
import {
  isDrained,
  reopenedChecks,
  type ChangeOf,
  stateOf,
  type Journal,
} from '@dsh-plans/plan-core/node/runs'
import { worded } from '@dsh-plans/plan-core/text'
import type { LiveRun, Workplan } from '../context.ts'
import { callOffWorkingPlan } from '../plan-source/call-off.ts'
import { editOf } from '../plan-source/file-edit.ts'
import { syncWithFile, trackRun, trackRunNow } from '../plan-source/sync.ts'
import { writeTicks } from '../plan-source/ticks.ts'
import { Refusal } from '../refusal.ts'
import { startRun } from '../run/live-run.ts'
import { proveRun } from '../run/prove-run.ts'
import { type Correction, correctionOf } from '../decide/correction.ts'
import { acceptEdit } from './amend.ts'
import { refuseInPlanMode } from './dispatch.ts'
import { changePlan } from './open-plan.ts'

type Request = Correction & { planId?: string }

/** Sets an item's status by hand. A worker that has the item is stopped, and its result ignored. */
export function correct(
  workplan: Workplan,
  agent: Agent,
  request: Request,
  by: 'agent' | 'user',
  signal: AbortSignal,
): Promise<Journal> {
  return changePlan(workplan, agent, request.planId, async ({ journal }, run) => {
    const { host } = workplan
    await store(workplan, journal, run, correctionOf(journal.state, request, by, run !== undefined))
    // A run under way does both as it ends.
    if (run) return journal
    const faults = isPlanning(host, agent)
      ? []
      : await proveRun(workplan, agent, journal, request.status === 'done' ? 'asked' : 'stop', signal)
    for (const fault of faults) reportFault(host, 'running checks', fault, agent.id)
    await contain(host, 'ticking the plan', () => writeTicks(workplan, journal), agent.id)
    syncWithFile(host.plans, journal, workingPlanOf(host, agent))
    return journal
  })
}

/** Gives one item another chance at the user's request, which costs no resume. An edit to it is accepted, and given back. */
export function retry(
  workplan: Workplan,
  agent: Agent,
  request: { planId: string; subtaskId: string },
): Promise<string[]> {
  refuseInPlanMode(workplan, agent)
  return changePlan(workplan, agent, request.planId, async ({ journal }, run) => {
    const change = correctionOf(journal.state, { ...request, status: 'pending' }, 'user', run !== undefined)
    if (stateOf(journal.state, change.id).status === 'done')
      throw new Refusal('INVALID_STATUS', worded(`${change.id} is already done.`, `${change.id} 已经完成。`))
    const found = editOf(workplan.host.plans, journal.state)
    const edit = found?.items.includes(change.id) ? found : undefined
    if (edit) await acceptEdit(workplan, journal, run, edit)
    if (run) await store(workplan, journal, run, change)
    else await startRun(workplan, agent, journal, [{ type: 'round-started', resume: false }, change], 0)
    return edit?.lines ?? []
  })
}

async function store(
  workplan: Workplan,
  journal: Journal,
  run: LiveRun | undefined,
  change: ChangeOf<'set'>,
): Promise<void> {
  const { plans } = workplan.host
  if (!run) await journal.save()
  journal.record(change)
  for (const reopened of reopenedChecks(journal.state)) journal.record(reopened)
  run?.tick()
  run?.round.release(change.id)
  const key = journal.state.work.items.find(({ id }) => id === change.id)?.check?.key
  const by = change.by === 'user' ? 'accepted' : 'model'
  if (key) await noteProgress(plans, await trackRunNow(plans, journal.state, run !== undefined), by, key)
}

/** Stops the workers and keeps the plan. */
export function pause(workplan: Workplan, session: SessionRef, planId?: string): Promise<Journal> {
  return changePlan(workplan, session, planId, async ({ journal }, run) => {
    run?.round.stop('stopped')
    await run?.finished
    return journal
  })
}

export interface Cancelled {
  journal: Journal
  abortedRunning: number
  alreadyDone: boolean
}

export async function cancel(
  workplan: Workplan,
  session: SessionRef,
  { planId, reason = '' }: { planId?: string; reason?: string },
): Promise<Cancelled> {
  return changePlan(workplan, session, planId, async ({ journal }, run) => {
    const alreadyDone =
      isDrained(journal.state) && trackRun(workplan.host.plans, journal.state, !!run).finished
    if (alreadyDone || journal.state.cancelled) return { journal, abortedRunning: 0, alreadyDone }
    const abortedRunning = run?.round.attempts.size ?? 0
    run?.round.stop('stopped')
    if (!run) await journal.save()
    journal.record({ type: 'cancelled', reason: reason.slice(0, 1000) })
    await (run ? run.finished : callOffWorkingPlan(workplan, journal))
    return { journal, abortedRunning, alreadyDone }
  })
}
