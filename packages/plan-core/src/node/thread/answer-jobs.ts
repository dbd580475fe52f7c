import { parentPort } from 'node:worker_threads'
import { carryProgress } from '../../edit/carry-progress.ts'
import { addStep, dropStep, replaceStep, stepText } from '../../edit/edit-steps.ts'
import { replaceTexts } from '../../edit/replace-texts.ts'
import { setStatus } from '../../edit/set-status.ts'
import type { HeavyName, Job } from '../../heavy.ts'
import type { Plan } from '../../plan.ts'
import { previewPlan } from '../../preview.ts'
import { recentPlan, recentScope } from '../../read/recent.ts'
import { type Worded, wordsOf } from '../../text/language.ts'
import { diffLines } from '../trust/diff-lines.ts'
import { keysOfText, sealedPlan } from '../trust/sealed-plan.ts'
import { type PackedPlan, packPlan } from './long-plan.ts'

export type Answer = { value: unknown } | { error: Worded }

/** Any but a plan crosses as JSON, which is parsed in a third of the time that a structured clone takes. */
export type SentAnswer = string | PackedPlan

const WORK: Record<HeavyName, (...args: never[]) => unknown> = {
  recentPlan,
  recentScope,
  sealedPlan,
  keysOfText,
  setStatus,
  carryProgress,
  replaceTexts,
  stepText,
  addStep,
  replaceStep,
  dropStep,
  previewPlan,
  diffLines,
}

export function answerOf({ name, args }: Job): Answer {
  try {
    return { value: WORK[name](...(args as never[])) }
  } catch (error) {
    return { error: wordsOf(error) }
  }
}

/** The whole program of a reading thread. */
export function answerJobs(): void {
  parentPort?.on('message', (job: Job) => {
    const answer = answerOf(job)
    const isPlan = job.name === 'recentPlan' || job.name === 'sealedPlan'
    const plan = isPlan && 'value' in answer ? packPlan(answer.value as Plan) : undefined
    const sent: SentAnswer = plan ?? JSON.stringify(answer)
    parentPort?.postMessage(
      sent,
      plan?.slices.map(({ buffer }) => buffer),
    )
  })
}
