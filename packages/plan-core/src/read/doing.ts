// Whether lines read as things to do, whatever heading they are under.
import { DOING, INFORMING, UNCHANGED } from '../vocabulary.ts'
import { type Block, isEntry } from './block.ts'
import { withoutName } from './names.ts'
import { isOrder, isPart, kindOf } from './sections.ts'
import { anyOf, WORD_END } from './words.ts'

const DOES = new RegExp(`^${anyOf(DOING)}${WORD_END}`, 'iu')
const INFORMS = new RegExp(`(?<![a-z])${anyOf(INFORMING)}`, 'iu')
const FILE_FIRST = /^`?[\w@./-]{1,120}\.[a-z]{1,5}\b(?!\()/
const CODE_FIRST = /^.{0,30}?(?:`|\w\/\w|\w\.[a-z])/
const LEFT_ALONE = new RegExp(`(?:^|[—–(（:：;；-] ?\\**)${anyOf(UNCHANGED)}[*)）.。]*$`, 'iu')

export function mostly<Item>(items: Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length * 2 >= items.length
}

function wordsOf({ title }: Block): string {
  return withoutName(title).replace(/^[*_[]+/, '')
}

/** It opens with a verb for work on a project, or with a file. */
export function saysToDo(block: Block): boolean {
  const words = wordsOf(block)
  return isOrder(words) || DOES.test(words) || FILE_FIRST.test(words)
}

/** It opens with a verb that can only be work, as "Add" is and "Use" is not. */
export function givesOrder(block: Block): boolean {
  return !block.line.example && isOrder(block.kind === 'text' ? block.line.text.trimStart() : wordsOf(block))
}

/** Whether most of these say what to do, or open with the code that they are about. */
export function readAsWork(blocks: Block[]): boolean {
  return mostly(blocks, (block) => saysToDo(block) || CODE_FIRST.test(wordsOf(block)))
}

/** Whether a section says that it is the work, or lists things to do. */
export function holdsOrders(section: Block): boolean {
  if (section.kind !== 'heading') return false
  if (isPart(section)) return true
  const entries = section.children.filter(isEntry)
  if (entries.length > 0) return mostly(entries, saysToDo)
  return ['changes', 'steps'].includes(kindOf(section)) || section.children.some(givesOrder)
}

/** Whether a heading says that its section only informs, as "Related code" does. */
export function informs(section: Block): boolean {
  return !saysToDo(section) && INFORMS.test(section.title.text.slice(0, 200))
}

/** "`b.ts` — no changes" is listed only for completeness. */
export function isLeftAlone({ title, cells = [] }: Block): boolean {
  return [withoutName(title), ...cells].some((text) => LEFT_ALONE.test(text.slice(-40)))
}
