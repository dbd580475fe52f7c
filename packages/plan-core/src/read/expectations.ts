import { runsTests } from '../evidence/compare-config.ts'
import { DISSUADING, EXPECTATIONS } from '../vocabulary.ts'

/** What the words around a command expect of it. `doubt`: something that no exit code shows. */
export type Expectation = 'success' | 'failure' | 'nothing' | 'output' | 'doubt'

const pattern = (source: string, flags = ''): RegExp =>
  new RegExp(`(?<![a-z])(?:${source})(?![a-z])`, `iu${flags}`)
const NO_FAILURE = pattern(EXPECTATIONS.noFailure, 'g')
const FAILURE = pattern(EXPECTATIONS.failure, 'g')
const TROUBLE = pattern(EXPECTATIONS.trouble)
const MISHAP = pattern(EXPECTATIONS.mishap)
const REFUSAL = pattern(EXPECTATIONS.refusal)
const FAILED_COUNT = pattern(EXPECTATIONS.failedCount)
const NEGATION = pattern(EXPECTATIONS.negation)
const EXCUSE = pattern(EXPECTATIONS.excuse)
const SUCCESS = pattern(EXPECTATIONS.success)
const NOTHING = pattern(EXPECTATIONS.nothing)
const DENIAL = pattern(EXPECTATIONS.denial)
const OUTPUT = pattern(EXPECTATIONS.output)
/** "If a test fails, …" says what to do then, and expects nothing. */
const CONDITION = /(?<=[.;(,—–。；（，] ?)(?:if |如果|若)[^.;。；]*/giu

const NOT_NEXT = new RegExp(`(?<![a-z])(?:${DISSUADING.before})[\\s*:：]*$`, 'iu')
const NOT_LAST = new RegExp(`^[\\s*(（,，—–:：-]*(?:${DISSUADING.after})(?![a-z])`, 'iu')

/** Whether the words on either side of a command name it only to rule it out, or as an alternative. */
export function rulesOut(before: string, after: string): boolean {
  return NOT_NEXT.test(before.slice(-60)) || NOT_LAST.test(after.slice(0, 60))
}

/** Whether a tool is to turn its input down, which may be a failure. Said of a test run, that is what the tests cover. */
export function refuses(command: string, words: string): boolean {
  const [sentence = ''] = words.slice(0, 600).split(/\.\s|。/, 1)
  return REFUSAL.test(sentence) && !SUCCESS.test(sentence) && !runsTests(command)
}

/** Whether words, besides those for success, speak of output or of something absent, which an exit code may not show. */
export function qualifies(words: string): boolean {
  const rest = words.slice(0, 600).replaceAll(NO_FAILURE, '').replace(SUCCESS, '')
  return OUTPUT.test(rest) || DENIAL.test(rest)
}

/** `searches`: the command is a search, of which "nothing" means no match. */
export function expectationOf(words: string, searches = false): Expectation | undefined {
  const text = words.slice(0, 600).replaceAll('*', '').replaceAll(CONDITION, '').trim()
  if (searches && NOTHING.test(text)) return EXCUSE.test(text) || NEGATION.test(text) ? 'doubt' : 'nothing'
  const plain = text.replaceAll(NO_FAILURE, ' pass ')
  const rest = plain.replaceAll(FAILURE, ' ')
  if (rest !== plain) return SUCCESS.test(rest) ? 'doubt' : 'failure'
  if (FAILED_COUNT.test(plain) || (TROUBLE.test(plain) && EXCUSE.test(plain))) return 'doubt'
  if (SUCCESS.test(plain)) return 'success'
  if (MISHAP.test(plain)) return 'doubt'
  return OUTPUT.test(plain) ? 'output' : undefined
}
