import type { Warning } from '../plan.ts'

/** How much of a line is searched for commands and files. */
export const MAX_LINE_LENGTH = 2000

export interface Line {
  number: number
  /** Where it starts in the file. */
  offset: number
  /** Comments and colour codes are blanked out rather than cut, so that columns still match the file. */
  text: string
  indent: number
  /** Fenced or quoted: shown, never counted. The lines of a fence all have its opener's indent. */
  example?: 'fence' | 'quote'
  closesFence?: boolean
}

interface Scan {
  lines: Line[]
  frontMatter: Line[]
  fences: OpenFence[]
  warnings: Warning[]
}

interface OpenFence {
  opener: Line
  mark: string
  depth: number
  nests: boolean
  /** The index of the line that closes the inner block in which we are. */
  innerEnd?: number
  /** With the closing line. */
  inside: Line[]
}

/** A fenced block. Lines count from 1. */
export interface Fence {
  open: number
  /** Absent if it never closes. */
  close: number | undefined
  info: string
  /** Without the opener's indent. */
  body: string
}

const FENCE = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(`{3,}(?=[^`]*$)|~{3,}(?=[^~]*$))/
const LOOK_AHEAD = 300
const ESCAPE = '\u001B'
const COLOUR = new RegExp(`${ESCAPE}\\[[\\d;]{0,40}m`, 'g')
const CODE_OR_COMMENT = /(?<!`)(`{1,9})(?!`).{1,500}?(?<!`)\1(?!`)|<!--/g

/** Splits a file into lines, and sets apart what is only an example. */
export function scanLines(source: string): Scan {
  const all = splitLines(source)
  const frontMatter = all.slice(0, frontMatterLength(all))
  const lines = all.slice(frontMatter.length)
  let fence: OpenFence | undefined
  let comment: Line | undefined
  const warnings: Warning[] = []
  const fences: OpenFence[] = []

  for (const [index, line] of lines.entries()) {
    if (fence) {
      if (reopens(fence, line)) warnings.push(neverCloses(fence.opener, 'code fence'))
      if (index > (fence.innerEnd ?? -1)) {
        fence.innerEnd = innerEnd(fence, lines, index)
        if (fence.innerEnd === undefined) fence.depth += depthChange(fence, lines, index)
      }
      line.example = 'fence'
      line.indent = fence.opener.indent
      line.closesFence = fence.depth === 0
      fence.inside.push(line)
      if (line.closesFence) fence = undefined
      continue
    }
    if (line.text.includes(ESCAPE)) blankColours(line)
    const opened = comment ? null : FENCE.exec(line.text)
    if (opened?.[1]) {
      line.indent = columns(line.text.slice(0, line.text.indexOf(opened[1])))
      line.example = 'fence'
      fence = {
        opener: line,
        mark: opened[1],
        depth: 1,
        inside: [],
        nests: /[`~]\s?(?:markdown|md|plan)$/i.test(line.text.trimEnd()),
      }
      fences.push(fence)
      continue
    }
    if (comment || line.text.includes('<!--')) comment = blankComments(line, comment)
    if (line.text.trimStart().startsWith('>')) line.example = 'quote'
  }

  if (fence) warnings.push(neverCloses(fence.opener, 'code fence'))
  if (comment) warnings.push(neverCloses(comment, 'comment'))
  return {
    lines,
    frontMatter,
    fences,
    warnings: warnings.filter(({ line }, index) => line !== warnings[index - 1]?.line),
  }
}

/** The outermost fences of a text. Those inside a `markdown` or `plan` fence are followed, even if they are as long. */
export function fencesOf(text: string): Fence[] {
  return scanLines(text).fences.map(({ opener, mark, inside }) => {
    const close = inside.at(-1)?.closesFence ? inside.at(-1)?.number : undefined
    const indent = new RegExp(`^[ \\t]{0,${opener.indent}}`)
    return {
      open: opener.number,
      close,
      info: opener.text.slice(opener.text.indexOf(mark) + mark.length).trim(),
      body: inside
        .slice(0, close ? -1 : undefined)
        .map((line) => line.text.replace(indent, ''))
        .join('\n'),
    }
  })
}

function neverCloses({ number }: Line, what: 'code fence' | 'comment'): Warning {
  return {
    line: number,
    message: `This ${what} never closes, so the work below it is not counted.`,
    zh: `这个${what === 'comment' ? '注释' : '代码块'}没有闭合，其后的工作不会被计入。`,
  }
}

/** The start of another code sample, whose end would otherwise pass for this one's. */
function reopens({ mark, nests, opener }: OpenFence, line: Line): boolean {
  const text = line.text.trim()
  return (
    !nests && line.indent <= opener.indent && text.startsWith(mark) && /^\w+$/.test(text.slice(mark.length))
  )
}

