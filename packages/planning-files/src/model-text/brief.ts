import { oneLine } from '@dsh-plans/plan-core/text'
import { isOpen, labelOf, progressLine, type Work } from '@dsh-plans/plan-core'
import type { OpenedPlan } from '@dsh-plans/plan-core/node/plans'
import { bytes, clipBytes, leadingLines } from '../context/fit.ts'
import type { Payload } from '../context/frame.ts'
import { acceptedText } from '../derived.ts'

export interface Brief extends Payload {
  shownSteps: string[]
}

/** Room for the line that says how many steps were left out. */
const OVERFLOW_BYTES = 40

const short = (text: string, maxBytes: number): string => clipBytes(oneLine(text), Math.floor(maxBytes))

function titleLine({ title, status, id, optional }: Work, maxBytes: number): string {
  const marks = [
    status === 'pending' || status === 'unknown' ? '' : status,
    optional && !/optional/i.test(title) ? 'optional' : '',
    id ? `id ${id}` : '',
  ]
  const stated = short(marks.filter(Boolean).join(', '), 60)
  return `${short(title, maxBytes)}${stated && ` (${stated})`}`
}

function fieldLines({ doneWhen, commands, details }: Work, maxBytes: number): string[] {
  const fields = [
    ...commands.map(({ text }) => `Check: ${text}`),
    ...doneWhen.map((text) => `Done when: ${text}`),
    details,
  ]
  return fields.filter(Boolean).map((text) => `   ${short(text, maxBytes)}`)
}

/** A plan that cannot be tracked has only its words to offer. A sealed one offers the words that were accepted. */
function proseLines(plan: OpenedPlan, maxBytes: number): string[] {
  const opening = acceptedText(plan)
    .slice(0, 8 * maxBytes)
    .replaceAll(/<!--[^]*?(?:-->|$)/g, '')
  return opening.split('\n').flatMap((line) => short(line, maxBytes / 3) || [])
}

/** The goal, the counts and the current phase with its open steps, within `maxBytes`. */
export function briefOf(opened: OpenedPlan, maxBytes: number, notes?: string): Brief {
  const { name, plan, assessment } = opened
  const index = assessment.currentPhase ?? -1
  const phase = plan.phases[index]
  const [warning] = assessment.warnings
  const heading = [
    `Plan: ${short(name, maxBytes / 10)}`,
    plan.goal && `Goal: ${short(plan.goal, maxBytes / 5)}`,
    progressLine(assessment),
    phase && `Current phase, ${index + 1} of ${plan.phases.length}: ${titleLine(phase, maxBytes / 8)}`,
  ].flatMap((line) => line || [])
  const steps = (phase?.steps ?? [])
    .map((work, step) => ({ work, step }))
    .filter(({ work }) => isOpen(work.status))
  const urgent = [
    notes && `The user's notes on approving it: ${short(notes, maxBytes / 4)}`,
    warning && `Warning, line ${warning.line}: ${short(warning.message, maxBytes / 8)}`,
  ].flatMap((line) => line || [])

  // In order of need: each part gets what the earlier ones left.
  let left = maxBytes - OVERFLOW_BYTES
  let truncated = false
  const fit = (lines: string[]): string[] => {
    const kept = leadingLines(lines, left)
    left -= kept.reduce((total, line) => total + bytes(line) + 1, 0)
    truncated ||= kept.length < lines.length
    return kept
  }
  // No line is shorter than "1. x", so no more can fit.
  const stepLines = steps
    .slice(0, maxBytes / 4)
    .map(({ work, step }) => `${step + 1}. ${titleLine(work, maxBytes / 6)}`)
  const top = fit(heading)
  const first = fit(stepLines.slice(0, 1))
  const remarks = fit(urgent)
  const others = first.length > 0 ? fit(stepLines.slice(1)) : []
  const next = steps[0]?.work ?? phase
  const fields = fit(next ? fieldLines(next, maxBytes / 5) : [])
  const following = plan.phases.find((later, at) => at > index && isOpen(later.status))
  const rest = fit(
    assessment.verdict !== 'empty'
      ? following
        ? [`Then: ${short(following.title, maxBytes / 10)}`]
        : []
      : proseLines(opened, maxBytes),
  )

  const shown = steps.slice(0, first.length + others.length)
  const overflow = shown.length < steps.length ? [`… and ${steps.length - shown.length} more open steps`] : []
  const text = [...top, ...first, ...fields, ...others, ...overflow, ...rest, ...remarks].join('\n')
  return { text, truncated, shownSteps: shown.map(({ step }) => labelOf({ phase: index, step })) }
}
