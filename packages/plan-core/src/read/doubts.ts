// Without boxes, the reader takes the wrong lines for the work too often. These signs say when to ask the plan's writer.
import { INFORMING } from '../vocabulary.ts'
import { type Block, descendants, holdersOf, holdsBox, isEntry } from './block.ts'
import { BOLD_LEVEL } from './classify.ts'
import { codeSpans } from './code.ts'
import { isToConfirm } from './criteria.ts'
import { givesOrder, holdsOrders, isLeftAlone, mostly, readAsWork, saysToDo } from './doing.ts'
import { yieldsToList } from './find-phases.ts'
import { MAX_LINE_LENGTH } from './lines.ts'
import { BARE, TASK, withoutName } from './names.ts'
import { isFraming, isPutOff, kindOf, namesWork, roleOf } from './sections.ts'
import { anyOf } from './words.ts'

const FILE =
  /(?<![\w-])[\w-]{2,80}\.(?:[cm]?[jt]sx?|py|rs|go|md|json|ya?ml|toml|s?css|vue|svelte|java|kt|swift|sql|cs|dart|html|sh|rb|php|[ch](?:pp)?)\b/g

const INFORMS = new RegExp(`(?<![a-z])${anyOf(INFORMING)}`, 'iu')

/** Nothing says that these are work, or their headings say that some are not. */
export function areGuessed(phases: Block[]): boolean {
  // Asking for a list would not help work that has boxes or status lines.
  const unboxed = phases.filter((phase) => yieldsToList([phase]))
  const isAnnounced = ({ parent, title: { name } }: Block): boolean =>
    (!!name?.leads && name.rank < BARE) || namesWork(parent)
  const frames = (phase: Block): boolean =>
    phase.kind === 'heading' &&
    !saysToDo(phase) &&
    isFraming({ role: roleOf({ text: withoutName(phase.title), name: undefined }) })
  // One step may well be called "Architecture".
  if (unboxed.some(isAnnounced)) return unboxed.filter(frames).length > 1 || areTopics(unboxed)
  const isCounted = unboxed.some(({ number, title }) => number ?? title.name?.leads)
  return (
    unboxed.some((phase) => frames(phase) || isChapter(phase)) ||
    !(isCounted || readAsWork(unboxed) || mostly(unboxed, (phase) => holdsOrders(phase) || namesWork(phase)))
  )
}

/** A list of files or a word of caution, among numbered chapters, shows that the numbers count the whole document. */
function isChapter(phase: Block): boolean {
  if (phase.kind !== 'heading' || phase.level > 2 || readAsWork([phase])) return false
  const words = withoutName(phase.title)
  return kindOf(phase) === 'files' || INFORMS.test(words.slice(0, 200))
}

/** Headings without a number, that neither order anything nor name code, are a design's chapters. */
function areTopics(phases: Block[]): boolean {
  const isTopic = (phase: Block): boolean =>
    phase.kind === 'heading' && !phase.title.name?.leads && !readAsWork([phase]) && !holdsOrders(phase)
  return phases[0]?.parent?.role !== 'phases' && phases.filter(isTopic).length * 2 > phases.length
}

/** One list of work has one form, and is not put off. So these were pieced together from several. */
export function arePieced(phases: Block[], steps: Block[]): boolean {
  const isWork = (block: Block): boolean =>
    !isUnder(block, ({ role }) => role === 'verification' || role === 'aside')
  const isUnboxed = (block: Block): boolean => isWork(block) && yieldsToList([block])
  const work = steps.filter(isWork)
  const headings = work.filter((step) => step.kind === 'heading' && isUnboxed(step))
  const own = new Set(phases)
  const lists = Map.groupBy(work, ({ parent }) => parent)
  // A checklist beside whole phases is more work, and one heading without a list may be a small task.
  const areParts = headings.some((heading) => !own.has(heading))
  const isStray = (list: Block[]): boolean =>
    list.every(({ kind }) => kind !== 'heading') &&
    (list.some(({ box }) => box) ? areParts : !readAsWork(list))
  return (
    new Set(phases.filter(isUnboxed).map(({ kind, level }) => kind + level)).size > 1 ||
    (headings.length > 1 && [...lists.values()].some(isStray)) ||
    steps.some(({ parent }) => isUnder(parent, isPutOff))
  )
}

function isUnder(block: Block | undefined, test: (section: Block) => boolean): boolean {
  return !!block && ((block.level > 1 && test(block)) || isUnder(block.parent, test))
}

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
    givesOrder(block) && filesInText(codeSpans(startOf(block)).join(' ')).some((file) => !named.has(file))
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
    return isElsewhere || saysToDo(section) || (entries.length > 0 && mostly(entries, saysToDo))
  })
}

function informs(section: Block): boolean {
  return !saysToDo(section) && INFORMS.test(section.title.text.slice(0, 200))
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
    kindOf(section) !== 'files'
  )
}

const startOf = ({ line }: Block): string => line.text.slice(0, MAX_LINE_LENGTH)

const filesInText = (text: string): string[] => text.toLowerCase().match(FILE) ?? []

function filesIn(block: Block): string[] {
  return [...new Set([block, ...descendants(block)].map(startOf).flatMap(filesInText))]
}
