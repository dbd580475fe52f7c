import type { Work } from '../plan.ts'
import { EXPECTED } from '../vocabulary.ts'
import type { Block } from './block.ts'
import { newCommand, withBareCommandMarked } from './commands.ts'
import { restOfParagraph, textOf } from './details.ts'
import { commandsInFence, commandsInProse, type Found, isByHand } from './found-commands.ts'
import { MAX_LINE_LENGTH } from './lines.ts'
import { type Reading, readingOfDetail, readingOfLabel, readingUnder } from './readings.ts'
import { isBesideWork } from './sections.ts'
import { type Unit, unitsOf } from './units.ts'
import { anyOf } from './words.ts'

type Owner = Pick<Work, 'commands' | 'manual'> & { title?: string; isRetold?: boolean }

const LABEL = /^[*_]{0,3}([^*_:：`]{1,40})(?:[*_]{0,3} ?[:：][*_]{0,3}|[*_]{2,3}$)\s*/
const EXPECTED_LABEL = new RegExp(`^[*_]{0,3}${anyOf(EXPECTED)}[*_]{0,3} ?[:：]?[*_]{0,3}\\s*`, 'iu')
const SHELL_FENCE = /[`~]\s?(?:|bash|sh|shell|zsh|console|powershell|pwsh)$/i
const MAX_WRAPPED = 8

/** Where the walk stands: whose verification this would be, and how it is read. */
interface Scope {
  owner: Owner
  reading: Reading
}

/** Gives each phase and step the verification written under it, and returns what belongs to the plan as a whole. */
export function readVerification(
  root: Block,
  title: Block | undefined,
  phases: Unit[],
  retold: Block[],
): Owner & { read: Set<Block> } {
  const read = new Set<Block>()
  const plan: Owner = { commands: [], manual: [] }
  const works = new Map<Block | undefined, Owner>(unitsOf(phases).map(({ block, work }) => [block, work]))
  // What proves a section that the steps retell proves the plan.
  for (const block of retold)
    if (!works.has(block)) works.set(block, { ...plan, title: block.title.text, isRetold: true })
  // Where the to-dos are in the front matter, the body's numbered sections spell them out.
  const isTodoDetail = ({ title: { name } }: Block): boolean => works.has(undefined) && !!name?.leads
  const known = new Map<Owner, Set<string>>()

  const add = ({ owner, reading }: Scope, { commands, left }: Found, line: number): void => {
    const texts = known.get(owner) ?? new Set(owner.commands.map(({ text }) => text))
    known.set(owner, texts)
    for (const text of reading === 'manual' || reading === 'skipped' ? [] : commands) {
      if (!texts.has(text)) owner.commands.push(newCommand(text, line, 'verification'))
      texts.add(text)
    }
    if (reading === 'manual' || reading === 'listed')
      for (const text of left) owner.manual.push({ text, line })
  }

  /** Returns how many of the following blocks were part of it. */
  const readFence = (siblings: Block[], index: number, scope: Scope): number => {
    let end = index
    while (siblings[end + 1]?.line.example === 'fence' && !siblings[end]?.line.closesFence) end++
    const expected = expectedAt(siblings[end + 1])
    const { number = 0, text = '' } = siblings[index]?.line ?? {}
    if ((scope.reading || (expected && scope.owner !== plan)) && SHELL_FENCE.test(text.trimEnd())) {
      const found = commandsInFence(textOf(siblings.slice(index + 1, end)), expected)
      if (scope.reading === 'manual') found.left.push(...found.commands.map((command) => `\`${command}\``))
      add(scope, found, number)
    }
    return end - index
  }

  /** Reads a line, or a list item with what is nested in it. Returns how many following blocks were part of it. */
  const readLine = (
    block: Block,
    following: Block[],
    { owner, reading }: Scope,
    label: Label | undefined,
  ): number => {
    const isText = block.kind === 'text'
    const wrapped =
      reading && block.kind !== 'row' && !label?.standsAlone
        ? wrappedIn(block, isText ? following : block.children)
        : []
    const below = isText ? [] : block.children.slice(wrapped.length)
    const content = contentOf(block)
    if (
      reading &&
      !label?.standsAlone &&
      !(isText && content.startsWith('|')) &&
      !EXPECTED_LABEL.test(content)
    ) {
      const text = [
        label?.reading && label.reading !== 'manual' ? label.rest : content,
        ...wrapped.map(contentOf),
      ].join(' ')
      const found = commandsInProse(
        reading === 'listed' ? withBareCommandMarked(text) : text,
        expectedAt(below[0]) || expectedAt(following[isText ? wrapped.length : 0]),
      )
      if (reading === 'manual') found.left = [text]
      // A step is not also an item to try by hand, and a line that leads up to a list is not one either.
      if (works.has(block) || (/[:：]\**$/.test(text.slice(-4)) && !text.includes('`'))) found.left = []
      read.add(block)
      // No box goes unlisted.
      add(
        { owner, reading: block.box && reading === 'commands' ? 'listed' : reading },
        found,
        block.line.number,
      )
    }
    visit(below, { owner, reading: reading && isByHand(content) ? 'manual' : reading })
    return isText ? wrapped.length : 0
  }

  const visit = (siblings: Block[], outer: Scope): void => {
    // A label on a line of its own holds for what is below it, and so does an item called "Step 2".
    let scope = outer
    for (let index = 0; index < siblings.length; index++) {
      const block = siblings[index]
      const work = works.get(block)
      const isLooseCheck = !!scope.owner.isRetold && block?.fields[0]?.name === 'check'
      if (
        !block ||
        (!isLooseCheck && isReadElsewhere(block, scope.owner === plan ? scope.reading : undefined))
      )
        continue
      // A step that has a `Check` says there how it is proved.
      if (isCriterion(block) && scope.owner.commands[0]?.origin === 'check') continue
      if (block.kind === 'heading') {
        const reading =
          block === title ? undefined : readingUnder(block, outer.reading, !!work || isTodoDetail(block))
        if (work && reading)
          add(
            { owner: work, reading: reading === 'commands' ? reading : 'skipped' },
            commandsInProse(block.title.text.slice(0, MAX_LINE_LENGTH)),
            block.line.number,
          )
        // Tasks may follow "Constraints" a level down, with no heading of their own above them.
        if (
          work ||
          reading ||
          block === title ||
          !isBesideWork(block) ||
          block.children.some((inner) => works.has(inner))
        )
          visit(block.children, { owner: work ?? outer.owner, reading })
      } else if (block.line.example) index += readFence(siblings, index, scope)
      else {
        const isNamed = !!work && !!block.title.name?.leads
        if (work)
          scope = isNamed
            ? { owner: work, reading: readingUnder(block, outer.reading, true) }
            : { ...scope, owner: outer.owner }
        if (block.children.length === 0 && work && !scope.reading && !block.line.text.includes('`')) continue
        const owner = work ?? scope.owner
        const label = labelOf(block, owner !== plan, scope.reading)
        if (label && block.kind === 'text' && !EXPECTED_LABEL.test(contentOf(block)))
          scope = { owner, reading: (label.standsAlone ? label.reading : undefined) ?? outer.reading }
        const isBarred = scope.reading === 'manual' || scope.reading === 'skipped'
        const reading =
          (isBarred ? undefined : isLooseCheck ? 'listed' : label?.reading) ??
          scope.reading ??
          (work ? readingUnder(block, undefined, true) : readingInside(owner, block))
        index += readLine(
          block,
          siblings.slice(index + 1, index + 1 + MAX_WRAPPED),
          { owner, reading },
          label,
        )
      }
    }
  }
  visit(root.children, { owner: plan, reading: undefined })
  return { ...plan, read }
}

/** Fields belong to a step. Under the plan's own verification, `Check:` is a label like any other. */
function isReadElsewhere({ kind, line, fields }: Block, closing: Reading): boolean {
  const free = ['goal', 'record', 'doneWhen', ...(closing ? ['check'] : [])]
  return line.example === 'quote' || (kind !== 'row' && fields.some(({ name }) => !free.includes(name)))
}

function readingInside({ title }: Owner, block: Block): Reading {
  return title === undefined || block.kind === 'row' || !block.line.text.includes('`')
    ? undefined
    : readingOfDetail(contentOf(block), title, isCriterion(block))
}

function isCriterion({ kind, fields }: Block): boolean {
  return kind !== 'row' && fields.some(({ name }) => name === 'doneWhen')
}

interface Label {
  reading: Reading
  /** What follows it on its line. */
  rest: string
  standsAlone: boolean
}

function labelOf(block: Block, inWork: boolean, around: Reading): Label | undefined {
  const content = contentOf(block)
  const [written, words] = ((around || inWork || block.kind === 'text') && LABEL.exec(content)) || []
  if (!written || !words) return undefined
  // A step's criteria are listed as such already.
  const reading = inWork && isCriterion(block) ? undefined : readingOfLabel(words, inWork)
  return {
    // Outside verification, "Manual:" may be about anything.
    reading: reading === 'manual' && !around ? undefined : reading,
    rest: content.slice(written.length),
    standsAlone: written === content,
  }
}

/** The lines onto which a block's sentence runs. A label starts a new one. */
function wrappedIn(block: Block, candidates: Block[]): Block[] {
  const lines = restOfParagraph(block, candidates.slice(0, MAX_WRAPPED))
  const end = lines.findIndex((line) => LABEL.test(contentOf(line)))
  return end < 0 ? lines : lines.slice(0, end)
}

function contentOf({ kind, line, from }: Block): string {
  return line.text
    .slice(kind === 'row' ? 0 : from - line.offset)
    .slice(0, MAX_LINE_LENGTH)
    .trim()
}

function expectedAt(block: Block | undefined): string {
  const content = block && !block.line.example && block.kind !== 'heading' ? contentOf(block) : ''
  const label = EXPECTED_LABEL.exec(content)?.[0]
  return label ? content.slice(label.length) : ''
}
