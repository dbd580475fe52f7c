import { setTimeout as sleep } from 'node:timers/promises'
import {
  type Activity,
  type Agent,
  contain,
  hasQueuedPrompt,
  isHeadless,
  messageOf,
  notifyPages,
  reportFault,
  requireModels,
  say,
  workingPlanOf,
} from '@dsh-plans/host'
import { spendOf } from '@dsh-plans/plan-core/node/spend'
import { worded, type Worded, wordsOf } from '@dsh-plans/plan-core/text'
import type { LiveRun, Workplan } from '../context.ts'
import { callOffWorkingPlan } from '../plan-source/call-off.ts'
import { writeTicks } from '../plan-source/ticks.ts'
import { Refusal } from '../refusal.ts'
import { takeLease } from '@dsh-plans/plan-core/node/files'
import {
  type Change,
  isDrained,
  type Journal,
  planLease,
  planOfRun,
  readyItems,
  sessionLease,
} from '@dsh-plans/plan-core/node/runs'
import { bindSession } from '@dsh-plans/plan-core/node/trust'
import { withoutStall, wouldStall } from '@dsh-plans/plan-core/node/thread'
import { questionNotice, runEndedNotice } from '../text/notices.ts'
import { viewOf } from '../view/view-of.ts'
import { systemClock } from './clock.ts'
import { dshCrew } from './crew.ts'
import { FileFollower } from './follow-file.ts'
import { takenByOthers } from './other-runs.ts'
import { type Holds, Round } from './round.ts'
import { editOf } from '../plan-source/file-edit.ts'

/** Writing ticks takes time by the plan's size, so the pause between two writes does too. */
const TICK_PAUSE_MS_PER_ITEM = 2
/** How soon a round notices an edit to its file, or that a hold has lifted. */
const LOOK_MS = 200

const CAP_REACHED = {
  message: 'The plan has spent its cap on tokens. Only the user can raise it, above the message box.',
  zh: '计划的 token 用量已达上限。请在输入框上方提高上限。',
}

