// The checklist called Steps, which we ask of a plan that goes back, and the work whose place it takes.
import { type Block, descendants, holdersOf, holdsBox, isCounted, isMarked, statusFields } from './block.ts'
import { givesOrder } from './doing.ts'
import { proposedWork } from './proposal.ts'
import { readingUnder } from './readings.ts'
import { takesUp } from './repeats.ts'
import { isFraming, namedBy } from './sections.ts'

/** Work without boxes or status lines yields to a checklist called Steps. */
export function yieldsToList(work: Block[]): boolean {
  const isTicked = (block: Block): boolean =>
    !!block.box || (block.kind !== 'row' && statusFields(block).some(({ status }) => status !== 'unknown'))
  return !work.some((block) => isTicked(block) || descendants(block).some(isTicked))
}

export function stepsSection(sections: Block[]): Block | undefined {
  return sections.findLast(
    ({ level, title }) => level === 2 && /^(?:implementation |实施)?(?:steps|步骤)$/i.test(namedBy(title)),
  )
}

/** Whether the checklist outranks this work. */
export function listsAgain(steps: Block, work: Block[]): boolean {
  const inside = new Set([steps, ...descendants(steps)])
  const outranked = work.filter((block) => !inside.has(block))
  const isApart = outranked.length > 0 && yieldsToList(outranked)
  // A list of only what was missing must not erase the rest.
  const boxes = [...inside].filter(({ box }) => box).length
  const covers = boxes > 1 && (takesUp(steps, outranked) || boxes > outranked.length)
  return isApart && covers
}

/**
 * Where the checklist was taken outright as the `phases`: the proposed work that it goes over, whose commands still hold.
 * Other sections may be options or a rollback, and a numbered "Verification" is still read as that.
 */
export function proposedBefore(
  steps: Block,
  phases: Block[],
  root: Block,
  title: Block | undefined,
): Block[] {
  if (!holdersOf(phases).has(steps) || !phases.some(holdsBox)) return []
  const { blocks = [], isStated } = proposedWork(root, title, steps) ?? {}
  const verifies = (block: Block): boolean =>
    block.kind === 'heading' && !givesOrder(block) && !!readingUnder(block, undefined, false)
  const work = blocks.filter(
    (block) =>
      !isFraming(block) &&
      !isMarked(block) &&
      !block.title.struck &&
      yieldsToList([block]) &&
      !verifies(block),
  )
  return (isStated && work.every(isCounted)) || takesUp(steps, work) ? work : []
}
