// Most of a long plan's objects are empty lists, and collecting them is what stalls dsh. So they all become one.
import type { Phase, Plan } from '../../plan.ts'

const LISTS = ['files', 'doneWhen', 'commands', 'manual', 'steps'] as const
const NONE: never[] = []

type Packed = Partial<Record<(typeof LISTS)[number], unknown[] | null>>

/** Puts `null` for the empty lists of its phases and steps. */
export function packPlan(plan: Plan): unknown {
  return { ...plan, phases: plan.phases.map(pack) }
}

function pack(work: Partial<Phase>): Packed {
  const packed: Packed = { ...work, steps: work.steps?.map(pack) }
  for (const name of LISTS) if (packed[name]?.length === 0) packed[name] = null
  return packed
}

/** In place, since a copy would double the garbage. */
export function unpackPlan(packed: unknown): Plan {
  const plan = packed as Plan
  plan.phases.forEach(unpack)
  return plan
}

function unpack(work: Partial<Phase>): void {
  for (const name of LISTS) if (work[name] === null) work[name] = NONE
  work.steps?.forEach(unpack)
}
