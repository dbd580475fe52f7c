import type { Plan, Status, Warning } from '../plan.ts'
import { isOpen } from '../status.ts'
import { type Block, descendants, isEntry, statusFields } from './block.ts'
import { withoutCode } from './code.ts'
import { isToConfirm } from './criteria.ts'
import type { Mark } from './marks.ts'
import { BARE } from './names.ts'
import { isBesideWork, isLogged, sumsUpFiles } from './sections.ts'
import { type Unit, unitsOf } from './units.ts'

const isAhead = ({ status }: { status: Status }): boolean => status === 'pending' || status === 'in_progress'

/** For a plan whose phases are all finished: the first open work that is none of its phases or steps. */
export function strayWork(
  root: Block,
  title: Block | undefined,
  mentions: Set<Block>,
  phases: Unit[],
): Warning[] {
  const outside = openWorkOutside(root, title, mentions)
  const stray = outside ?? openWorkBesideSteps(phases)
  if (!stray) return []
  const where = outside ? 'outside them' : 'beside the steps'
  const message = `Every phase is finished, but this work ${where} is still open. Mark it, or move it to a backlog.`
  const zh = `所有阶段都已完成，但${outside ? '阶段之外' : '步骤旁边'}的这项工作还没完成。请标记它，或把它移到待办清单。`
  return [{ line: stray.line.number, message, zh, openWork: true }]
}

/** The open boxes that are no phase or step, and were not `read` as verification. */
export function untrackedBoxes(
  root: Block,
  title: Block | undefined,
  phases: Unit[],
  read: Set<Block>,
): Plan['untracked'] {
  const units = new Set(unitsOf(phases).map(({ block }) => block))
  const numbers = new Set([...units].map((block) => block?.title.name?.number))
  const isAside = (block: Block | undefined): boolean =>
    !!block &&
    block !== title &&
    (isBesideWork(block) ||
      block.role === 'progress' ||
      block.title.optional ||
      sumsUpFiles(block) ||
      isAside(block.parent))
  // With to-dos in the front matter, the body only explains them. An overview repeats the phases by name.
  const repeats = ({ title: { name } }: Block): boolean =>
    units.has(undefined) || (!!name?.leads && name.rank < BARE && numbers.has(name.number))
  return descendants(root)
    .filter((block) => block.box && isOpen(block.box.status) && !units.has(block) && !read.has(block))
    .map((block) => ({
      line: block.line.number,
      text: block.title.text,
      aside: isAside(block) || repeats(block),
    }))
}

/** A bullet or row in another notation than its phase's checklist, such as "- ⬜ Docs" or "- Docs [ ]". */
function openWorkBesideSteps(phases: Unit[]): Block | undefined {
  const units = new Set(unitsOf(phases).map((unit) => unit.block))
  const counts = (block: Block): boolean => !block.title.optional && !isBesideWork(block)
  const checklists = new Set([...units].map((block) => block?.box && block.parent))
  const saysOpen = (block: Block): boolean => {
    if (block.kind === 'heading' || !isEntry(block)) return false
    const opening = block.title.marks.filter(({ tokens }) =>
      tokens.some(({ offset }) => offset <= block.from + 3),
    )
    // Away from the boxes, a cross is more often a "don't" than a step.
    const isUndone = (mark: Mark): boolean =>
      isAhead(mark) || (mark.status === 'blocked' && checklists.has(block.parent))
    return (
      /[\s|]\[ \]/.test(withoutCode(block.line.text)) ||
      (block.kind === 'row' ? statusFields(block) : opening).some(isUndone)
    )
  }
  return phases
    .flatMap(({ block, work }) => (block && work.status === 'complete' ? descendants(block, counts) : []))
    .find((block) => !units.has(block) && counts(block) && saysOpen(block))
}

/** Open work that belongs to no phase, such as a later plan in another shape. */
function openWorkOutside(root: Block, title: Block | undefined, phases: Set<Block>): Block | undefined {
  const counts = (block: Block): boolean =>
    !phases.has(block) &&
    !block.title.optional &&
    (block === title || !(block.role === 'aside' || isToConfirm(block) || sumsUpFiles(block)))
  const saysOpen = (block: Block): boolean => {
    if (block.box) return isOpen(block.box.status)
    // Other marks count only inside a section of their own: above or about the phases, they are a summary.
    if (
      block === title ||
      block.role ||
      isLogged(block) ||
      (block.kind === 'row' && block.parent?.role !== 'steps')
    )
      return false
    if (
      block.kind === 'heading'
        ? descendants(block).some((inner) => phases.has(inner))
        : (block.parent?.level ?? 0) < 2
    )
      return false
    const worded = block.title.marks.filter((mark) => mark.tokens.some((token) => token.kind === 'word'))
    return [...worded, ...statusFields(block)].some(isAhead)
  }
  return descendants(root, counts).find((block) => counts(block) && saysOpen(block))
}
