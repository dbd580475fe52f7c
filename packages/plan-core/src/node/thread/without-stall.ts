import { setImmediate } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { type Job, withAnswers } from '../../heavy.ts'
import { recentPlan, recentScope } from '../../read/recent.ts'
import type { PlanContext } from '../plans/plan-context.ts'
import { WordedError } from '../../text/language.ts'
import type { Answer } from './answer-jobs.ts'

/** Breaks off a read. Whoever would make do without the plan spares that work by throwing this on. */
export class StillReading extends Error {
  override readonly message = 'The plan is still being read.'
}

/** One would still end in the round of the event loop in which an answer came. */
const nextRound = (): Promise<void> => setImmediate().then(() => setImmediate())

/**
 * Gives what `read` gives, with long plans read on the context's thread. `read` is broken off at each such job by a
 * throw, and begun again with the answer. So it must change nothing, and keep nothing that it caught.
 */
export async function withoutStall<Value>({ thread }: PlanContext, read: () => Value): Promise<Value> {
  if (!thread) return read()
  const answers = new Map<Job, Answer>()
  for (;;) {
    let wanted: Job | undefined
    const answerTo = (job: Job): unknown => {
      const [, known] = [...answers].find(([done]) => isDeepStrictEqual(done, job)) ?? []
      if (known && 'value' in known) return known.value
      if (known) throw new WordedError(known.error)
      wanted ??= job
      throw new StillReading()
    }
    try {
      const value = withAnswers(answerTo, read)
      if (!wanted) return answers.size > 0 ? await nextRound().then(() => value) : value
    } catch (error) {
      if (!wanted) throw error
    }
    answers.set(wanted, await thread(wanted))
    await nextRound()
  }
}

/** Whether `read`, which is as for `withoutStall`, has a long plan to read first. */
export function wouldStall({ thread }: PlanContext, read: () => unknown): boolean {
  let isWanted = false
  const refuse = (): never => {
    isWanted = true
    throw new StillReading()
  }
  try {
    if (thread) withAnswers(refuse, read)
  } catch {
    // Any other fault is met again by whoever reads in earnest.
  }
  return isWanted
}

/** Has a text read, for those who will ask for it and cannot wait. */
export async function readAhead(context: PlanContext, text: string): Promise<void> {
  if (context.thread) await withoutStall(context, () => [recentPlan(text), recentScope(text)])
}
