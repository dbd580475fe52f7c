import { type Block, descendants, isMarked, isTracked, type Role } from './block.ts'
import type { Mentions } from './mentions.ts'
import { namedPhases } from './named-phases.ts'
import { BARE } from './names.ts'
import { type Proposal, proposedWork } from './proposal.ts'
import { listsAgain, proposedBefore, stepsSection } from './steps-list.ts'
import { repeats } from './repeats.ts'
import { areMoves, areRemarks, firstFound, onlySchedule } from './rival-readings.ts'
import { isBesideWork, isNamedOutright, kindOf } from './sections.ts'
import { contentsOf, listOf, otherChecklists, unnamedWork } from './unnamed-phases.ts'

export interface Found {
  mentions: Mentions
  inDoubt: boolean
  /** The sections that spell out what a checklist elsewhere tracks. */
  retold?: Block[]
}

/** The top-level units of work, by the first of these rules that finds any. */
export function findPhases(root: Block, title: Block | undefined): Found {
  let proposal: Proposal | undefined
  const mayHoldWork = (block: Block): boolean =>
    block.kind === 'heading' && (block === title || !isBesideWork(block))
  const sections = [root, ...descendants(root, mayHoldWork).filter(mayHoldWork)]
  const withRole = (...roles: Role[]): Block[] =>
    sections.filter((block) => block !== title && roles.some((role) => block.role === role))
  const added = new Set<Block | undefined>()
  const repeated = new Set<Block>()
  const replaced = new Map<Block | undefined, Block[]>()
  const own = (phases: Mentions): Mentions => phases.filter(([block]) => !added.has(block))
  const once = (blocks: Block[]): Mentions => blocks.map((block) => [block])
  // A list of "Task 1", "Task 2" may be the steps of one section among several, so only headings count here.
  const namedHeadings = (rank: number): Mentions => {
    const phases = namedPhases(root, title, rank)
    return phases.some(([block]) => block?.kind === 'heading') && !areMoves(phases.flat()) ? phases : []
  }

  const markedProgress = (): Block[] =>
    withRole('progress')
      .map(listOf)
      .filter((list) => list.some(isMarked))
      .flat()
  const boxedGoals = (): Block[] =>
    withRole('goal', 'summary')
      .flatMap(listOf)
      .filter((block) => block.box)

  const calledPhases = (): Mentions => {
    const phases = namedPhases(root, title, 0)
    const tasks = (): Block[] => [1, 2].flatMap(namedHeadings).flatMap(([block]) => block ?? [])
    const yields =
      phases.length > 0 &&
      (onlySchedule(phases.flat(), tasks) ||
        areRemarks(phases.flat(), () => proposedWork(root, title)?.blocks[0]))
    return yields ? [] : phases
  }
  const unnamed = (): Block[] => {
    proposal = proposedWork(root, title)
    const isTrackedElsewhere = [...markedProgress(), ...boxedGoals()].some((block) => block.box)
    return unnamedWork(sections, title, proposal?.isStated || !isTrackedElsewhere ? proposal : undefined)
  }
  // A checklist beside the work is more work.
  const withChecklists = (phases: Mentions): Mentions => {
    const others = phases.length > 0 ? otherChecklists(root, title, phases.flat()) : []
    const work = phases.flat()
    const isBoxed = work.some((block) =>
      [block, ...descendants(block)].some(({ box, number }) => box && !number),
    )
    const again = others.find(
      (block) => !isBoxed && (block.role === 'steps' || kindOf(block) === 'order') && repeats(block, work),
    )
    // A to-do list that goes over the work again is how its writer tracks it.
    const isTracker =
      !!again && (again.role !== 'steps' || isNamedOutright(again.title) || kindOf(again) === 'steps')
    const kept = isTracker ? once(contentsOf(again)) : phases
    const more = isTracker ? others.filter((block) => block !== again) : others
    if (isTracker) replaced.set(kept[0]?.[0], work)
    else if (again) repeated.add(again)
    for (const block of more) added.add(block)
    return more.length > 0
      ? [...kept, ...once(more)].toSorted(([a], [b]) => (a?.line.number ?? 0) - (b?.line.number ?? 0))
      : kept
  }

  const rules: (() => Mentions)[] = [
    () => once(closingTodos(root)),
    calledPhases,
    () => once(withRole('phases').flatMap(contentsOf)),
    () => withChecklists(namedHeadings(1)),
    () => withChecklists(namedHeadings(2)),
    () => withChecklists(once(numberedChecklist(sections))),
    () => withChecklists(once(unnamed())),
    () => once(markedProgress()),
    () => once(boxedGoals()),
  ]
  const mentions = firstFound(rules, own)
  const blocks = own(mentions).flat()
  const steps = stepsSection(sections)
  if (steps && listsAgain(steps, blocks))
    return { mentions: withChecklists(once(contentsOf(steps))), inDoubt: false, retold: blocks }
  const isGuessed =
    !!proposal?.inDoubt &&
    proposal.blocks.some((block) => blocks.includes(block) && (block.title.name?.rank ?? BARE) === BARE)
  // A lone "Phase 0" cannot stand for what is proposed beside it.
  const [first] = blocks
  const inside = new Set(first && own(mentions).length === 1 ? [first, ...descendants(first)] : [])
  const isLone =
    inside.size > 0 && !!first?.title.name?.leads && !!proposal?.blocks.some((block) => !inside.has(block))
  return {
    mentions,
    retold: [
      ...blocks.flatMap((block) => replaced.get(block) ?? []),
      ...(steps ? proposedBefore(steps, blocks, root, title) : []),
    ],
    inDoubt:
      ((isGuessed || isLone) && !blocks.some(isTracked)) ||
      mentions.flat().some((block) => repeated.has(block)),
  }
}

/** Cursor once kept its to-dos under a last heading, below a plan that has no boxes. */
function closingTodos(root: Block): Block[] {
  const all = descendants(root)
  const last = all.findLast((block) => block.kind === 'heading')
  if (last?.level !== 3 || last.title.text.toLowerCase() !== 'to-dos') return []
  return all.every((block) => !block.box || block.line.number > last.line.number) ? listOf(last) : []
}

/** Kiro's `- [ ] 1. Title` list, when it is the only one and the other checklists are no longer. */
function numberedChecklist(sections: Block[]): Block[] {
  const lists = sections.map((section) =>
    section.children.filter((block) => block.kind === 'item' && block.box),
  )
  const isNumbered = (list: Block[]): boolean =>
    list.length > 2 && list.every((block) => /^\d+\.\s/.test(block.title.text))
  const [list, another] = lists.filter(isNumbered)
  if (!list || another || list[0]?.parent?.title.name?.leads) return []
  return lists.every((other) => other.length <= list.length) ? list : []
}
