// Without boxes, the reader takes the wrong lines for the work too often. These signs say when to ask the plan's writer.
import { UNCHANGED } from '../vocabulary.ts'
import { type Block, isCounted } from './block.ts'
import { holdsOrders, informs, mostly, readAsWork, saysToDo } from './doing.ts'
import { yieldsToList } from './steps-list.ts'
import { filesIn } from './named-files.ts'
import { BARE, withoutName } from './names.ts'
import { isFraming, isPutOff, kindOf, namedBy, namesAllWork, namesWork, roleOf } from './sections.ts'
import { anyOf } from './words.ts'

const RULES_OUT = new RegExp(
  `^what(?:'s)? (?:[\\w']+ ){0,2}(?:not|\\w+n't|stays)\\b|[—–:：-] ?${anyOf(UNCHANGED)} ?[(（]`,
  'iu',
)
const BARE_NUMBER = /^(?:\d|.{1,3}[、.)])/

/** Work shows itself by a heading over it, by its numbers, or by what each part of it says. Here too little does. */
export function areGuessed(phases: Block[]): boolean {
  // Asking for a list would not help work that has boxes or status lines.
  const unboxed = phases.filter((phase) => yieldsToList([phase]))
  const areListed = unboxed.some((phase) => isCounted(phase) || phase.parent?.role === 'phases')
  const speaksForItself = (phase: Block): boolean =>
    saysToDo(phase) ||
    holdsOrders(phase) ||
    (namesAll(phase.parent) && (phase.kind !== 'heading' || readAsWork([phase])))
  if (!areListed && !mostly(unboxed, speaksForItself)) return true

  const isAnnounced = ({ parent, title: { name } }: Block): boolean =>
    (!!name?.leads && name.rank < BARE) || namesWork(parent) || namesAll(parent)
  const headings = unboxed.filter((phase) => phase.kind === 'heading' && !saysToDo(phase))
  // One step may well be called "Architecture".
  if (unboxed.some(isAnnounced)) return headings.filter(frames).length > 1
  const mayBeChapters =
    !mostly(unboxed, saysToDo) &&
    !unboxed.some(({ parent }) => parent && parent.level > 1 && kindOf(parent) !== 'other')
  return headings.some(
    (heading) => frames(heading) || isAppendix(heading) || (mayBeChapters && isTopic(heading)),
  )
}

/** Whether a section is called "Proposed changes" or "Migration steps", and not "Parser changes". */
function namesAll(section: Block | undefined): boolean {
  if (!section || section.level < 2) return false
  return section.role === 'steps' || (kindOf(section) !== 'other' && namesAllWork(namedBy(section.title)))
}

/** A list of files or a word of caution, among numbered chapters, shows that the numbers count the whole document. */
function isAppendix(heading: Block): boolean {
  return heading.level <= 2 && !readAsWork([heading]) && (kindOf(heading) === 'files' || informs(heading))
}

/** So may a chapter that is not counted as "Issue 2" is, and neither orders anything nor names code. */
function isTopic(heading: Block): boolean {
  const isUnit = !!heading.title.name?.leads && !BARE_NUMBER.test(heading.title.text)
  return !(
    isUnit ||
    readAsWork([heading]) ||
    holdsOrders(heading) ||
    namesWork(heading) ||
    filesIn(heading).length > 0
  )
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

/** Only verification, or a lone section that orders nothing, cannot be all that a plan has to do. */
export function areTooFew(steps: Block[]): boolean {
  const [first, second] = steps
  if (!first || !yieldsToList(steps)) return false
  const isLone =
    !second &&
    first.kind === 'heading' &&
    !saysToDo(first) &&
    !namesWork(first) &&
    first.title.name?.number !== '1'
  return isLone || !steps.some(isWork)
}

/** The first step that may be numbered only for form's sake. It stays a step: words alone do not rule work out. */
export function remarkAmong(phases: Block[]): Block | undefined {
  const counted = phases.filter(({ kind, title }) => kind === 'heading' && title.name?.rank === BARE)
  const named = new Set<string>()
  return counted.find((heading) => {
    const words = withoutName(heading.title).slice(0, 200)
    const files = filesIn(heading)
    const sumsUp = /^files to /i.test(words) && files.length > 0 && mostly(files, (file) => named.has(file))
    for (const file of files) named.add(file)
    const isIdle = isPutOff(heading) && files.length === 0 && !holdsOrders(heading)
    return (sumsUp || isIdle || RULES_OUT.test(words)) && yieldsToList([heading])
  })
}

function isWork(block: Block): boolean {
  return !isUnder(block, ({ role }) => role === 'verification' || role === 'aside')
}

function isUnder(block: Block | undefined, test: (section: Block) => boolean): boolean {
  return !!block && ((block.level > 1 && test(block)) || isUnder(block.parent, test))
}
