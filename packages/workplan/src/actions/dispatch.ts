import { resolve } from 'node:path'
import { commandsOf, warningLine } from '@dsh-plans/plan-core'
import { type Agent, hasQueuedPrompt, isPlanning, userLanguage, workingPlanOf } from '@dsh-plans/host'
import { locatePlanFile, openPlan, reopenPlan, trackFile } from '@dsh-plans/plan-core/node/plans'
import { noteProgress } from '@dsh-plans/plan-core/node/proof'
import {
  isDrained,
  Journal,
  journalsOfPlan,
  journalsOfSession,
  type RunState,
  sinceOf,
  stateOf,
  type Workload,
} from '@dsh-plans/plan-core/node/runs'
import { speakerOf, worded } from '@dsh-plans/plan-core/text'
import { readAhead, withoutStall } from '@dsh-plans/plan-core/node/thread'
import type { LiveRun, Workplan } from '../context.ts'
import { type CurrentPlan, currentPlanNow, draftPlan, projectOf } from '../plan-source/current-plan.ts'
import { continuedRun, takeOver } from '../plan-source/left-run.ts'
import { sameScope, takeUp, trackRunNow } from '../plan-source/sync.ts'
import { writeTicks } from '../plan-source/ticks.ts'
import { readWork } from '../plan-source/work.ts'
import { Refusal } from '../refusal.ts'
import { goOn } from '../run/listen.ts'
import { startRun } from '../run/live-run.ts'
import { openingChanges } from '../decide/resume.ts'
import { asWriter, changePlan, recoverTicks } from './open-plan.ts'

export interface Dispatched extends Pick<CurrentPlan, 'journal' | 'notes'> {
  /** Absent when there was nothing left to run. */
  run?: LiveRun
  alreadyRunning: boolean
  /** Its checks, when no review has shown them to the user. */
  commands?: string[]
}

export interface Dispatch {
  by: 'agent' | 'user'
  /** The caller will report the result itself. */
  waits: boolean
  planId?: string
}

export function refuseInPlanMode({ host }: Workplan, agent: Agent): void {
  if (!isPlanning(host, agent)) return
  throw new Refusal(
    'PLAN_MODE',
    worded(
      'Nothing is dispatched in Plan mode, because workers change files. Have the plan approved, or leave Plan mode, first.',
      '计划模式下不会派发任何工作，因为子智能体会修改文件。请先批准计划，或退出计划模式。',
    ),
  )
}

const cancelledRefusal = (): Refusal =>
  new Refusal(
    'PLAN_CANCELLED',
    worded(
      'This plan was cancelled. The user can start one with /workplan run <file> or /workplan <goal>.',
      '此计划已取消。可用 /workplan run <文件> 或 /workplan <目标> 开始新的计划。',
    ),
  )

const releasedRefusal = (): Refusal =>
  new Refusal(
    'PLAN_CANCELLED',
    'This plan was closed, or the session has left it. The user can go back to it with /pwf-use <id>.',
  )

/** Runs the session's current plan, or joins its run. */
export async function dispatch(workplan: Workplan, agent: Agent, request: Dispatch): Promise<Dispatched> {
  refuseInPlanMode(workplan, agent)
  if (!(await currentPlanNow(workplan, agent)))
    await asWriter(workplan, agent.id, () => takeOver(workplan, agent, projectOf(workplan, agent)))
  await recoverTicks(workplan, workingPlanOf(workplan.host, agent)?.id)
  return changePlan(workplan, agent, request.planId, async ({ journal, notes, released }, run) => {
    if (released && request.by === 'agent' && journal.state.header.file && !journal.state.cancelled)
      throw releasedRefusal()
    if (!run && journal.state.cancelled) throw cancelledRefusal()
    if (!run)
      return { ...(await begin(workplan, agent, journal, request, workplan.settings.maxResumes)), notes }
    if (request.waits) run.waiters++
    goOn(run)
    return { journal, notes, run, alreadyRunning: true }
  })
}

