import { type Objection, type PlanPreview, previewPlan } from '@dsh-plans/plan-core'
import { oneLine } from '@dsh-plans/plan-core/text'
import { withoutStall } from '@dsh-plans/plan-core/node/thread'
import { SENT_BACK } from '../approval-wire.ts'
import type { Agent } from './agent.ts'
import type { Host } from './host.ts'
import { readLog } from './log.ts'
import { onPlanReview, planToReview } from './plan-review.ts'
import { isHeadless } from './session-start.ts'
import { guardTools, type ToolCall } from './tool-hooks.ts'

const REASONS_GIVEN = 6

const FIXES: Record<Exclude<Objection['code'], 'unreadable'>, string> = {
  'no-steps': 'No steps were found.',
  'nothing-open': 'Every step reads as finished. Put what is still to do in the same list, as open steps.',
  'work-in-doubt': 'would be a step, but it is unclear which lines are the work.',
  'untracked-box': 'would not be tracked. Move it among the steps, or drop its box.',
  'untracked-section': 'reads as work, but would not be tracked.',
  'finished-without-box':
    'reads as finished. Write it as "- [ ] <step>", or as "- [x] <step>" if it is done.',
  'ambiguous-check':
    'is ambiguous. Give one command in backticks that exits 0 on success (`! cmd` if it must fail).',
  'stray-command': 'would not run, since it is not given as a check.',
  'check-cannot-fail':
    'cannot fail, so it proves nothing. Give a command that exits non-zero until the work is done.',
}

const LIST_THE_WORK =
  'Keep your text, and list all the work, tests and docs too, as "- [ ] <step>" under "## Steps" ("[x]" if done). Move each check under its step, and put no box anywhere else.'

const NAME_THE_PROOF =
  'It has no check. If a harmless command that ends by itself proves the work, put "- **Check:** `<command>`" under the last step.'

/** A second list would not outrank steps that have statuses of their own. */
function remedyFor({ objections, steps }: PlanPreview): string[] {
  const has = (...codes: Objection['code'][]): boolean => objections.some(({ code }) => codes.includes(code))
  if (has('no-steps', 'work-in-doubt') || objections.some((each) => 'needsList' in each && each.needsList))
    return [LIST_THE_WORK]
  if (!has('untracked-section', 'untracked-box')) return []
  const lines = oneLine(steps.map(({ line }) => line).join(', '), 200)
  return [`The steps are at lines ${lines}. Add any other work beside them, in the same form.`]
}

function reasonOf(objection: Objection): string {
  if (objection.code === 'unreadable') return oneLine(objection.message, 240)
  const fix = FIXES[objection.code]
  return 'text' in objection ? `${JSON.stringify(oneLine(objection.text, 120))} ${fix}` : fix
}

function sentBackText(preview: PlanPreview): string {
  const { objections, commands } = preview
  const reasons = objections
    .slice(0, REASONS_GIVEN)
    .map((objection) => `- ${'line' in objection ? `Line ${objection.line}: ` : ''}${reasonOf(objection)}`)
  const more = objections
    .slice(REASONS_GIVEN)
    .flatMap((objection) => ('line' in objection ? objection.line : []))
  return [
    `${SENT_BACK}, because it could not be tracked as written:`,
    ...reasons,
    ...(more.length > 0 ? [`- More at lines ${oneLine(more.join(', '), 200)}.`] : []),
    ...remedyFor(preview),
    ...(commands.length === 0 ? [NAME_THE_PROOF] : []),
    'Correct it and call exit_plan_mode again. The next one goes to the user as it is.',
  ].join('\n')
}

/** By the log, which outlasts a restart. */
function followsSendBack({ agent, name }: ToolCall): boolean {
  const log = readLog(agent)
  const presented = new Set(
    log.flatMap((entry) => (entry.type === 'tool-call' && entry.name === name ? entry.callId : [])),
  )
  const last = log.findLast((entry) => entry.type === 'tool-result' && presented.has(entry.callId))
  return last?.type === 'tool-result' && last.isError === true && last.text.includes(SENT_BACK)
}

/** Gives a plan that cannot be tracked back to the model before the user sees it: never twice running, nor twice for one reason. */
export function sendBackUnreadablePlans(host: Host, applies: () => boolean): void {
  const told = new WeakMap<Agent, Set<string>>()
  guardTools(host, async (call) => {
    const { agent } = call
    const plan = planToReview(host, call)
    if (plan === undefined || !applies() || isHeadless(host) || followsSendBack(call)) return undefined
    const preview = await withoutStall(host.plans, () => previewPlan(plan))
    const { objections } = preview
    const known = told.get(agent) ?? new Set()
    if (objections.every((objection) => known.has(reasonOf(objection)))) return undefined
    told.set(agent, new Set([...known, ...objections.map(reasonOf)]))
    return sentBackText(preview)
  })
  onPlanReview(host, { settled: ({ agent }, { kind }) => kind === 'approved' && told.delete(agent) })
}
