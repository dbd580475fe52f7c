import { labelOf, type Place, type StepStatus } from '@dsh-plans/plan-core'

/** For each phase: its own, then those of its steps. */
export type Statuses = StepStatus[][]

/** What a context message would tell the model now. */
export interface Picture {
  file: string
  /** Its current phase, whether its scope has left the seal, and the model's path to it. A change is sent at once. */
  situation: string
  /** The plan's scope. The model makes most such changes itself, so they wait for the next prompt. */
  scope: string
  statuses: Statuses
  /** The first open step of the current phase. */
  nextStep: string | undefined
  progress: string[]
}

/** What the model was last told, and can still see. */
export interface Told extends Picture {
  /** The steps whose titles fitted into the last whole message. */
  shownSteps: string[]
  stepsSinceWhole: number
}

export type Delivery =
  | { kind: 'nothing' }
  | { kind: 'whole' }
  | { kind: 'changes'; statuses: [string, StepStatus][]; progress: string[] }

/** After this many model steps, the last whole message lies too far back to steer by. */
export const REFRESH_STEPS = 25
const MAX_CHANGES = 8

/** `told` is absent in a new or resumed session and after a compaction. */
export function chooseDelivery(told: Told | undefined, now: Picture, prompted: boolean): Delivery {
  if (told?.file !== now.file || told.situation !== now.situation) return { kind: 'whole' }
  if (told.stepsSinceWhole >= REFRESH_STEPS) return { kind: 'whole' }
  if (!prompted) return { kind: 'nothing' }
  const changes = changedStatuses(told.statuses, now.statuses)
  const nextIsUnseen = now.nextStep !== undefined && !told.shownSteps.includes(now.nextStep)
  if (told.scope !== now.scope || changes.length > MAX_CHANGES || nextIsUnseen) return { kind: 'whole' }
  const statuses = changes.map(([place, status]): [string, StepStatus] => [labelOf(place), status])
  return { kind: 'changes', statuses, progress: addedLines(told.progress, now.progress) }
}

/** Of the places that both have. */
export function changedStatuses(before: Statuses, now: Statuses): [Place, StepStatus][] {
  const changes: [Place, StepStatus][] = []
  if (before === now) return changes
  now.forEach((statuses, phase) =>
    statuses.forEach((status, at) => {
      if ((before[phase]?.[at] ?? status) !== status)
        changes.push([at > 0 ? { phase, step: at - 1 } : { phase }, status])
    }),
  )
  return changes
}

// People also write in the middle of progress.md, so this does not assume that it only grows at its end.
function addedLines(before: readonly string[], after: readonly string[]): string[] {
  const unmatched = [...before]
  return after.filter((line) => {
    const index = unmatched.indexOf(line)
    if (index >= 0) unmatched.splice(index, 1)
    return index < 0
  })
}
