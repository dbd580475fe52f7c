import type { BeforeRun, Cause, Hollow, TestRun } from './evidence/evidence.ts'
import type { Command, Place, Plan, Status, Work } from './plan.ts'
import { askedLines } from './scope.ts'
import { joinCommands } from './shell/meaning.ts'
import { allWork, type Node, nodesOf, shortHash, unnumbered } from './tree.ts'

/** The commands of one phase or step, or one closing command of the plan. */
export interface Check {
  /** Changes when the command does, so an old result never proves a new command. */
  key: string
  /** Absent for a closing check. */
  place?: Place
  title: string
  command: string
  /** As the file marks the phase or step that carries it. */
  status: Status
  /** Changes with what that work asks for, so an old pass never proves new work. */
  asks: string
  /** It proves its own moment, and is not repeated. */
  momentary: boolean
  cannotFail: boolean
}

/** The last run of one check. */
export interface CheckResult {
  command: string
  passed: boolean
  /** Null when the command was killed or never started. */
  exitCode: number | null
  timedOut: boolean
  /** The end of what it printed, after the lines that tell of a failure. */
  output: string
  /** Epoch milliseconds. */
  ranAt: number
  durationMs: number
  /** The check's `asks` then. The first release did not store it. */
  asks?: string
  /** The files that it ran on. Absent where no snapshot can be taken. */
  snapshot?: string
  /** It came before the work: its step had not begun, or was open again after this pass. */
  early?: boolean
  /** The plan finished on this pass, with its files in this state. */
  final?: { snapshot?: string; folder?: string }
  /** Who skipped the step over this failure. Only the user's skip ends it. */
  skippedBy?: 'model' | 'user'
  tests?: TestRun
  before?: BeforeRun
  /** Why its pass does not prove the work. */
  hollow?: Hollow[]
  /** It failed, and then passed on the same files. */
  flaky?: boolean
  cause?: Cause
  /** The time limit that it ran into. */
  limitMs?: number
}

/** What makes a pass hollow, and the user has not accepted. */
export const doubtsOf = (result: CheckResult | undefined): Hollow[] =>
  result?.hollow?.filter(({ accepted }) => !accepted) ?? []

/** It passed, or fails only for tests of other work that were red before. */
export const letsWorkStand = ({ passed, cause }: CheckResult): boolean =>
  passed || cause?.kind === 'red-before'

/** More work on the step would not mend this failure. */
export const isBeyondTheStep = ({ timedOut, cause }: CheckResult): boolean => timedOut || cause !== undefined

/** Every check in running order: a phase's own comes after those of its steps, and the closing ones last. */
export function checksOf(plan: Plan): Check[] {
  const checks: Check[] = []
  const visit = (node: Node): void => {
    node.parts.forEach(visit)
    const check = checkOf(node)
    if (check) checks.push(check)
  }
  nodesOf(plan)
    .filter((node) => !node.parent)
    .forEach(visit)
  return [...checks, ...closingChecks(plan)]
}

export function checkOf({ key, place, work }: Node): Check | undefined {
  const { commands, title, status, details, doneWhen, files } = work
  if (commands.length === 0) return undefined
  const command = joinCommands(commands.map(({ text }) => text))
  return {
    key: `${key}:${shortHash(command)}`,
    place,
    title,
    command,
    status,
    asks: shortHash(JSON.stringify([unnumbered(title), askedLines(details), doneWhen, files])),
    momentary: commands.some(({ momentary }) => momentary),
    cannotFail: commands.every(({ cannotFail }) => cannotFail),
  }
}

export function closingChecks({ closing }: Plan): Check[] {
  const distinct = new Map(closing.map((command) => [command.text, command]))
  return [...distinct.values()].map(({ text, momentary, cannotFail }) => {
    const key = `closing:${shortHash(text)}`
    return { key, title: 'Verification', command: text, status: 'unknown', asks: '', momentary, cannotFail }
  })
}

/** The plan's commands, each once. An approval lists those that may run. */
export function commandsOf(plan: Plan): string[] {
  const own = allWork(plan.phases).flatMap(({ commands }) => commands)
  return [...new Set([...own, ...plan.closing].map(({ text }) => text))]
}

function amongCommands(listed: readonly string[] | undefined): (command: Command) => boolean {
  const allowed = listed && new Set(listed)
  return ({ text, origin }) => allowed?.has(text) ?? origin === 'check'
}

/** Whether `withCommands` would leave it as it is. */
export function hasOnlyCommands({ closing, phases }: Plan, listed?: readonly string[]): boolean {
  const isKept = amongCommands(listed)
  const isWhole = ({ commands }: Work): boolean => commands.every(isKept)
  return closing.every(isKept) && phases.every((phase) => isWhole(phase) && phase.steps.every(isWhole))
}

/** The plan with only the listed commands. Without a list, those of its `Check` fields, which need no review to be meant. */
export function withCommands(plan: Plan, listed?: readonly string[]): Plan {
  if (hasOnlyCommands(plan, listed)) return plan
  const isKept = amongCommands(listed)
  const kept = <Part extends Work>(work: Part): Part => ({ ...work, commands: work.commands.filter(isKept) })
  return {
    ...plan,
    phases: plan.phases.map((phase) => ({ ...kept(phase), steps: phase.steps.map(kept) })),
    closing: plan.closing.filter(isKept),
  }
}