/** Runs a file that the user named, which is what allows its checks. */
export async function dispatchFile(
  workplan: Workplan,
  agent: Agent,
  path: string,
  waits: boolean,
): Promise<Dispatched> {
  const { host } = workplan
  const { plans } = host
  refuseInPlanMode(workplan, agent)
  const cwd = projectOf(workplan, agent)
  const named = resolve(agent.cwd ?? cwd, path)
  const location = locatePlanFile(named)
  const file = location?.file ?? named
  await recoverTicks(workplan, (await withoutStall(plans, () => trackFile(plans, file))).id)
  return asWriter(workplan, agent.id, async (run) => {
    if (run)
      throw new Refusal(
        'PLAN_RUNNING',
        worded(
          'A run is under way in this session. Wait for it, or end it with /workplan cancel.',
          '本会话正在运行。请等待，或用 /workplan cancel 结束它。',
        ),
      )
    const opened = location && openPlan(plans, location)
    if (opened?.trust === 'blocked')
      throw new Refusal(
        'INVALID_PLAN',
        worded(
          `${file} cannot be run. ${opened.problem?.message}`,
          `${file} 无法运行。${opened.problem?.zh}`,
        ),
      )
    const source = trackFile(plans, file)
    const since = sinceOf(workingPlanOf(host, agent))
    const read = readWork(source, { cwd, notes: source.seal?.notes, mayRun: () => true })

    const earlier = runOfPlan(workplan, agent.id, source.id)
    const own = `file:${source.id}`
    const goesOn =
      earlier &&
      (since === own || [since, own].includes(earlier.state.header.since)) &&
      isContinued(earlier.state, read.work)
    const fields = { origin: 'file', file, plan: source.id, since } as const
    const journal =
      continuedRun(plans, agent.id, { ...fields, cwd }, read.work.title) ??
      (goesOn ? earlier : draftPlan(workplan, agent, read, fields))
    // A plan that the user has corrected deserves its chance, however often the old one failed.
    const maxResumes =
      sameScope(journal.state.work.text, read.work.text) && !journal.state.cancelled
        ? workplan.settings.maxResumes
        : Infinity
    takeUp(plans, journal, read)
    // Naming the file again takes a cancellation back.
    if (opened && journal.state.cancelled) await reopenPlan(plans, opened.location)
    const begun = await begin(workplan, agent, journal, { by: 'user', waits }, maxResumes)
    const language = userLanguage(host, agent)
    const unsealed = opened?.problem
      ? [
          speakerOf(language)(
            `${opened.problem.message} The approved steps are the ones that run.`,
            `${opened.problem.zh}运行的是已批准的步骤。`,
          ),
        ]
      : []
    const commands = source.seal?.by === 'user' || !begun.run ? [] : commandsOf(source.plan)
    return {
      ...begun,
      notes: [...unsealed, ...read.warnings.map((warning) => warningLine(warning, language))],
      commands,
    }
  })
}

/** After a cancellation the file may hold another plan altogether. */
function isContinued(state: RunState, work: Workload): boolean {
  const keepsWork = work.items.some(({ id }) => stateOf(state, id).status === 'done')
  return !state.cancelled || keepsWork || sameScope(state.work.text, work.text)
}

/** The session's latest run, if it is of this plan. */
function runOfPlan({ host: { plans } }: Workplan, sessionId: string, planId: string): Journal | undefined {
  const [path] = journalsOfSession(plans, sessionId)
  if (!path || !journalsOfPlan(plans, planId).includes(path)) return undefined
  try {
    return Journal.read(path)
  } catch {
    // Running the file again is the way past a damaged journal, which is left as it is.
    return undefined
  }
}

async function begin(
  workplan: Workplan,
  agent: Agent,
  journal: Journal,
  { by, waits }: Dispatch,
  maxResumes: number,
): Promise<Omit<Dispatched, 'notes'>> {
  const { plans } = workplan.host
  await noteProgress(plans, await trackRunNow(plans, journal.state, false), by === 'user' ? 'user' : 'model')
  if (isDrained(journal.state) && (await trackRunNow(plans, journal.state, false)).finished) {
    await journal.save()
    await writeTicks(workplan, journal)
    return { journal, alreadyRunning: false }
  }
  await readAhead(plans, journal.state.work.text)
  const opening = openingChanges(journal.state, by, maxResumes)
  return {
    journal,
    run: await startRun(workplan, agent, journal, opening, waits ? 1 : 0),
    alreadyRunning: false,
  }
}

/**
 * Waits for a run to end. A waiter that gives up leaves the run going: Stop ends the run with the turn,
 * and a `run_code` program that merely ran out of time should not. `listener` also gives up when it is needed.
 */
export async function awaitRun(
  { run }: Pick<Dispatched, 'run'>,
  signal: AbortSignal,
  listener?: Agent,
): Promise<void> {
  if (!run) return
  const gaveUp = Promise.withResolvers<void>()
  const giveUp = (): void => gaveUp.resolve()
  if (signal.aborted || (listener && hasQueuedPrompt(listener))) giveUp()
  signal.addEventListener('abort', giveUp)
  await Promise.race([run.finished, gaveUp.promise, ...(listener ? [run.interrupted] : [])])
  run.waiters--
  signal.removeEventListener('abort', giveUp)
}