function splitLines(source: string): Line[] {
  let offset = source.startsWith('\uFEFF') ? 1 : 0
  return source
    .slice(offset)
    .split(/\r\n|\r|\n/)
    .map((text, index) => {
      // Pasted text brings no-break spaces.
      const line = { number: index + 1, offset, text: text.replaceAll('\u00A0', ' '), indent: indentOf(text) }
      offset += text.length
      offset += source.startsWith('\r\n', offset) ? 2 : 1
      return line
    })
}

function frontMatterLength(lines: Line[]): number {
  const first = lines.findIndex((line) => line.text.trim() !== '')
  if (lines[first]?.text.trim() !== '---') return 0
  const last = lines.findIndex((line, index) => index > first && line.text.trimEnd() === '---')
  const inside = lines.slice(first + 1, Math.max(last, 0)).filter((line) => line.text.trim() !== '')
  // A plan may also open with a horizontal rule.
  const isYaml = /^[\w"'-]+:/.test(inside.find((line) => !line.text.startsWith('#'))?.text ?? '')
  return isYaml && !inside.some((line) => /^(?:##+ |[-*+] \[.\])/.test(line.text)) ? last + 1 : 0
}

/** Where a block inside a Markdown sample ends, if its marks or its indent tell it from the sample's own fence. */
function innerEnd({ mark, nests, opener }: OpenFence, lines: Line[], index: number): number | undefined {
  const text = lines[index]?.text ?? ''
  const marks = nests ? FENCE.exec(text)?.[1] : undefined
  if (!marks) return undefined
  const column = columns(text.slice(0, text.indexOf(marks)))
  const isLonger = marks.length > mark.length && !text.trimEnd().endsWith(marks)
  if (marks[0] === mark[0] && !isLonger && column <= opener.indent) return undefined
  const below = lines.slice(index + 1, index + LOOK_AHEAD)
  const end = below.find((line) => line.text.trimStart().startsWith(marks))
  return end?.text.trim() === marks && end.indent === column ? index + 1 + below.indexOf(end) : undefined
}

/** People nest fences of one length in a Markdown sample. An inner one names a language, or has text right below it. */
function depthChange(fence: OpenFence, lines: Line[], index: number): number {
  const marksAt = (at: number): string | undefined => {
    const text = lines[at]?.text.trim()
    return text?.startsWith(fence.mark) && (lines[at]?.indent ?? 0) < fence.opener.indent + 4
      ? text
      : undefined
  }
  const isBare = (text: string): boolean => /^(?:`+|~+)$/.test(text)
  const text = marksAt(index)
  if (text === undefined) return 0
  if (!isBare(text)) return fence.nests && FENCE.test(text) ? 1 : 0
  const [above = '', below = ''] = [index - 1, index + 1].map((at) => lines[at]?.text.trim())
  if (!fence.nests || fence.depth > 1 || below === '') return -1

  // The sample's own end leaves the bare fences after it in pairs.
  let following = 0
  for (let at = index + 1; at < Math.min(lines.length, index + LOOK_AHEAD); at++) {
    const marks = marksAt(at)
    if (marks !== undefined && !isBare(marks)) break
    if (marks !== undefined) following++
  }
  const leadsIn = above === '' || /[:：]\**$/.test(above.slice(-4))
  return following > 0 && (leadsIn || following % 2 === 1) ? 1 : -1
}

/** Text copied from a terminal brings them. They take up no room there, so they are no indent. */
function blankColours(line: Line): void {
  line.indent = indentOf(line.text.replaceAll(COLOUR, ''))
  line.text = line.text.replaceAll(COLOUR, (code) => ' '.repeat(code.length))
}

/** Returns the line on which a comment that is still open began. */
function blankComments(line: Line, open: Line | undefined): Line | undefined {
  const { text } = line
  let visible = ''
  while (visible.length < text.length) {
    if (open) {
      const end = text.indexOf('-->', visible.length)
      visible += ' '.repeat((end < 0 ? text.length : end + 3) - visible.length)
      if (end >= 0) open = undefined
      continue
    }
    CODE_OR_COMMENT.lastIndex = visible.length
    const found = CODE_OR_COMMENT.exec(text)
    if (found?.[0] === '<!--') open = line
    visible += text.slice(visible.length, found ? found.index + (open ? 0 : found[0].length) : text.length)
  }
  line.text = visible
  return open
}

function indentOf(text: string): number {
  return columns(text.slice(0, text.length - text.trimStart().length))
}

function columns(text: string): number {
  let width = 0
  for (const character of text) width += character === '\t' ? 4 - (width % 4) : 1
  return width
}
