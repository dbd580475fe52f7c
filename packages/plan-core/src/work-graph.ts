import type { Place, Plan, Warning, Work } from './plan.ts'
import { resolverFor } from './references.ts'
import { atOnce } from './sliced.ts'
import { isOpen } from './status.ts'
import { newNodes, type Node, nodesOf } from './tree.ts'

/** A step with no steps under it, or a phase without steps. */
export interface GraphStep extends Omit<Work, 'dependsOn'> {
  /** The stated id, else a short one derived from its titles. Ticks and insertions leave it alone. */
  key: string
  place: Place
  /** The keys it waits for directly. What those wait for is not repeated, so waiting is transitive. */
  dependsOn: string[]
  /** Of a whole task, the steps that are no part of it. */
  leftOut?: Place[]
}

export interface GraphProblem extends Warning {
  kind: 'unknown' | 'duplicate' | 'circular' | 'too-many' | 'untracked'
}

export interface WorkGraph {
  items: GraphStep[]
  problems: GraphProblem[]
}

/** Many ticked steps after many open ones would otherwise each repeat all those edges. */
const MAX_EDGES_OF_FINISHED = 64

/** Ranges such as "Tasks 1-9000" on every step add up to more than can be looked at. */
const MAX_STATED_EDGES = 250_000

/** With `wholeTasks`, a task whose parts are called "Step 1", "Step 2" is one item: those are the moves of one sitting. */
export function workGraph(plan: Plan, { wholeTasks = false }: { wholeTasks?: boolean } = {}): WorkGraph {
  const nodes = wholeTasks ? atOnce(newNodes(plan)) : nodesOf(plan)
  if (wholeTasks) nodes.filter(isOneSitting).forEach(absorbParts)
  let resolve: ReturnType<typeof resolverFor> | undefined
  const problems = duplicateIds(nodes)
  const items: GraphStep[] = []
  const finished = new Set(nodes.filter((node) => !isOpen(statusOf(node))).map((node) => node.key))

  const lastKeys = new Map<Node, string[]>()

  let edges = 0
  const stated = (node: Node, outer: string[]): string[] | undefined => {
    const { dependsOn, line } = node.work
    if (!dependsOn || edges > MAX_STATED_EDGES) return undefined
    const keys = [...outer]
    for (const reference of dependsOn) {
      const found = (resolve ??= resolverFor(nodes))(reference, node)
      const message = `${label(node.work)} depends on "${reference}", which is not in the plan.`
      if (!found)
        problems.push({
          kind: 'unknown',
          line,
          message,
          zh: `${label(node.work)} 依赖“${reference}”，但计划中没有它。`,
        })
      for (const other of found ?? [])
        for (const key of lastKeys.get(other) ?? leavesOf(other)) keys.push(key)
      if (edges + keys.length > MAX_STATED_EDGES) break
    }
    edges += keys.length
    if (edges <= MAX_STATED_EDGES) return keys
    const message =
      'The plan states over 250,000 dependencies, so those from here on are not read. A step without "Depends on" waits for all before it.'
    problems.push({
      kind: 'too-many',
      line,
      message,
      zh: '计划声明的依赖超过 250,000 条，此后的不再读取。没有写“依赖”的步骤会等待它之前的所有步骤。',
    })
    return undefined
  }

  /** Adds the items under these siblings, and returns the keys that later work has to wait for. */
  const walk = (siblings: Node[], before: string[], outer: string[]): string[] => {
    const ends = new Set(before)
    let shared: string[] | undefined
    for (const node of siblings) {
      // What the phase is said to wait for, its steps wait for too.
      const own = stated(node, outer)
      if (!node.work.parallel) shared = undefined
      // Finished work holds nothing back, so it cannot stand in for open work before it.
      const standsIn = node.parts.length > 0 || !finished.has(node.key)
      const isFirst = own !== undefined || shared === undefined
      const waitsForAll = standsIn || ends.size <= MAX_EDGES_OF_FINISHED
      const waits = own
        ? [...new Set(own)]
        : (shared ?? (waitsForAll ? [...ends] : items.slice(-1).map(({ key }) => key)))
      if (!own && waitsForAll) shared = waits
      const last = node.parts.length > 0 ? walk(node.parts, waits, own ? waits : outer) : [node.key]
      if (node.parts.length === 0) items.push(itemOf(node, waits))
      lastKeys.set(node, last)
      if (isFirst) for (const key of waits) if (standsIn || finished.has(key)) ends.delete(key)
      for (const key of last) ends.add(key)
    }
    return [...ends]
  }
  walk(
    nodes.filter((node) => !node.parent),
    [],
    [],
  )
  return { items, problems: [...problems, ...cycles(items)].toSorted((a, b) => a.line - b.line) }
}

/** How many items the graph of whole tasks has, for far less than making it costs. */
export function countWholeTasks(plan: Plan): number {
  const isItem = (node: Node): boolean => node.parts.length === 0 || isOneSitting(node)
  const count = (nodes: Node[]): number =>
    nodes.reduce((sum, node) => sum + (isItem(node) ? 1 : count(node.parts)), 0)
  return count(nodesOf(plan).filter((node) => !node.parent))
}

