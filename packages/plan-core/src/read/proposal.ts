// A plan that is proposed has few marks or none, so its work is found by its shape. Marks play no part in that:
// a tick must not change which lines are the work.
import { type Block, isEntry } from './block.ts'
import { holdsOrders, isLeftAlone, mostly, readAsWork, saysToDo } from './doing.ts'
import {
  goesOverWork,
  isFraming,
  isNamedOutright,
  isPart,
  type Kind,
  kindOf,
  namedBy,
  namesAllWork,
} from './sections.ts'

export interface Proposal {
  blocks: Block[]
  /** A heading or a run of numbers says that this is the work. Otherwise it is only the best there is. */
  isStated: boolean
  /** Another list could as well be the work, or this one something else. */
  inDoubt: boolean
}

type Shape = 'numbered headings' | 'numbered items' | 'headings' | 'entries'

/** Where the work is looked for, in order. */
const STATED: [Kind, ...Shape[]][] = [
  ['steps', 'numbered headings'],
  ['changes', 'numbered headings'],
  ['steps', 'numbered items', 'headings'],
  ['approach', 'numbered headings'],
  ['changes', 'numbered items', 'headings'],
  ['files', 'numbered headings'],
  ['order', 'numbered headings'],
  ['other', 'numbered headings'],
  ['steps', 'entries'],
  ['order', 'numbered items'],
  ['approach', 'numbered items'],
  ['changes', 'entries'],
]
const LIKELY: [Kind, ...Shape[]][] = [
  ['files', 'headings'],
  ['approach', 'headings'],
  ['order', 'headings', 'entries'],
  ['files', 'numbered items', 'entries'],
  ['approach', 'entries'],
]
const RECAP = /^(?:critical|key|relevant|关键)/i
/** "V2" is a version. */
const isNumbered = ({ title: { name } }: Block): boolean => !!name?.leads && !/^v\d/.test(name.number)
const mayBeWork = (block: Block): boolean => !isFraming(block) && block.role !== 'verification'
const headingsIn = (section: Block): Block[] => section.children.filter((block) => block.kind === 'heading')

