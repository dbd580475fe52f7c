import { attached } from './attached.ts'
import type { Place, Plan, Work } from './plan.ts'
import { atOnce, SLICE, type Sliced } from './sliced.ts'

/** A phase or step with its place in the plan. */
export interface Node {
  work: Work
  place: Place
  key: string
  parent: Node | undefined
  parts: Node[]
}

/** Each phase, followed by its steps. `flatMap`, or a list that grows, would stall dsh on a long plan. */
export function allWork<Phase extends { steps: readonly unknown[] }>(
  phases: readonly Phase[],
): (Phase | Phase['steps'][number])[] {
  const work: (Phase | Phase['steps'][number])[] = []
  work.length = phases.reduce((count, { steps }) => count + 1 + steps.length, 0)
  let at = 0
  for (const phase of phases) {
    work[at++] = phase
    for (const step of phase.steps) work[at++] = step
  }
  return work
}

const NO_PARTS: Node[] = []

const trees = attached<Plan, Node[]>()

/** Every phase and step, in the file's order. The nodes are shared, so never change them. */
export function nodesOf(plan: Plan): Node[] {
  return trees.get(plan) ?? atOnce(growing(plan))
}

export function* growing(plan: Plan): Sliced<Node[]> {
  const nodes = yield* newNodes(plan)
  trees.set(plan, nodes)
  return nodes
}

export function* newNodes(plan: Plan): Sliced<Node[]> {
  const nodes: Node[] = []
  const uses = new Map<string, number>()
  const add = (work: Work, place: Place, parent: Node | undefined): Node => {
    // Numbers are left out, so that renumbering after an insertion keeps the key.
    const base = work.id ?? work.key ?? shortHash(`${parent?.key ?? ''}\n${unnumbered(work.title)}`)
    let key = base
    while (uses.has(key)) {
      uses.set(base, (uses.get(base) ?? 1) + 1)
      key = `${base}~${uses.get(base)}`
    }
    uses.set(key, 1)
    const node = { work, place, key, parent, parts: NO_PARTS }
    if (parent?.parts === NO_PARTS) parent.parts = []
    parent?.parts.push(node)
    nodes.push(node)
    return node
  }
  for (const [phase, work] of plan.phases.entries()) {
    const path = [add(work, { phase }, undefined)]
    if (nodes.length % SLICE === 0) yield
    for (const [step, part] of work.steps.entries()) {
      path.length = Math.min(path.length, part.depth + 1)
      path.push(add(part, { phase, step }, path.at(-1)))
      if (nodes.length % SLICE === 0) yield
    }
  }
  return nodes
}

export function unnumbered(title: string): string {
  return title.replace(/^\p{L}{0,12} ?\d{1,4} ?[:：.)—–-] ?(?=\D)/u, '').toLowerCase()
}

/** FNV-1a. It only has to tell a plan's own lines apart, and must work in a browser without waiting. */
export function shortHash(text: string): string {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  // In two halves, since a number over 31 bits is converted ten times slower.
  const [high, low] = [Math.floor((hash >>> 0) / 36 ** 4), (hash >>> 0) % 36 ** 4]
  return `s${high.toString(36).padStart(3, '0')}${low.toString(36).padStart(4, '0')}`
}
