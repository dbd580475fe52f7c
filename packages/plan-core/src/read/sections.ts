import {
  ACTIONS,
  DESCRIBING,
  HOW,
  PARTS,
  SCHEDULING,
  SECTION_OPENINGS,
  SECTIONS,
  VERIFYING,
  WORK_HEADINGS,
  WORK_OPENINGS,
} from '../vocabulary.ts'
import type { Block, Role } from './block.ts'
import { BARE, withoutName } from './names.ts'
import type { Title } from './titles.ts'
import { anyOf, fold, indexOf, WORD_END } from './words.ts'

export type Kind = keyof typeof WORK_HEADINGS | 'steps' | 'other'

const KINDS: [Kind, RegExp][] = [
  ['files', /^summary of/i],
  ...Object.entries(WORK_HEADINGS).map(([kind, list]): [Kind, RegExp] => [
    kind as Kind,
    new RegExp(`(?<![a-z])${anyOf(list)}$`, 'iu'),
  ]),
  ['changes', /^changes\b/i],
  ['order', new RegExp(`^${anyOf(WORK_OPENINGS)} ?${anyOf(SCHEDULING)}`, 'iu')],
]
const WORK_ITSELF = new RegExp(`^${anyOf(WORK_OPENINGS)}(?:e?s|ing)?${WORD_END}`, 'iu')
const CHANGES_ALONE = new RegExp(`^(?:code |\\w+ (?=to ))?${anyOf(WORK_HEADINGS.changes)}`, 'iu')
const GOES_OVER = new RegExp(
  `^(?:${anyOf(WORK_OPENINGS)} ?)?${anyOf(`${WORK_HEADINGS.order}|${WORK_HEADINGS.files}`)}$`,
  'iu',
)
const ROLES = indexOf(SECTIONS)
const { log: _log, progress: _progress, context: _context, ...BY_LAST_WORD } = SECTIONS
const ENDING = new RegExp(`(?<![a-z])${anyOf(Object.values(BY_LAST_WORD).join('|'))}$`, 'iu')
const ACTION = new RegExp(`^${anyOf(ACTIONS)}${WORD_END}`, 'iu')
const DESCRIBES = new RegExp(`${anyOf(DESCRIBING)}(?![\\w.]*\\.\\w)`, 'iu')
const HOW_TO_VERIFY = new RegExp(`(?<![a-z])${anyOf(VERIFYING)}[\\s_-]?${anyOf(HOW)}$`, 'iu')
const PART = new RegExp(`^${anyOf(PARTS)}$`, 'iu')
const OPENINGS = indexOf(SECTION_OPENINGS)
const OPENING = new RegExp(`^${anyOf(Object.values(SECTION_OPENINGS).join('|'))}${WORD_END}`, 'iu')

/** Every rule asks for the kinds of the same headings. */
const worded = new WeakMap<Title, Kind>()

/** A heading's words, without its number and what follows a colon, a bracket or an "and". */
export function namedBy(title: Pick<Title, 'text' | 'name'>): string {
  const text = withoutName(title)
    .slice(0, 200)
    .replace(/^[^\p{L}`]+/u, '')
  return (text.split(/[:：(（&/—与]|\s(?:and|-)\s/i)[0] ?? '').replace(/[^\p{L}`]+$/u, '')
}

