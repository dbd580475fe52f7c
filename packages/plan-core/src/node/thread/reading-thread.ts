import { once } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { Worker } from 'node:worker_threads'
import type { Job } from '../../heavy.ts'
import type { Sliced } from '../../sliced.ts'
import { type Answer, answerOf, type SentAnswer } from './answer-jobs.ts'
import { unpacking } from './long-plan.ts'

export type ReadingThread = (job: Job) => Promise<Answer>

const IDLE_MS = 30_000

async function inRounds<Value>(work: Sliced<Value>): Promise<Value> {
  for (;;) {
    await setImmediate()
    const { done, value } = work.next()
    if (done) return value
  }
}

/**
 * Does jobs in turn, on a thread that lives only while it is used. `program` is a module that calls `answerJobs`.
 * A job for which the thread fails is done here instead.
 */
export function readingThread(program: URL, onFault: (error: unknown) => void): ReadingThread {
  const waiting = new Map<Job, Promise<Answer>>()
  let worker: Worker | undefined
  let idle: NodeJS.Timeout | undefined

  function start(): Worker {
    const started = new Worker(program)
    // An error that nobody hears would end the process, and a quiet end would leave a job unanswered.
    started.on('error', () => {})
    started.on('exit', () => {
      if (worker === started) worker = undefined
      started.emit('error', new Error('The thread ended before it answered.'))
    })
    return started
  }

  function end(): void {
    void worker?.terminate()
    worker = undefined
  }

  async function ask(job: Job): Promise<Answer> {
    clearTimeout(idle)
    try {
      worker ??= start()
      worker.ref()
      worker.postMessage(job)
      const [sent] = (await once(worker, 'message')) as [SentAnswer]
      worker.unref()
      idle = setTimeout(end, IDLE_MS).unref()
      return typeof sent === 'string' ? JSON.parse(sent) : { value: await inRounds(unpacking(sent)) }
    } catch (error) {
      end()
      onFault(error)
      return answerOf(job)
    } finally {
      waiting.delete(job)
    }
  }

  return (job) => {
    // Every listener and page notices a changed file at about the same time.
    const [, same] = [...waiting].find(([other]) => isDeepStrictEqual(other, job)) ?? []
    if (same) return same
    const answer = Promise.all(waiting.values()).then(() => ask(job))
    waiting.set(job, answer)
    return answer
  }
}
