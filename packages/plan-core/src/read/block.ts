import type { FIELDS, SECTIONS } from '../vocabulary.ts'
import type { Line } from './lines.ts'
import { type Mark, valueMark } from './marks.ts'
import type { Title } from './titles.ts'

export type Role = keyof typeof SECTIONS

export interface Field {
  name: keyof typeof FIELDS
  value: string
  offset: number
}

/** One line of the file, under the heading or list item that holds it. */
export interface Block {
  kind: 'heading' | 'item' | 'row' | 'text'
  line: Line
  /** A heading's level. */
  level: number
  /** Where the words start and end in the file. */
  from: number
  to: number
  title: Title
  /** What a heading says its section holds. */
  role?: Role | undefined
  box?: Mark | undefined
  /** The number of an item in an ordered list. */
  number?: string | undefined
  /** A `Label: value` line has one; a table row has one for each known column. */
  fields: Field[]
  /** A row's other cells. */
  cells?: string[]
  parent?: Block
  children: Block[]
}

/** Everything under a block, in the file's order. `enter` says which blocks to look into. */
export function descendants(block: Block, enter: (block: Block) => boolean = () => true): Block[] {
  const found: Block[] = []
  const visit = (child: Block): void => {
    found.push(child)
    if (child.children.length > 0 && enter(child)) child.children.forEach(visit)
  }
  block.children.forEach(visit)
  return found
}

/** Every block that one of these is in. */
export function holdersOf(blocks: Block[]): Set<Block> {
  const holders = new Set<Block>()
  for (const block of blocks) for (let outer = block.parent; outer; outer = outer.parent) holders.add(outer)
  return holders
}

export function holdsBox(block: Block): boolean {
  return !!block.box || descendants(block).some((inner) => inner.box)
}

/** Whether it has a number, in its list or at the head of its title. */
export function isCounted({ number, title }: Block): boolean {
  return !!number || !!title.name?.leads
}

/** What a block's own status line or cell says. */
export function statusFields(block: Block): Mark[] {
  return block.fields
    .filter(({ name }) => name === 'status')
    .map(({ value, offset }) => valueMark(value, offset))
}

/** Whether a block has a box, a mark in its title, or a status that is understood. */
export function isMarked(block: Block): boolean {
  return (
    !!block.box ||
    block.title.marks.length > 0 ||
    statusFields(block).some((mark) => mark.status !== 'unknown')
  )
}

/** A heading, row or list item that could stand for work, as a `Label: value` line cannot. */
export function isEntry(block: Block): boolean {
  return block.kind === 'row' || (block.kind !== 'text' && block.fields.length === 0)
}

/** Whether a block, or anything under it, says how far it is. */
export function isTracked(block: Block): boolean {
  return isMarked(block) || block.children.some(isTrackedInside)
}

/** Emoji on bullets decorate too often to make the section around them tracked. */
function isTrackedInside(block: Block): boolean {
  const isBullet = block.kind === 'item' && isEntry(block)
  return (isBullet ? !!block.box : isMarked(block)) || block.children.some(isTrackedInside)
}

export function hasStatusColumn(block: Block): boolean {
  return block.kind === 'row' && block.fields.some(({ name }) => name === 'status')
}
