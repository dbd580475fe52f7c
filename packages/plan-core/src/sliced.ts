/** Work on a plan that pauses after each slice, so that a long one need not hold dsh's event loop. */
export type Sliced<Value> = Generator<void, Value>

/** In phases and steps. */
export const SLICE = 2000

export function atOnce<Value>(work: Sliced<Value>): Value {
  let state = work.next()
  while (!state.done) state = work.next()
  return state.value
}
