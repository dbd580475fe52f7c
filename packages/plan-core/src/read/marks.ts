import type { Status } from '../plan.ts'
import { BOXES, EMOJI, EXCEPTIONS, QUALIFIERS, STATUS_WORDS } from '../vocabulary.ts'
import { anyOf, fold, indexOf, WORD_END } from './words.ts'

/** A stretch of the file that an edit rewrites. */
export interface Token {
  kind: 'box' | 'emoji' | 'word'
  offset: number
  text: string
}

/** One statement of a status, such as `[x]` or `✅ Done`. */
export interface Mark {
  status: Status
  tokens: Token[]
  /** In a status line or cell, as opposed to a title or a box. */
  labelled?: boolean
  /** Its token is someone's sentence, which an edit must keep. */
  isSentence?: boolean
}

const BOX_STATUS = indexOf(BOXES)
const EMOJI_STATUS = indexOf(EMOJI)
const WORD_STATUS = new Map(STATUS_WORDS.flatMap((language) => [...indexOf(language)]))

const PLAIN_WORDS = new Set(
  STATUS_WORDS.flatMap(Object.values<string>).flatMap((list) => list.split('|', 3).map(fold)),
)

export const STATUS_EMOJI = `${anyOf(Object.values(EMOJI).join('|'))}\\uFE0F?`
const ANY_EMOJI = `(?:${STATUS_EMOJI}|\\p{Extended_Pictographic}\\uFE0F?)`
const WORD = anyOf(STATUS_WORDS.flatMap((language) => Object.values(language)).join('|')) + WORD_END
const OPENING = '(?:(?!\\[[ x~!-]\\])[\\s*_`[(（【]){0,8}'
const CLOSING = '[*_`\\])）】]{0,6}'
const VALUE = new RegExp(
  `^${OPENING}(?:\\[([ x~!-])\\]|(${ANY_EMOJI}))?(?:${OPENING}(${WORD})(?:${CLOSING}\\s?(${STATUS_EMOJI}))?)?${CLOSING}`,
  'diu',
)
const VALUE_START = new RegExp(`^${OPENING}(?:\\[|${ANY_EMOJI}|${WORD})`, 'iu')
const PERCENT_DONE = new RegExp(`^(${OPENING})(\\d{1,3}\\s?%\\s?(${WORD}))${CLOSING}`, 'iu')
const OPEN_WORDS = STATUS_WORDS.flatMap(({ pending, in_progress }) => [pending, in_progress]).flatMap(
  (list) => list.split('|', 2),
)
/** What takes back a "complete": "…, but it fails", "… (API), pending (UI)". */
const NARROWS = new RegExp(
  `^(?!${anyOf(QUALIFIERS)})\\p{L}|^\\s${anyOf(EXCEPTIONS)}\\s|^(?:\\s?[(（][^)）]*[)）])?\\s?[,，;；→]\\s?${anyOf([EXCEPTIONS, ...OPEN_WORDS].join('|'))}(?![a-z])`,
  'iu',
)
const SENTENCE = /\s\S+\s|[,，]|\p{sc=Han}{7}/u
const SHARE = /^[\s(（]{0,3}(?:(\d{1,3})\s?%|(\d{1,3})\s?(?:\/|of)\s?(\d{1,3})(?![\d/]))/
const SIGN = new RegExp(`(?<![a-z])${WORD}|${STATUS_EMOJI}`, 'iu')
const ANY_WORD = new RegExp(`(?<![a-z])${WORD}`, 'giu')

export function boxMark(symbol: string, offset: number): Mark | undefined {
  const status = symbol.trim() === '' ? 'pending' : BOX_STATUS.get(fold(symbol))
  return status && { status, tokens: [{ kind: 'box', offset, text: symbol }] }
}

/** Whether a word is one of the plainest for its status, as "done" is and "merged" or "next" are not. */
export function isPlainWord(word: string): boolean {
  return PLAIN_WORDS.has(fold(word))
}

export function withoutStatusWords(text: string): string {
  return text.replaceAll(ANY_WORD, '')
}

/** A quick test that spares most titles the search for a mark. */
export function hasStatusSign(text: string): boolean {
  return SIGN.test(text)
}

/** The status that a text opens with, and how many characters it takes. A word outranks its emoji. */
export function leadingMark(text: string, offset: number): (Mark & { length: number }) | undefined {
  const found = VALUE_START.test(text) ? VALUE.exec(text) : null
  if (!found) return text.includes('%') ? percentMark(text, offset) : undefined
  const [all, box, emoji, word] = found
  const status =
    (word && WORD_STATUS.get(fold(word))) ||
    (emoji && EMOJI_STATUS.get(emoji.replace('\uFE0F', ''))) ||
    (box && boxMark(box, 0)?.status)
  if (!status) return undefined
  const tokens = (['box', 'emoji', 'word', 'emoji'] as const).flatMap((kind, index) => {
    const at = found.indices?.[index + 1]
    return at ? [{ kind, offset: offset + at[0], text: text.slice(...at) }] : []
  })
  return { status, tokens, length: all.length }
}

/** "60% complete". A bare percentage in a title may as well be a weight or a target. */
function percentMark(text: string, offset: number): (Mark & { length: number }) | undefined {
  const [all = '', opening = '', share = '', word = ''] = PERCENT_DONE.exec(text) ?? []
  const status = WORD_STATUS.get(fold(word)) === 'complete' ? shareOf(share) : undefined
  return (
    status && {
      status,
      tokens: [{ kind: 'word', offset: offset + opening.length, text: share }],
      length: all.length,
    }
  )
}

/** The status that is all there is of a text, but for a remark in brackets. */
export function wholeMark(text: string, offset: number): Mark | undefined {
  const mark = leadingMark(text, offset)
  return mark && /^\s?(?:[(（][^)）]*[)）])?[*_.。!！]{0,3}$/.test(text.slice(mark.length)) ? mark : undefined
}

