/** The pure functions whose cost grows with a text. Their arguments and results are plain JSON. */
export type HeavyName =
  | 'recentPlan'
  | 'recentScope'
  | 'sealedPlan'
  | 'keysOfText'
  | 'setStatus'
  | 'carryProgress'
  | 'replaceTexts'
  | 'stepText'
  | 'addStep'
  | 'replaceStep'
  | 'dropStep'
  | 'previewPlan'
  | 'diffLines'

export interface Job {
  name: HeavyName
  args: unknown[]
}

/** The densest text of this length is read in some tens of milliseconds. */
const LONG_TEXT = 16_000
/** Broken front matter takes four times as long. */
const LONG_YAML = 4_000

const isLong = (arg: unknown): boolean =>
  typeof arg === 'string' && arg.length > (arg.trimStart().startsWith('---') ? LONG_YAML : LONG_TEXT)

let answerTo: ((job: Job) => unknown) | undefined

/** Marks a function that `withoutStall` runs on another thread when it is given a long text. */
export function heavy<Args extends unknown[], Result>(
  name: HeavyName,
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => (answerTo && args.some(isLong) ? (answerTo({ name, args }) as Result) : work(...args))
}

/** Runs `read` with `answer` in place of all its heavy work on long texts. */
export function withAnswers<Value>(answer: (job: Job) => unknown, read: () => Value): Value {
  answerTo = answer
  try {
    return read()
  } finally {
    answerTo = undefined
  }
}
