import { BARE, type Name, nameOf } from './read/names.ts'
import type { Node } from './tree.ts'

const RANGE = /^(\D{0,12})(\d+)\s?[–~-]\s?\D{0,12}(\d+)$/

/** Returns a function that finds what a `Depends on` entry names: an id, a title, "Phase 2", "Step 3" or a range. */
export function resolverFor(nodes: Node[]): (reference: string, from: Node) => Node[] | undefined {
  const known = new Map<string, Node>()
  const learn = (label: string, node: Node): unknown => known.has(label) || known.set(label, node)
  const numbered = (rank: number, number: string, parent?: Node): string =>
    `${parent?.key}\n${rank}\n${number}`
  for (const node of nodes) learn(node.key, node)
  for (const node of nodes) learn(node.key.toLowerCase(), node)
  for (const node of nodes) {
    const name = nameOf(node.work.title)
    learn(node.work.title.toLowerCase(), node)
    if (!name?.leads) continue
    learn(numbered(name.rank, name.number, node.parent), node)
    learn(numbered(name.rank, name.number), node)
    if (name.rest) learn(name.rest.toLowerCase(), node)
  }
  const phases = nodes.filter((node) => !node.parent)
  const order = new Map(nodes.map((node, index) => [node, index]))

  /** The nearest of that name, else the one at that position. From "Task 5", a bare "3" is Task 3. */
  const byNumber = ({ rank, number }: Name, from: Node): Node | undefined => {
    const kind = rank === BARE ? (nameOf(from.work.title)?.rank ?? BARE) : rank
    const siblings = kind === 0 || !from.parent ? phases : from.parent.parts
    return (
      known.get(numbered(kind, number, from.parent)) ??
      known.get(numbered(kind, number)) ??
      known.get(number) ??
      (/^\d+$/.test(number) ? siblings[Number(number) - 1] : known.get(numbered(BARE, number)))
    )
  }
  const one = (reference: string, from: Node): Node | undefined => {
    const found = known.get(reference) ?? known.get(reference.toLowerCase())
    const name = found ? undefined : nameOf(reference.replace(/^([a-z]+)s\b/i, '$1'))
    return name?.leads ? byNumber(name, from) : found
  }

  return (reference, from) => {
    const range = known.has(reference) ? null : RANGE.exec(reference)
    const [first, last] = range
      ? [one(`${range[1]}${range[2]}`, from), one(`${range[1]}${range[3]}`, from)]
      : []
    if (first && last) {
      const ends = [order.get(first) ?? 0, order.get(last) ?? 0]
      const between = nodes.slice(Math.min(...ends), Math.max(...ends) + 1)
      return between.filter((node) => !node.parent === !first.parent)
    }
    const found = one(reference, from)
    return found && [found]
  }
}