/** With `without`, the work as it read before that section was added. */
export function proposedWork(root: Block, title: Block | undefined, without?: Block): Proposal | undefined {
  const sections: { section: Block; kind: Kind; shape: Shape; blocks: Block[] }[] = []
  const recaps: Block[] = []
  let hasOrders = false
  const visit = (section: Block, isTopic = false): void => {
    const kind = section === title || section === root || isTopic ? 'other' : kindOf(section)
    const [shape, listed] = contentsOf(section, kind, title)
    const blocks = listed.filter((block) => !isLeftAlone(block))
    // "Critical files" sums up work that is described elsewhere.
    if (
      kind === 'files' &&
      shape !== 'numbered headings' &&
      shape !== 'headings' &&
      RECAP.test(namedBy(section.title))
    ) {
      recaps.push(...blocks)
      return
    }
    // Bullets of "details" are remarks on how, as those of an approach are. After its orders, so are their headings.
    const areRemarks =
      /details$|细节$/i.test(namedBy(section.title)) &&
      (shape === 'entries' || (shape === 'headings' && hasOrders))
    hasOrders ||= kind === 'approach' && shape === 'numbered items' && mostly(blocks, saysToDo)
    if (blocks.length > 0) sections.push({ section, kind: areRemarks ? 'approach' : kind, shape, blocks })
    // What is inside a numbered step is how to do that step.
    const steps = new Set(
      shape === 'numbered headings'
        ? blocks
        : shape === 'numbered items'
          ? blocks.map(({ parent }) => parent)
          : [],
    )
    for (const inner of headingsIn(section))
      if (inner === title || (inner !== without && mayBeWork(inner) && !steps.has(inner)))
        visit(inner, shape === 'headings' && namesPart(inner))
  }
  visit(root)

  // Under any heading, a numbered list of things to do is more likely the work than a list of files is.
  const [toDo, another] = sections.filter(
    ({ kind, shape, blocks }) =>
      kind === 'other' && shape === 'numbered items' && blocks.length > 2 && mostly(blocks, saysToDo),
  )
  const countedOff = toDo && { blocks: toDo.blocks, isStated: false, inDoubt: !!another }
  for (const place of [...STATED, ...LIKELY]) {
    const [kind, ...shapes] = place
    const matching = sections.filter((each) => each.kind === kind && shapes.includes(each.shape))
    const [first] = matching
    if (!first) continue
    const isStated = STATED.includes(place)
    if (countedOff && !isStated && first.shape !== 'headings') return countedOff
    // One heading is no list, beside a numbered run of them.
    const isLone = matching.length === 1 && first.shape === 'headings' && first.blocks.length === 1
    if (isLone && sections.some((each) => each.shape === 'numbered headings' && each.section.level < 2))
      continue
    // An approach that orders nothing tells how the result will behave.
    const onlyDescribes = kind === 'approach' && first.shape === 'numbered items' && !readAsWork(first.blocks)
    if (onlyDescribes && sections.some((each) => each.kind === 'files' && each.blocks.length > 1)) continue
    // So do its topics, beside files that are counted off.
    const hasTopics = kind === 'approach' && first.shape === 'headings' && !readAsWork(first.blocks)
    if (hasTopics && sections.some((each) => each.kind === 'files' && each.shape === 'numbered items'))
      continue
    // Numbers alone also count causes and features. Those come before the work, and are seldom more.
    if (kind === 'other') {
      const longest = matching.reduce((most, each) =>
        each.blocks.length >= most.blocks.length ? each : most,
      )
      const proposed = sections.find(
        (each) =>
          (each.kind === 'approach' ||
            (each.kind === 'order' && !mostly(longest.blocks, saysToDo) && each.section.role !== 'steps')) &&
          each.shape === 'numbered items' &&
          each.section.line.number > longest.section.line.number &&
          longest.section !== title,
      )
      const goesOn = matching.every(
        ({ blocks }, index) => index === 0 || blocks[0]?.title.name?.number !== '1',
      )
      const parts = proposed ? [] : partsAround(matching)
      if (parts.length > (goesOn ? matching.length : 0)) return { blocks: parts, isStated, inDoubt: false }
      return {
        blocks: proposed?.blocks ?? (goesOn ? matching.flatMap(({ blocks }) => blocks) : longest.blocks),
        isStated,
        inDoubt: !proposed && !goesOn && !readAsWork(longest.blocks),
      }
    }
    // Where several topics each have their own "Fix" or "Steps", the topics are the work.
    const topics = sections
      .filter(
        (each) =>
          each.section.parent?.parent === first.section.parent?.parent &&
          namedBy(each.section.title) === namedBy(first.section.title),
      )
      .flatMap(({ section }) => section.parent ?? [])
    if (new Set(topics).size > 1) return { blocks: [...new Set(topics)], isStated, inDoubt: false }
    // "Backend changes" and "Frontend changes" are both the work, whatever the shape of each.
    const peers = sections.filter(
      (each) =>
        each.section.parent === first.section.parent &&
        each.kind === kind &&
        (matching.includes(each) ||
          (kind === 'changes' && lastWord(each.section) === lastWord(first.section)) ||
          kind === 'files'),
    )
    // Beside a list of files, an approach that gives few orders may tell what the program will do.
    const mayDescribe =
      kind === 'approach' &&
      first.shape === 'numbered items' &&
      !mostly(first.blocks, saysToDo) &&
      sections.some((each) => each.kind === 'files')
    // Alone, "Parser changes" leaves open what the sections beside it are.
    const isOnePart =
      kind === 'changes' &&
      !first.shape.endsWith('headings') &&
      peers.length === 1 &&
      namesPart(first.section) &&
      !!first.section.parent?.children.some(
        (other) => other.kind === 'heading' && mayBeWork(other) && kindOf(other) === 'other',
      )
    const areGroups = peers.length > 1 && peers.every(({ shape }) => shape.startsWith('numbered'))
    return {
      blocks: peers.flatMap(({ section, shape, blocks }) =>
        areGroups || (peers.length > 1 && kind !== 'files' && !shapes.includes(shape)) ? section : blocks,
      ),
      isStated,
      inDoubt: mayDescribe || isOnePart,
    }
  }

  const listed = sections.find(
    ({ section, shape }) => (section === root || section === title) && shape === 'numbered items',
  )
  if (listed) return { blocks: listed.blocks, isStated: false, inDoubt: false }
  // What stands between the context and the verification is the work.
  const chapters = headingsIn(title && headingsIn(title).length > 0 ? title : root).filter(
    (block) => block !== title && block !== without,
  )
  const end = chapters.findIndex((block) => block.role === 'verification')
  const between = chapters
    .slice(0, end < 0 ? undefined : end)
    .filter(
      (block) =>
        mayBeWork(block) &&
        kindOf(block) !== 'files' &&
        !goesOverWork(block) &&
        (end >= 0 || isNumbered(block) || kindOf(block) === 'changes'),
    )
  const only = between.length === 1 ? sections.find(({ section }) => section === between[0]) : undefined
  const blocks = only?.blocks ?? (between.length > 1 || recaps.length === 0 ? between : recaps)
  const isClear =
    (between.length > 1 && recaps.length > 0) || readAsWork(blocks) || mostly(blocks, holdsOrders)
  if (countedOff && (blocks.length === 0 || blocks === recaps)) return countedOff
  return blocks.length > 0 ? { blocks, isStated: false, inDoubt: blocks === recaps || !isClear } : undefined
}

