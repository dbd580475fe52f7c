import { assessPlan, isUnsettledPass } from '../../assess/assess-plan.ts'
import type { AssessedCheck } from '../../assess/assessment.ts'
import { type CheckResult, doubtsOf, letsWorkStand } from '../../checks.ts'
import type { PlanContext } from '../plans/plan-context.ts'
import { changedFiles } from '../snapshots/index.ts'
import { noteTicks } from '../steps/follow-work.ts'
import { readHistory } from '../steps/history.ts'
import { withoutStall } from '../thread/without-stall.ts'
import { readResults, reviseResults, saveResult } from './check-results.ts'
import { judgeResult } from './judge-result.ts'
import { runCheck, type Runner } from './run-check.ts'
import type { Tracked } from './tracked.ts'
import { snapshotOf } from './workspace-state.ts'
import { type Worded, wordsOf } from '../../text/language.ts'

/**
 * - `ticks`: the checks of work that was ticked and has not passed since.
 * - `stop`: also failures that something has happened since and, once the work is done, whatever has not passed on these files.
 * - `asked`: as `stop`, and a failure is tried again in any case.
 * - `all`: every check, because the user asked.
 */
export type Occasion = 'ticks' | 'stop' | 'asked' | 'all'

export interface Prover extends Runner {
  /** The plan as it is now. It must change nothing. */
  read(): Tracked
  mayRun(check: AssessedCheck): boolean
  /** It was unfinished earlier in this turn, so a change since its last check is still part of the work. */
  wasOpen?: boolean
  /** When the agent last ran a command. That may have mended what no snapshot shows: a package, a service. */
  actedAt?: number
  /** Takes back the tick of work whose check has failed. */
  reopen(check: AssessedCheck, result: CheckResult): Promise<unknown>
}

export interface CheckRun {
  check: AssessedCheck
  result: CheckResult
  reopened: boolean
}

export interface Proving {
  runs: CheckRun[]
  /** Of `runs`, those that count against the plan. */
  failures: CheckRun[]
  /** Of `runs`, those that leave their work claimed, for a reason that is news. */
  doubts: CheckRun[]
  /** Checks that could not be run, or whose tick could not be taken back. */
  faults: ({ check: AssessedCheck } & Worded)[]
}