/** Reads the value of a status line or cell. One that is not understood is `unknown`. */
export function valueMark(text: string, offset: number): Mark {
  const value = text.trim()
  const at = offset + (value ? text.indexOf(value) : Math.min(text.length, 1))
  const whole = (status: Status): Mark => ({
    status,
    tokens: [{ kind: 'word', offset: at, text: value }],
    labelled: true,
    isSentence: SENTENCE.test(value.slice(0, 400)),
  })
  const mark = leadingMark(value, at)
  const rest = value.slice(mark?.length ?? 0, 400)
  // "complete | blocked" offers a choice and states nothing.
  const other = /^\s?[|/]/.test(rest) ? leadingMark(rest.replace(/[|/]/, ''), 0) : undefined
  if (other && other.status !== mark?.status) return { ...whole('unknown'), isSentence: false }
  // In `completed/total`, the word is part of a piece of code.
  if (mark && !other && /^`[^`]*$/.test(value.slice(0, mark.length)) && /^[/.([=*+:][^\s`]*`/.test(rest))
    return { ...whole('unknown'), isSentence: true }
  const share = shareOf(rest)
  if (share && (!mark || mark.status === 'complete')) return whole(share)
  if (mark && (mark.status !== 'complete' || !NARROWS.test(rest))) {
    return { status: mark.status, tokens: mark.tokens, labelled: true }
  }
  // In a sentence, only words for open work are believed: "design done, build in progress".
  const said = [...rest.matchAll(ANY_WORD)].map(([word]) => WORD_STATUS.get(fold(word)))
  if (said.includes('in_progress') || (mark && said.includes('pending'))) return whole('in_progress')
  return whole(said.includes('blocked') ? 'blocked' : 'unknown')
}

function shareOf(text: string): Status | undefined {
  const found = SHARE.exec(text)
  if (!found) return undefined
  const done = Number(found[1] ?? found[2])
  if (done === 0) return 'pending'
  return done < Number(found[3] ?? 100) ? 'in_progress' : 'complete'
}
