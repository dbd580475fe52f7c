// Which headings, labels and sentences announce verification.
import { CONFIRMS, PROVING_STEP, RUNS, VERIFY, VERIFYING } from '../vocabulary.ts'
import type { Block } from './block.ts'
import { CODE, withoutCode } from './code.ts'
import { isCriteria, isToConfirm } from './criteria.ts'
import { expectationOf } from './expectations.ts'
import { isByHand } from './found-commands.ts'
import { withoutName } from './names.ts'
import { isBesideWork, isFraming, isOrder, kindOf, namedBy, roleOf } from './sections.ts'
import { anyOf } from './words.ts'

/**
 * `listed`: all that is here is verification. `commands`: only its commands are. `manual`: none of it is run.
 * `skipped`: none of it is run or listed.
 */
export type Reading = 'listed' | 'commands' | 'manual' | 'skipped' | undefined

const VERIFY_LABEL = new RegExp(`^${anyOf(VERIFY)}$`, 'iu')
const PROVES = new RegExp(`(?<![a-z])${anyOf(`${PROVING_STEP}|${VERIFYING}`)}(?![a-z])`, 'iu')
const MENTIONS_PROOF = new RegExp(
  `(?<![a-z])(?:${anyOf(VERIFYING)}|check|to run|gates?|criterion|检查)(?![a-z])`,
  'iu',
)
const JOINS_PROOF = new RegExp(`(?:[&/与和]|\\sand) ?${anyOf(VERIFYING)}(?![a-z])`, 'iu')
const opening = (list: string): RegExp => new RegExp(`^[*_]{0,3}(?:then |然后)?${anyOf(list)}(?![a-z])`, 'iu')
const CONFIRMING = opening(CONFIRMS)
const RUNNING = opening(RUNS)
const TO_MAKE_SURE = new RegExp(`(?<![a-z])${anyOf(CONFIRMS)}`, 'iu')
const MAY_BE_RED = /fail|\bred\b|失败|红/i
/** More words than this after a command describe it. */
const VERDICT_LENGTH = 30

export function readingUnder(block: Block, outer: Reading, isWork: boolean): Reading {
  const { title, role } = block
  const words = withoutName(title).slice(0, 200)
  const verifies =
    role === 'verification' ||
    (!isWork &&
      (isCriteria(namedBy(title)) ||
        isToConfirm(block) ||
        roleOf({ text: words, name: undefined }) === 'verification'))
  if (outer === 'manual' || ((outer || verifies) && isByHand(words) && !/auto|自动/i.test(words)))
    return 'manual'
  if (!isWork) {
    if (verifies) return 'listed'
    const inherited = role === 'context' || isBesideWork({ role }) ? undefined : outer
    return (
      inherited ??
      (mentionsProof(block, words) || (kindOf(block) === 'order' && !role) ? 'commands' : undefined)
    )
  }
  const isVerdict = words.startsWith('`') && expectationOf(words.replaceAll(CODE, '')) === 'success'
  if (!outer && !verifies && !isVerdict && (!PROVES.test(withoutCode(words)) || isOrder(words)))
    return undefined
  // A step that watches a test fail may be ticked only after the one that mends it.
  return expectationOf(words) === 'failure' ? 'skipped' : (outer ?? 'commands')
}

export function readingOfLabel(label: string, inWork: boolean): Reading {
  if (isByHand(label)) return 'manual'
  if (inWork && VERIFY_LABEL.test(label.trim()))
    return /^(?:verify|validate|验收|驗收)/i.test(label) ? 'listed' : 'commands'
  if (isCriteria(label)) return 'listed'
  if (roleOf({ text: label, name: undefined }) !== 'verification') return undefined
  // Under a step, "Tests:" lists the tests to write.
  return /tests?$|测试$|commands?$/i.test(label.trim()) ? 'commands' : 'listed'
}

/** A sentence in a step's details that says how to prove it. "Run `tsc` to find the callers" does not. */
export function readingOfDetail(sentence: string, step: string, isCriterion: boolean): Reading {
  const [confirms, runs] = [CONFIRMING.test(sentence), RUNNING.test(sentence)]
  if (!confirms && !runs && !isCriterion && !/^(?:\p{Extended_Pictographic}\uFE0F? )?`/u.test(sentence))
    return undefined
  const words = sentence.replace(RUNNING, '').replaceAll(CODE, '')
  if (expectationOf(words) === 'success')
    return confirms || runs || isCriterion || words.length < VERDICT_LENGTH ? 'commands' : undefined
  const isBareRun = runs && (TO_MAKE_SURE.test(words) || !/\p{L}{4}/u.test(words))
  return (confirms || isBareRun) && !MAY_BE_RED.test(`${words} ${step.slice(0, 200)}`)
    ? 'commands'
    : undefined
}

/** "Final checks" and "Risks & verification" do. "Existing tests" and "Add tests" do not. */
function mentionsProof({ role, parent }: Block, words: string): boolean {
  if (parent && parent.level > 1 && isFraming(parent)) return false
  const pattern = isFraming({ role }) ? JOINS_PROOF : MENTIONS_PROOF
  return pattern.test(withoutCode(words)) && !isOrder(words) && !isByHand(words)
}
