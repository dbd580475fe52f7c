import {
  afterTool,
  goalEnding,
  isPlanning,
  isDelegatedNow,
  notifyPages,
  writtenPaths,
  type Agent,
  type Notice,
} from '@dsh-plans/host'
import { locatePlanFile, openPlan, type PlanLocation } from '@dsh-plans/plan-core/node/plans'
import { bindSession, commitmentOf, isTaken } from '@dsh-plans/plan-core/node/trust'
import { basename } from 'node:path'
import { withoutStall } from '@dsh-plans/plan-core/node/thread'
import { changedStatuses } from './context/delivery.ts'
import { statusesIn } from './derived.ts'
import { WRITE_REMINDER } from './model-text/notices.ts'
import type { Planning } from './planning.ts'
import { standingNow } from './session-plan.ts'

const PLANNING_FILES = new Set(['task_plan.md', 'findings.md', 'progress.md'])

/** A session that writes a plan file makes it its own. In another session's plan that takes a tick, not a typo fix. */
async function bindWriter(planning: Planning, agent: Agent, location: PlanLocation): Promise<void> {
  const { plans } = planning
  const { selection, record } = await standingNow(planning, agent)
  if (record.bound === null || selection.projectDir !== location.projectDir) return
  if ((commitmentOf(planning.plans, agent)?.location.file ?? location.file) !== location.file) return
  const plan = await withoutStall(plans, () => openPlan(plans, location))
  if (plan.closed) return
  if (isTaken(plans, plan)) {
    const seen = planning.memoryOf(agent).seen.told
    if (seen?.file !== location.file) return
    if (changedStatuses(seen.statuses, statusesIn(plan.assessment)).length === 0) return
  }
  await bindSession(plans, agent, plan)
}

async function reminder(planning: Planning, agent: Agent): Promise<Notice | undefined> {
  if (planning.memoryOf(agent).turn.reminded) return undefined
  const { own } = await standingNow(planning, agent)
  if (!own || own.finished || own.trust === 'blocked' || isPlanning(planning.host, agent)) return undefined
  planning.note(agent, { type: 'reminded' })
  return (await isDelegatedNow(planning.host, agent)) ? undefined : WRITE_REMINDER
}

/** Notes what the session's own tool calls did, and reminds it once a turn to record its work. */
export function followWrites(planning: Planning): void {
  afterTool(planning.host, async (call) => {
    const { agent } = call
    if (call.failed) return undefined
    if (goalEnding(call)) planning.note(agent, { type: 'goal-ended' })
    const paths = writtenPaths(call)
    if (!paths) return undefined
    planning.note(agent, { type: 'wrote' })
    for (const location of paths.flatMap((path) => locatePlanFile(path) ?? [])) {
      await bindWriter(planning, agent, location)
      notifyPages(planning.host)
    }
    const isUpkeep = paths.length > 0 && paths.every((path) => PLANNING_FILES.has(basename(path)))
    return isUpkeep ? undefined : reminder(planning, agent)
  })
}