/** The plan's warnings, its untracked boxes and its graph's problems, by line. */
export function lintPlan(plan: Plan): Warning[] {
  const warned = new Set(plan.warnings.map(({ line }) => line))
  const untracked = plan.untracked
    .filter(({ line, aside }) => !aside && !warned.has(line))
    .map(({ line }): GraphProblem => ({
      kind: 'untracked',
      line,
      message: 'This box is in no phase, so it is not tracked. Move it into one, or to a backlog.',
      zh: '这个复选框不属于任何阶段，因此不会被跟踪。请把它移入某个阶段或待办清单。',
    }))
  return [...plan.warnings, ...untracked, ...workGraph(plan).problems].toSorted((a, b) => a.line - b.line)
}

function isOneSitting({ work, parts }: Node): boolean {
  const isMove = ({ work: part, parts: inner }: Node): boolean =>
    /^step \d/i.test(part.title) && inner.length === 0 && part.dependsOn === undefined
  return parts.length > 1 && /^task \d/i.test(work.title) && parts.every(isMove)
}

/** Committing is left out: that is for whoever sees all the work. */
function absorbParts(node: Node): void {
  const moves = node.parts.filter(({ work }) => !/^step \d+\W*commit\b/i.test(work.title))
  const details = [node.work.details, ...moves.flatMap(({ work }) => [work.title, work.details])]
  const leftOut = node.parts
    .filter((part) => !moves.includes(part) && isOpen(part.work.status))
    .map(({ place }) => place)
  node.work = Object.assign({ leftOut }, node.work, { details: details.filter(Boolean).join('\n\n') })
  node.parts = []
}

function statusOf(node: Node): Work['status'] {
  const skipped = node.parent && isOpen(node.work.status) && statusOf(node.parent) === 'skipped'
  return skipped ? 'skipped' : node.work.status
}

/** A step works on the files of the phase or step around it unless it names its own. */
function itemOf(node: Node, dependsOn: string[]): GraphStep {
  const filesOf = ({ work, parent }: Node): string[] =>
    work.files.length === 0 && parent ? filesOf(parent) : work.files
  const { steps: _steps, depth: _depth, ...work } = node.work as Work & { steps?: unknown; depth?: unknown }
  return {
    ...work,
    status: statusOf(node),
    files: filesOf(node),
    key: node.key,
    place: node.place,
    dependsOn,
  }
}

function leavesOf(node: Node): string[] {
  return node.parts.length > 0 ? node.parts.flatMap(leavesOf) : [node.key]
}

function label(work: Pick<Work, 'id' | 'title'>): string {
  return `"${work.id ?? work.title.slice(0, 60)}"`
}

function duplicateIds(nodes: Node[]): GraphProblem[] {
  const first = new Map<string, number>()
  return nodes.flatMap(({ work: { id, line } }): GraphProblem[] => {
    if (id === undefined) return []
    if (first.has(id))
      return [
        {
          kind: 'duplicate',
          line,
          message: `The id "${id}" is already used on line ${first.get(id)}.`,
          zh: `编号“${id}”已在第 ${first.get(id)} 行使用。`,
        },
      ]
    first.set(id, line)
    return []
  })
}

/** Every circle has an edge that points forward in the file, so the search starts only from those. */
function cycles(items: GraphStep[]): GraphProblem[] {
  const index = new Map(items.map((item, at) => [item.key, at]))
  const lists = new Set<string[]>()
  const pointsForward = (item: GraphStep, at: number): boolean =>
    !lists.has(item.dependsOn) &&
    !!lists.add(item.dependsOn) &&
    item.dependsOn.some((key) => (index.get(key) ?? 0) >= at)
  const state = new Map<GraphStep, 'on path' | 'searched'>()
  const problems: GraphProblem[] = []

  for (const start of items.filter(pointsForward)) {
    if (state.has(start)) continue
    const path = [{ item: start, next: 0 }]
    state.set(start, 'on path')
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const item = items[index.get(top.item.dependsOn[top.next++] ?? '') ?? -1]
      if (!item) {
        state.set(top.item, 'searched')
        path.pop()
      } else if (!state.has(item)) {
        state.set(item, 'on path')
        path.push({ item, next: 0 })
      } else if (state.get(item) === 'on path' && problems.length < 20) {
        const circle = path
          .slice(path.findIndex((visit) => visit.item === item))
          .map((visit) => label(visit.item))
        const shown = circle.length > 8 ? [...circle.slice(0, 7), '…'] : circle
        const message = `Circular dependency: ${[...shown, label(item)].join(' waits for ')}.`
        problems.push({
          kind: 'circular',
          line: item.line,
          message,
          zh: `循环依赖：${[...shown, label(item)].join(' 等待 ')}。`,
        })
      }
    }
  }
  return problems
}
