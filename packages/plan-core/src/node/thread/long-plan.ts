// How a long plan crosses from the reading thread: in slices, each taken in during a round of the event loop.
import { assessing } from '../../assess/assess-steps.ts'
import type { Phase, Plan, Step } from '../../plan.ts'
import { SLICE, type Sliced } from '../../sliced.ts'
import { allWork, growing } from '../../tree.ts'

/** Each slice is a JSON list of phases and steps, in the file's order. Bytes cross without a copy. */
export type PackedPlan = Omit<Plan, 'phases'> & { slices: Uint8Array<ArrayBuffer>[] }

const LISTS = ['files', 'doneWhen', 'commands', 'manual'] as const
/** Most of a plan's objects are empty lists, and collecting them would stall dsh. So they all become this one. */
const NONE: never[] = []

export function packPlan({ phases, ...rest }: Plan): PackedPlan {
  const work = allWork(phases).map((part) => ('steps' in part ? { ...part, steps: [] } : part))
  const slices = []
  for (let from = 0; from < work.length; from += SLICE)
    slices.push(new TextEncoder().encode(JSON.stringify(work.slice(from, from + SLICE))))
  return { ...rest, slices }
}

/** Also works out the plan's tree and its steps at rest, which are kept. */
export function* unpacking({ slices, ...rest }: PackedPlan): Sliced<Plan> {
  const plan: Plan = { ...rest, phases: [] }
  for (const slice of slices) {
    for (const work of JSON.parse(new TextDecoder().decode(slice)) as (Phase | Step)[]) {
      for (const name of LISTS) if (work[name].length === 0) work[name] = NONE
      if ('steps' in work) plan.phases.push(work)
      else plan.phases.at(-1)?.steps.push(work)
    }
    yield
  }
  yield* growing(plan)
  yield* assessing(plan, {})
  return plan
}
