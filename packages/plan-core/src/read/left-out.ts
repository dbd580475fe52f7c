import { type Block, descendants, holdersOf, holdsBox, isEntry } from './block.ts'
import { BOLD_LEVEL } from './classify.ts'
import { isToConfirm } from './criteria.ts'
import { givesOrder, informs, isLeftAlone, mostly, saysToDo } from './doing.ts'
import { filesIn, quotedFiles } from './named-files.ts'
import { TASK } from './names.ts'
import { isFraming, kindOf, namedBy, namesWork } from './sections.ts'

/** Its orders are for the day that the work is taken back. */
const UNDOING = /^(?:roll ?back|回滚)$/i

/** The sections beside the work that read as more of it. `work` is the phases and all their steps. */
export function leftOutSections(phases: Block[], work: Block[]): Block[] {
  const taken = new Set(phases)
  const covered = holdersOf(work)
  const sections = [...holdersOf(phases)]
    .flatMap(({ children }) => children)
    .filter((block) => !taken.has(block) && !covered.has(block) && isSideSection(block))
  const named = new Set(sections.length > 0 ? phases.flatMap(filesIn) : [])
  const areTasks = phases.every(({ title: { name } }) => name?.rank === TASK)
  // Whoever writes boxes has mostly said what is to be tracked, and may have described it first.
  const areBoxed = phases.every(holdsBox)
  const hasGlob =
    sections.length > 0 &&
    phases
      .flatMap((phase) => descendants(phase))
      .some(({ fields }) => fields.some(({ name, value }) => name === 'files' && /\*|\/`/.test(value)))
  const ordersOtherFile = (block: Block): boolean =>
    givesOrder(block) && quotedFiles(block).some((file) => !named.has(file))
  return sections.filter((section) => {
    const isBefore = section.line.number < (phases[0]?.line.number ?? 0)
    if (areBoxed || informs(section))
      return (
        !isBefore && !hasGlob && kindOf(section) !== 'approach' && descendants(section).some(ordersOtherFile)
      )
    const files = filesIn(section)
    const others = files.filter((file) => !named.has(file)).length
    if (kindOf(section) === 'order') return others > 0 && !areTasks
    const isElsewhere = others * 2 > files.length
    // What comes before the work mostly leads up to it, and so does all around numbered tasks.
    if (areTasks || isBefore) return isElsewhere && (namesWork(section) || saysToDo(section))
    const entries = descendants(section).filter(isEntry)
    const listsWork = entries.length > 0 ? mostly(entries, saysToDo) : section.children.some(givesOrder)
    return isElsewhere || saysToDo(section) || listsWork
  })
}

function isSideSection(section: Block): boolean {
  const { kind, level, role, children } = section
  return (
    kind === 'heading' &&
    level > 1 &&
    level < BOLD_LEVEL &&
    children.length > 0 &&
    role !== 'verification' &&
    (!isFraming(section) || (role === 'context' && informs(section))) &&
    !isToConfirm(section) &&
    !isLeftAlone(section) &&
    kindOf(section) !== 'files' &&
    !UNDOING.test(namedBy(section.title))
  )
}