/** "Tasks" in "Deliverables & Tasks", and all of a heading that joins nothing. */
function lastNamedBy(title: Pick<Title, 'text' | 'name'>): string {
  const [head = ''] = withoutName(title)
    .slice(0, 200)
    .split(/[:：(（—]/, 1)
  return namedBy({ text: head.split(/[&/与]|\sand\s/i).at(-1) ?? '', name: undefined })
}

/** What a heading says its section holds. */
export function roleOf(title: Pick<Title, 'text' | 'name'>): Role | undefined {
  const { name } = title
  if (name?.leads && name.rank < BARE) return undefined
  const words = namedBy(title)
  const outright = ROLES.get(fold(words))
  if (outright === 'aside' && ROLES.get(fold(lastNamedBy(title))) === 'steps') return 'steps'
  if (outright) return outright
  const byEnding =
    HOW_TO_VERIFY.test(words) && !ACTION.test(words)
      ? 'verification'
      : ROLES.get(fold(ENDING.exec(words)?.[0] ?? ''))
  const isTask = isFraming({ role: byEnding }) && ACTION.test(words)
  const byOpening = OPENINGS.get(fold(OPENING.exec(words)?.[0] ?? ''))
  const isDiagnosis = DESCRIBES.test(words) && !name?.leads && !ACTION.test(words) ? 'context' : undefined
  return (byEnding === 'aside' ? undefined : byOpening) ?? (isTask ? undefined : byEnding) ?? isDiagnosis
}

/** What kind of work a heading announces. */
export function kindOf({ title, role }: Block): Kind {
  const kind =
    worded.get(title) ??
    kindByWords(namedBy(title)) ??
    (kindByWords(lastNamedBy(title)) === 'files' ? 'files' : 'other')
  worded.set(title, kind)
  if (kind !== 'other' || (role !== 'steps' && role !== 'phases')) return kind
  // "Rollout plan" and "Deployment steps" are about a part of the work at most.
  return isNamedOutright(title) || WORK_ITSELF.test(namedBy(title)) ? 'steps' : 'order'
}

/** Whether a section, and not merely the title, is called Steps, Changes or the like. */
export function namesWork(section: Block | undefined): boolean {
  return !!section && section.level > 1 && ['steps', 'changes'].includes(kindOf(section))
}

function kindByWords(words: string): Kind | undefined {
  return KINDS.find(([, pattern]) => pattern.test(words))?.[0]
}

/** Whether a heading about changes has no topic before them. */
export function namesAllWork(words: string): boolean {
  return WORK_ITSELF.test(words) || CHANGES_ALONE.test(words)
}

/** Whether a heading is no more than an entry of `SECTIONS`. */
export function isNamedOutright(title: Title): boolean {
  return ROLES.has(fold(namedBy(title)))
}

/** Whether a heading is "Backend" or the like. */
export function isPart({ title }: Block): boolean {
  return PART.test(namedBy(title))
}

/** Whether a heading is an order, such as "Add the test". */
export function isOrder(words: string): boolean {
  return ACTION.test(words)
}

/** Whether a heading is over a list of files. Beside the work, that only sums it up, boxes or not. */
export function sumsUpFiles(block: Block): boolean {
  return (
    block.kind === 'heading' &&
    !block.title.name?.leads &&
    kindOf(block) === 'files' &&
    !isOrder(namedBy(block.title))
  )
}

/** Whether a heading is no more than "Files to modify" or "Execution order". */
export function goesOverWork({ title }: Block): boolean {
  return GOES_OVER.test(namedBy(title))
}

/** Whether a section records or frames the work rather than lists it. */
export function isBesideWork({ role }: Pick<Block, 'role'>): boolean {
  return role === 'log' || role === 'aside'
}

/** Whether a heading opens as "Future" or "Out of scope" does. */
export function isPutOff({ role, title }: Block): boolean {
  return role === 'aside' && OPENINGS.get(fold(OPENING.exec(namedBy(title))?.[0] ?? '')) === 'aside'
}

/** Whether a section is anything but a place for the work. */
export function isFraming(block: Pick<Block, 'role'>): boolean {
  return isBesideWork(block) || ['goal', 'summary', 'context', 'progress'].includes(block.role ?? '')
}

/** The heading that names the whole plan: the first, if it is the only one of its level or is not a section. */
export function titleHeading(root: Block): Block | undefined {
  const [first, second] = root.children.filter((block) => block.kind === 'heading')
  const name = first?.title.name
  if (!first) return undefined
  if (name?.leads && name.rank < BARE) return first.level === 1 && !second ? first : undefined
  if (first.level === 1) return first
  if (name?.leads && /^\d/.test(name.number)) return undefined
  return second || (first.role && !/[:：]/.test(first.title.text)) ? undefined : first
}

/** Whether a block lies in a section that records what happened. */
export function isLogged({ parent }: Block): boolean {
  if (!parent || parent.level === 1 || !parent.parent) return false
  return parent.role === 'log' || parent.role === 'progress' || isLogged(parent)
}
