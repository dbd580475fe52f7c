// Without boxes, the reader takes the wrong lines for the work too often. These signs say when to ask the plan's writer.
import type { Block } from './block.ts'
import { givesOrder, holdsOrders, informs, mostly, readAsWork, saysToDo } from './doing.ts'
import { yieldsToList } from './find-phases.ts'
import { filesIn } from './named-files.ts'
import { BARE, withoutName } from './names.ts'
import { isFraming, isPutOff, kindOf, namedBy, namesAllWork, namesWork, roleOf } from './sections.ts'

const BARE_NUMBER = /^(?:\d|.{1,3}[、.)])/

/** Work shows itself by a heading over it, by its numbers, or by what each part of it says. Here too little does. */
export function areGuessed(phases: Block[]): boolean {
  // Asking for a list would not help work that has boxes or status lines.
  const unboxed = phases.filter((phase) => yieldsToList([phase]))
  const isCounted = unboxed.some(
    ({ number, title, parent }) => number || title.name?.leads || parent?.role === 'phases',
  )
  const speaksForItself = (phase: Block): boolean =>
    saysToDo(phase) ||
    holdsOrders(phase) ||
    (namesAll(phase.parent) && (phase.kind !== 'heading' || readAsWork([phase])))
  if (!isCounted && !mostly(unboxed, speaksForItself)) return true

  const isAnnounced = ({ parent, title: { name } }: Block): boolean =>
    (!!name?.leads && name.rank < BARE) || namesWork(parent) || namesAll(parent)
  const headings = unboxed.filter((phase) => phase.kind === 'heading' && !saysToDo(phase))
  // One step may well be called "Architecture".
  if (unboxed.some(isAnnounced)) return headings.filter(frames).length > 1
  return headings.some((heading) => frames(heading) || isChapter(heading))
}

/** Whether a section is called "Proposed changes" or "Migration steps", and not "Parser changes". */
function namesAll(section: Block | undefined): boolean {
  if (!section || section.level < 2) return false
  return section.role === 'steps' || (kindOf(section) !== 'other' && namesAllWork(namedBy(section.title)))
}

/** A bare number also counts the chapters of a design. Those inform, or neither order anything nor name code. */
function isChapter(heading: Block): boolean {
  if (readAsWork([heading])) return false
  if (heading.level <= 2 && (kindOf(heading) === 'files' || informs(heading))) return true
  const isUnit = !!heading.title.name?.leads && !BARE_NUMBER.test(heading.title.text)
  return !(isUnit || holdsOrders(heading) || namesWork(heading) || filesIn(heading).length > 0)
}

function frames({ title }: Block): boolean {
  return isFraming({ role: roleOf({ text: withoutName(title), name: undefined }) })
}

/** One list of work has one form, and is not put off. So these were pieced together from several. */
export function arePieced(phases: Block[], steps: Block[]): boolean {
  const isUnboxed = (block: Block): boolean => isWork(block) && yieldsToList([block])
  const work = steps.filter(isWork)
  const headings = work.filter((step) => step.kind === 'heading' && isUnboxed(step))
  const own = new Set(phases)
  const lists = Map.groupBy(work, ({ parent }) => parent)
  // A checklist beside whole phases is more work, and so is a list of orders.
  const areParts = headings.some((heading) => !own.has(heading))
  const isStray = (list: Block[]): boolean =>
    list.every(({ kind }) => kind !== 'heading') &&
    (list.some(({ box }) => box)
      ? areParts && headings.length > 1
      : (areParts || !namesWork(list[0]?.parent)) && !mostly(list, givesOrder))
  return (
    new Set(phases.filter(isUnboxed).map(({ kind, level }) => kind + level)).size > 1 ||
    (headings.length > 0 && [...lists.values()].some(isStray)) ||
    steps.some(({ parent }) => isUnder(parent, isPutOff))
  )
}

/** A lone step that orders nothing, or only verification, cannot be all that a plan has to do. */
export function areTooFew(steps: Block[]): boolean {
  if (steps.length === 0 || !yieldsToList(steps)) return false
  return (
    !steps.some(isWork) ||
    (steps.length === 1 && !steps.some((step) => saysToDo(step) || step.title.name?.number === '1'))
  )
}

function isWork(block: Block): boolean {
  return !isUnder(block, ({ role }) => role === 'verification' || role === 'aside')
}

function isUnder(block: Block | undefined, test: (section: Block) => boolean): boolean {
  return !!block && ((block.level > 1 && test(block)) || isUnder(block.parent, test))
}