/** Starts a round, which goes on until it drains or is stopped. Call it with the session's plan locked. */
export async function startRun(
  workplan: Workplan,
  agent: Agent,
  journal: Journal,
  opening: Change[],
  waiters: number,
): Promise<LiveRun> {
  const { host, settings, runs } = workplan
  const account = { plan: planOfRun(journal.state.header) }
  const isCapped = (): boolean => spendOf(host.plans, account).capped
  if (!isDrained(journal.state)) {
    if (isCapped()) throw new Refusal('CAP_REACHED', CAP_REACHED)
    await requireModels(host, account, ['worker', 'retry']).catch(async (error: unknown) => {
      // Saving it puts it in the panel, where the choice is made.
      await journal.save()
      throw error
    })
  }
  const release = await leaseFor(workplan, journal)
  try {
    const working = workingPlanOf(host, agent)
    if (working?.id === planOfRun(journal.state.header)) await bindSession(host.plans, agent, working)
    await journal.save()
    for (const change of opening) journal.record(change)
  } catch (error) {
    release()
    throw error
  }

  const faults: Worded[] = []
  const note = (what: Activity, error: unknown): void => {
    if (faults.some(({ message }) => message === messageOf(error))) return
    reportFault(host, what, error, agent.id)
    faults.push(wordsOf(error))
  }
  let ticking = Promise.resolve()
  let isQueued = false
  const tick = (): void => {
    if (isQueued) return
    isQueued = true
    ticking = ticking.then(async () => {
      isQueued = false
      await writeTicks(workplan, journal).catch((error: unknown) => note('ticking the plan', error))
      await Promise.race([sleep(TICK_PAUSE_MS_PER_ITEM * journal.state.work.items.length), round.ended])
    })
  }
  const record = (change: Change): void => {
    journal.record(change)
    if (change.type === 'set' || (change.type === 'settled' && change.status === 'done')) tick()
    if (change.type === 'settled' && change.failure?.code === 'question')
      ask(change.id, change.failure.message)
    notifyPages(host)
  }
  function ask(id: string, question: string): void {
    // The run's own result asks it, where nobody could answer before then or no other work is left.
    if (isHeadless(host) || (round.attempts.size === 1 && readyItems(journal.state).length === 0)) return
    if (run.waiters > 0) run.interrupt()
    else
      void contain(
        host,
        'passing on a question',
        () => say(host, agent, questionNotice(id, question), 'steer'),
        agent.id,
      )
  }
  const recorder = { state: journal.state, record }
  const file = new FileFollower(host.plans, recorder)
  const isUnheard = (): boolean => run.isReading || hasQueuedPrompt(agent)
  const readEdit = (): unknown => editOf(host.plans, journal.state)
  let hasJustLooked = false
  function holds(): Holds {
    if (!hasJustLooked && wouldStall(host.plans, readEdit)) {
      void look()
      return { on: 'all' }
    }
    try {
      const on = isUnheard() ? 'starts' : undefined
      return {
        on,
        capped: isCapped(),
        ...file.look(round),
        isTaken: takenByOthers(workplan, journal.state.header),
      }
    } catch (error) {
      round.stop('storage', messageOf(error))
      return {}
    }
  }
  const crew = dshCrew(workplan, agent, recorder, {
    activeItems: () => [...round.attempts.values()].map(({ item }) => item),
    onFault: (error) => note('running checks', error),
    async whenHeard(signal) {
      while (isUnheard()) await sleep(LOOK_MS, undefined, { signal })
    },
    onShell: (id, isOpen) => file.acts(id, isOpen),
  })
  const round: Round = new Round(recorder, {
    ...settings,
    clock: systemClock,
    crew,
    holds,
    onChange: showChanges,
  })
  let shown = ''
  function showChanges(): void {
    const activities = [...round.attempts.values()].map(({ activity }) => activity)
    const now = JSON.stringify([activities, round.throttle, run.isReading])
    if (now !== shown) notifyPages(host)
    shown = now
  }
  function advanceOnLook(): void {
    hasJustLooked = true
    round.advance()
    hasJustLooked = false
  }
  // The round reports a file that cannot be read.
  const look = (): Promise<void> => withoutStall(host.plans, readEdit).then(advanceOnLook, advanceOnLook)
  const looking = setInterval(look, LOOK_MS)

  async function finish(): Promise<void> {
    const ended: Change = { type: 'round-ended', ...(await round.ended) }
    clearInterval(looking)
    if (ended.reason === 'storage') note('writing the run journal', ended.detail)
    tick()
    await ticking
    await callOffWorkingPlan(workplan, journal)
    try {
      journal.record(ended)
    } catch (error) {
      note('writing the run journal', error)
      journal.assume(ended)
    }
    release()
    runs.delete(agent.id)
    notifyPages(host)
    if (run.waiters > 0 || host.unloaded.aborted) return
    const notice = runEndedNotice(viewOf(workplan, journal, { faults }))
    // Whoever stopped the run does not want a new turn for it, and a service that is down could not give one.
    const isQuiet = ended.reason === 'stopped' || ended.reason === 'service'
    say(host, agent, notice, isQuiet ? 'next-step' : 'steer')
  }

  const finished = contain(host, 'ending a run', finish, agent.id)
  let interruption = Promise.withResolvers<void>()
  const run: LiveRun = {
    journal,
    round,
    finished,
    waiters,
    faults,
    tick,
    recorder,
    file,
    isReading: false,
    get interrupted() {
      return interruption.promise
    },
    interrupt() {
      interruption.resolve()
      interruption = Promise.withResolvers()
    },
  }
  runs.set(agent.id, run)
  tick()
  round.advance()
  return run
}

async function leaseFor({ host }: Workplan, journal: Journal): Promise<() => void> {
  const { sessionId, file } = journal.state.header
  const paths = [sessionLease(host.plans, sessionId), planLease(host.plans, planOfRun(journal.state.header))]
  const busy = new Refusal(
    'PLAN_RUNNING',
    worded(
      `${file ?? 'This plan'} is being run by another session or dsh process. Wait for that run, or cancel it there.`,
      `${file ?? '此计划'} 正由另一个会话或 dsh 进程运行。请等待，或在那边取消。`,
    ),
  )
  const releases: (() => void)[] = []
  const release = (): void => releases.forEach((one) => one())
  try {
    for (const path of paths) {
      const taken = await takeLease(path)
      if (!taken) throw busy
      releases.push(taken)
    }
  } catch (error) {
    release()
    throw error
  }
  return release
}
