import { type Block, descendants, isTracked } from './block.ts'
import { codeSpans } from './code.ts'
import { isCriteria } from './criteria.ts'
import { mostly, saysToDo } from './doing.ts'
import { BARE, TASK, withoutName } from './names.ts'
import { isLogged, isPart, kindOf, namesWork } from './sections.ts'
import { readPhase, type Unit, unitsOf } from './units.ts'

/** Each phase with every place that names it. */
export type Mentions = Block[][]

const MAX_MENTIONS = 8

/** An overview and its detail sections name the same phases; a later plan in the same file only reuses the numbers. */
export function groupMentions(blocks: Block[]): Mentions {
  const phases: Mentions = []
  const byLabel = new Map<string, Block[]>()

  for (const block of blocks) {
    const [number, words] = [numberOf(block), wordsOf(block)]
    const twin = byLabel.get(`${number} ${words}`) ?? byLabel.get(number ? `${number} ` : ` ${words}`)
    if (twin && isSamePhase(twin, block)) {
      twin.push(block)
      continue
    }
    // An overview may list 2a and 2b, which are parts of the section for 2.
    const whole = byLabel.get(`${/^\d+(?=\D)/.exec(number)?.[0]} `)
    if (block.kind !== 'heading' && whole?.[0]?.kind === 'heading') continue
    const phase = [block]
    phases.push(phase)
    for (const label of [`${number} ${words}`, `${number} `, ` ${words}`]) byLabel.set(label, phase)
  }
  return phases
}

/** Where few phases have a numbered list or run, one that orders nothing is a description, and cannot stand for its phase. */
export function readPhases(mentions: Mentions, taken: Set<Block>): Unit[] {
  const phases = mentions.map((blocks) => joinMentions(blocks, taken, false))
  if (phases.filter(({ parts }) => parts.length > 0).length * 2 >= phases.length) return phases
  const describes = ({ parts }: Unit): boolean =>
    parts.length > 0 &&
    unitsOf(parts).every(({ marks }) => marks.length === 0) &&
    !mostly(
      parts.flatMap(({ block }) => block ?? []),
      (block) => saysToDo(block) || (block.title.name?.rank ?? BARE) < BARE,
    )
  return phases.map((phase, index) =>
    describes(phase) ? joinMentions(mentions[index] ?? [], taken, true) : phase,
  )
}

/** The first mention gives the title. Later ones add their marks and tracked steps; those in a log only their marks. */
function joinMentions(blocks: Block[], otherPhases: Set<Block>, isWhole: boolean): Unit {
  const ordered = [...blocks.filter((block) => !isLogged(block)), ...blocks.filter(isLogged)]
  // A checklist that goes over the phase again is how its writer tracks it, and the first text is then its details.
  const isTracker = (block: Block): boolean =>
    block.kind === 'heading' &&
    !isLogged(block) &&
    block.parent?.role === 'steps' &&
    block.children.some(({ box }) => box)
  const isRetold = (block: Block): boolean => !isTracked(block) && ordered.some(isTracker)
  return ordered
    .map((block) => readPhase(block, otherPhases, isWhole || isRetold(block)))
    .reduce((phase, { marks, parts, work, block }) => {
      phase.marks = phase.marks.concat(marks)
      if (block && isLogged(block)) return phase
      // An overview with no steps of its own leaves them to the section that has "Task 1.1".
      const isOverview = phase.parts.length === 0
      const counts = (part: Block): boolean => isTracked(part) || (isOverview && part.kind === 'heading')
      phase.parts = phase.parts.concat(parts.filter((part) => part.block && counts(part.block)))
      if (work.check && !phase.work.check)
        Object.assign(phase.work, { check: work.check, commands: work.commands })
      if (work.dependsOn) phase.work.dependsOn ??= work.dependsOn
      return phase
    })
}

function isSamePhase(mentions: Block[], block: Block): boolean {
  const alike = mentions.findLast((other) => other.kind === block.kind)
  if (mentions.length >= MAX_MENTIONS) return false
  if (!alike || (isLogged(block) && !isLogged(alike))) return true
  const sameWords = wordsOf(alike) === wordsOf(block)
  if (alike.parent === block.parent && (sameWords || block.kind !== 'heading')) return false
  if (countsAgain(alike, block) && (!sameWords || areApart(alike, block))) return false
  return sameWords || wordsOf(block) === '' || provesPhase(block) || !isTracked(alike) || !isTracked(block)
}

/** "Phase 2 acceptance criteria", or any "Phase 2" under Verification, is part of that phase however far it is. */
function provesPhase({ title, parent }: Block): boolean {
  const words = withoutName(title)
  return (
    parent?.role === 'verification' ||
    (title.name?.isSetOff === false && (isCriteria(words) || /checklist$|清单$/i.test(words)))
  )
}

/** "Step 1: …" under Backend and under Frontend are two steps, and so are two in one list that share a number by mistake. */
function countsAgain(first: Block, second: Block): boolean {
  const isStep = ({ kind, title: { name, text } }: Block): boolean =>
    kind === 'heading' && name?.rank === TASK && /\d[*\s]?[:：.—–-]\D/.test(text.slice(0, 20))
  const [one, other] = [first.parent, second.parent]
  if (!one || !other || !isStep(first) || !isStep(second)) return false
  return (
    one === other || (one.parent === other.parent && one.role === other.role && kindOf(one) === kindOf(other))
  )
}

/** Many a part has a "Step 1: Write tests". An overview would be no part, and would name the same code. */
function areApart(first: Block, second: Block): boolean {
  const isInPart = ({ parent }: Block): boolean => !!parent && (!!parent.title.name?.leads || isPart(parent))
  const codeIn = (step: Block): string[] => descendants(step).flatMap(({ line }) => codeSpans(line.text))
  if (isInPart(first) && isInPart(second)) return true
  const [one, other] = [new Set(codeIn(first)), codeIn(second)]
  return one.size > 0 && other.length > 0 && !other.some((span) => one.has(span)) && !namesWork(first.parent)
}

function numberOf(block: Block): string {
  return (block.title.name?.number || block.number || '').replace(/^[pm](?=\d)/, '')
}

function wordsOf({ title }: Block): string {
  return withoutName(title)
    .replaceAll(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase()
}