/** Runs the checks that are owed, each command once. When they have all passed on finished work, that finishes the plan. */
export async function provePlan(context: PlanContext, prover: Prover, occasion: Occasion): Promise<Proving> {
  const { signal, folder } = prover
  const readNow = (): Promise<Tracked> => withoutStall(context, () => prover.read())
  async function read(): Promise<Tracked> {
    const now = await readNow()
    // Its checks may run now, sealed or not, so their passes must show before they are final.
    const assessment = now.facts.enforced
      ? now.assessment
      : assessPlan(now.plan, { ...now.facts, enforced: true })
    return { ...now, assessment, folder: folder ?? now.folder }
  }
  const runs: CheckRun[] = []
  const faults: Proving['faults'] = []
  const tried = new Set<string>()
  let tracked = await read()
  const told = new Set(Object.values(readResults(context, tracked.id)).flatMap(reasonsOf))
  let looking: Promise<string | undefined> | undefined
  const files = (): Promise<string | undefined> =>
    (looking ??= snapshotOf(context, tracked, signal).then(({ id }) => id))
  const isOf = (snapshot: string | undefined, result?: CheckResult): boolean =>
    snapshot !== undefined && snapshot === (result?.final?.snapshot ?? result?.snapshot)

  // A skip must not be the model's way round a check that would fail.
  const isDodged = ({ key, status }: AssessedCheck): boolean =>
    status === 'skipped' && readHistory(context, tracked.id).skips[key] === 'model'

  async function resultOf(check: AssessedCheck): Promise<CheckResult> {
    const snapshot = await files()
    const early = !(hasBegun(tracked, check) || isDodged(check)) || undefined
    const isSame = (result?: CheckResult): boolean => result?.command === check.command
    const passes = occasion === 'all' ? [] : tracked.assessment.checks.filter(({ result }) => result?.passed)
    const known =
      runs.find(({ result }) => isSame(result))?.result ??
      passes.find(({ result }) => isSame(result) && isOf(snapshot, result))?.result
    if (!known) {
      looking = undefined
      return runCheck(context, tracked, check, prover, { snapshot, early })
    }
    const same = { ...known, asks: check.asks, early, final: undefined, skippedBy: undefined }
    const shared = await judgeResult(context, tracked, check.key, same, prover)
    await saveResult(context, tracked.id, check.key, shared)
    return shared
  }

  async function run(check: AssessedCheck): Promise<void> {
    tried.add(check.key)
    try {
      const ran = { check, result: await resultOf(check), reopened: false }
      runs.push(ran)
      // The file may have been edited while the check ran.
      const now = (await readNow()).assessment.checks.find(({ key }) => key === check.key)
      if (letsWorkStand(ran.result) || !now?.place || !now.due) return
      await prover.reopen(now, ran.result)
      ran.reopened = true
      await noteTicks(context, await read())
    } catch (error) {
      signal.throwIfAborted()
      faults.push({ check, ...wordsOf(error) })
    } finally {
      tracked = await read()
    }
  }

  async function runEach(isWanted: (check: AssessedCheck) => boolean | Promise<boolean>): Promise<void> {
    // A failure reopens what holds its step, whose own check can then wait. So each is looked at as it stands by then.
    for (let index = 0; index < tracked.assessment.checks.length; index++) {
      const check = tracked.assessment.checks[index]
      if (check && !tried.has(check.key) && prover.mayRun(check) && (await isWanted(check))) await run(check)
    }
  }

  /** What made it hollow has been touched since. */
  async function mayBeMended(result: CheckResult): Promise<boolean> {
    const [from = '', to = ''] = [result.final?.snapshot ?? result.snapshot, await files()]
    const changed = await changedFiles({ stateDir: context.stateDir, workspace: tracked.folder }, from, to)
    return !!changed?.some((file) => doubtsOf(result).some(({ path = file.path }) => path === file.path))
  }

  async function isOwed(check: AssessedCheck): Promise<boolean> {
    const { due, state, status, result } = check
    if (due && occasion !== 'ticks' && result && doubtsOf(result).length > 0) return mayBeMended(result)
    if (state !== 'failed') return state === 'not-run' && (due || isDodged(check))
    if (due && status === 'complete') return true
    if (occasion === 'ticks' || !(due || status === 'skipped')) return false
    const hasActed = (prover.actedAt ?? 0) > (result?.ranAt ?? 0)
    return occasion === 'asked' || hasActed || !isOf(await files(), result)
  }

  // What holds only at its own moment, and what the user has given up, is not asked again.
  const isOver = ({ momentary, state, due }: AssessedCheck): boolean =>
    (state === 'waived' && !due) || (momentary && due && state === 'passed')
  await runEach((check) =>
    occasion === 'all' ? !isOver(check) : (check.place !== undefined || stands(check)) && isOwed(check),
  )

  const isUnsettled = (check: AssessedCheck): boolean =>
    check.due && (prover.wasOpen || !stands(check) || isUnsettledPass(check))
  if (occasion !== 'ticks' && tracked.assessment.workDone && tracked.assessment.checks.some(isUnsettled)) {
    const atTheEnd = await files()
    await runEach((check) =>
      stands(check) ? check.due && !check.momentary && !isOf(atTheEnd, check.result) : isOwed(check),
    )
    const { workDone, checks } = tracked.assessment
    const due = checks.filter((check) => check.due && prover.mayRun(check))
    if (workDone && faults.length === 0 && due.every(stands)) {
      // What the checks themselves wrote is no change to the work.
      const final = { snapshot: await files(), folder }
      const passes = due.flatMap(({ key, asks, result }) =>
        result ? [[key, { ...result, asks, final }]] : [],
      )
      await reviseResults(context, tracked.id, Object.fromEntries(passes))
    }
  }
  const counting = runs.filter(({ result }) => !result.early)
  return {
    runs,
    failures: counting.filter(({ result }) => !letsWorkStand(result)),
    doubts: counting.filter(({ result }) =>
      reasonsOf(result).some((reason) => !told.has(reason) && told.add(reason)),
    ),
    faults,
  }
}

const stands = ({ result }: AssessedCheck): boolean => result !== undefined && letsWorkStand(result)

function reasonsOf(result: CheckResult): string[] {
  const { cause, tests } = result
  const red = cause?.kind === 'red-before' && !cause.accepted ? [tests?.failing.join('\n') ?? ''] : []
  return [
    ...red,
    doubtsOf(result)
      .map(({ id }) => id)
      .join(),
  ].filter(Boolean)
}

function hasBegun({ assessment }: Tracked, { place, due, state }: AssessedCheck): boolean {
  if (due || state === 'failed') return true
  const phase = assessment.phases[place?.phase ?? -1]
  const step = place?.step === undefined ? undefined : phase?.steps[place.step]
  // A phase's check, like a closing one, has nothing to judge until all its steps are done.
  return (step ?? (phase?.steps.length === 0 ? phase : undefined))?.status === 'in_progress'
}