/** "Backend" and "Frontend" each have their own work, numbered or not. So have any sections whose runs are all orders. */
function partsAround(runs: { section: Block; blocks: Block[] }[]): Block[] {
  const parent = runs[0]?.section.parent
  const areParts = runs.every(
    ({ section, blocks }) =>
      section.parent === parent && (isPart(section) || (runs.length > 1 && readAsWork(blocks))),
  )
  const numbered = new Set(runs.map(({ section }) => section))
  return parent && areParts ? headingsIn(parent).filter((block) => numbered.has(block) || isPart(block)) : []
}

/** "Parser changes" is one part of the work. "Proposed changes" is all of it. */
function namesPart(section: Block): boolean {
  const words = namedBy(section.title)
  return words.length >= 24 || (kindOf(section) === 'changes' && !namesAllWork(words))
}

function lastWord({ title }: Block): string | undefined {
  return /(?:[a-z]+|..)$/i.exec(namedBy(title))?.[0].toLowerCase()
}

function contentsOf(section: Block, kind: Kind, title: Block | undefined): [Shape, Block[]] {
  const headings = headingsIn(section).filter((block) => block !== title)
  // Among numbered headings, one without a number is a remark.
  const run = headings.filter((block) => isNumbered(block) && block.role !== 'context')
  const areChapters =
    run.slice(0, 2).some((block) => block.role === 'goal' || block.role === 'summary') ||
    headings.some((block, index) => index < 2 && isNumbered(block) && block.role === 'context')
  const isNamed = kind !== 'other'
  const holdsOrder = run.some(
    (block) =>
      block.level <= 2 &&
      (kindOf(block) === 'order' ||
        /^(?:implementation |实施|实现)?(?:steps|步骤)$/i.test(namedBy(block.title))),
  )
  if (run.length > 1 && (isNamed || !(areChapters || holdsOrder)))
    return [
      'numbered headings',
      isNamed
        ? run
        : run.slice(0, run.findLastIndex((block) => !isFraming(block) && !goesOverWork(block)) + 1),
    ]

  const numbered = numberedIn(section)
  const parts = headings.filter(
    (block) => !isFraming(block) && (block.role !== 'verification' || /test|测试/i.test(block.title.text)),
  )
  const holdsWork = parts.some(
    (block) =>
      ['steps', 'changes', 'files'].includes(kindOf(block)) &&
      block.children.some(isEntry) &&
      !namesPart(block) &&
      (kindOf(block) !== kind ||
        (isNamedOutright(block.title) && block.children.some(({ number }) => number))),
  )
  if (numbered.length > 1 && parts.length < 2) return ['numbered items', numbered]
  // Where one list counts on through its sub-headings, they only group it.
  const lists = parts.map(numberedIn).filter((list) => list.length > 0)
  const [firstList, secondList] = lists
  if (isNamed && firstList && Number(secondList?.[0]?.number) === firstList.length + 1)
    return ['numbered items', lists.flat()]
  // "New" and "Modified" only sort the files.
  const sorted = parts.map(listIn)
  if (
    kind === 'files' &&
    parts.length > 0 &&
    !parts.some(namesFile) &&
    sorted.every((list) => list.length > 0 && list.every(namesFile))
  )
    return ['entries', sorted.flat()]
  if (parts.length > 0 && isNamed && !holdsWork) return ['headings', parts]
  if (numbered.length > 0) return ['numbered items', numbered]
  return ['entries', listIn(section)]
}

function numberedIn({ children }: Block): Block[] {
  const items = children.filter(
    (block) => block.kind === 'item' && isEntry(block) && block.number !== undefined,
  )
  return items.length > 0
    ? items
    : children.filter(
        (block) => block.kind === 'row' && block.title.name?.leads && /^\d+$/.test(block.title.name.number),
      )
}

function listIn({ children }: Block): Block[] {
  const items = children.filter((block) => block.kind === 'item' && isEntry(block))
  const rows = children.filter((block) => block.kind === 'row' && !isGroupLabel(block))
  return rows.length > items.length ? rows : items
}

function isGroupLabel({ line }: Block): boolean {
  return /^\| ?\*\*[^|]+\|(?: {0,40}\|)+$/.test(line.text.trim())
}

function namesFile({ title }: Block): boolean {
  return /`|\w[./]\w/.test(title.text)
}
