// Commands in prose about verification. Nobody asked for these to be run, so only those that merely prove are taken.
import type { Statement } from 'unbash'
import { FOUND_NOTHING, isSearch } from '../shell/meaning.ts'
import { asksToRewrite, onlyProves, preparationOf } from '../shell/programs.ts'
import { isNegated, operandsOf, type ShellNode, stagesOf, statementsOf, wordsOf } from '../shell/syntax.ts'
import { BY_HAND } from '../vocabulary.ts'
import { CODE } from './code.ts'
import { namesProgram } from './commands.ts'
import { expectationOf, refuses, rulesOut } from './expectations.ts'
import { anyOf } from './words.ts'

export interface Found {
  commands: string[]
  /** What is left for a person: the whole line, or the other commands of a fence. */
  left: string[]
}

const MANUAL = new RegExp(`(?<![a-z])${anyOf(BY_HAND)}(?![a-z])`, 'iu')
const PLACEHOLDER = /<[\w -]+>|\.\.\.(?<!\/\.\.\.)|…|path\/to|\{\{|\[\w+\](?![/.])|\[\w{2,}-\w{2,}[\w-]*\]/
/** Another command inside it, or an address of something that is running. */
const REACHES_FURTHER = /[$<>]\(|`|:\/\//
const FOLDER = String.raw`\x60([\w@/-]+)\x60`
const FOLDER_BEFORE = new RegExp(
  `(?:^|[.,;:] |\\*\\* ?)(?:(?:in|from|inside) (?:the )?|在 ?)${FOLDER}[^\\x60]{0,20}$`,
  'i',
)
const FOLDER_AFTER = new RegExp(`^ ?[(（]?(?:run )?(?:(?:in|from|inside) (?:the )?|在 ?)${FOLDER}`, 'i')
/** They only shorten what the command before them prints. */
const FILTERS = new Set(['head', 'tail', 'cat'])
/** More words than this, without one for success, ask for more than an exit code. */
const SHORT_REMARK = 60
const MAX_COMMANDS_IN_A_LINE = 12

export function isByHand(text: string): boolean {
  return MANUAL.test(text.replaceAll(CODE, ''))
}

/** The commands in a line's code spans. `expected` is what a following line says they give. */
export function commandsInProse(text: string, expected = ''): Found {
  const spans = [...text.matchAll(CODE)].filter(
    (span) =>
      namesProgram((span[2] ?? '').trim().replace(/^(?:\w+=(?:"[^"]*"|\S*) |\()+/, '')) ||
      /^(?:source|export) /.test(span[2] ?? ''),
  )
  const commands: string[] = []
  const before = text.slice(0, spans[0]?.index)
  if (isByHand(before) || spans.length > MAX_COMMANDS_IN_A_LINE) return { commands, left: [text] }
  let leftOut = spans.length === 0
  let setup: string[] = []
  let isRuledOut: boolean = false
  for (const [index, span] of spans.entries()) {
    const after = text.slice(span.index + span[0].length, spans[index + 1]?.index)
    const lead = text.slice(0, span.index)
    // "Skip `a` and `b`" rules out both.
    isRuledOut = rulesOut(lead, after) || (isRuledOut && /`\s?(?:,|and|和|、)\s?$/.test(lead.slice(-8)))
    leftOut ||= isRuledOut
    if (isRuledOut) continue
    const last = spans.at(-1) ?? span
    // In "`a` and `b` pass", what is said of the last is said of both.
    const own = after.length > 8 ? after : text.slice(last.index + last[0].length)
    const words = [own, expected, before]
      .map((part) => part.replaceAll(CODE, (code) => (/^`\w+`$/.test(code) ? code.slice(1, -1) : 'x')).trim())
      .filter(Boolean)
      .join(' ; ')
    const folder = (FOLDER_AFTER.exec(own) ?? FOLDER_BEFORE.exec(before))?.[1]
    const source = asChain((span[2] ?? '').trim())
    const shell = { setup: folder && !source.startsWith('cd ') ? [`cd ${folder}`] : setup, acted: leftOut }
    const [statement, another] = statementsOf(source) ?? []
    // One word, after other code and with nothing said of its result, is a name: "`setup.cfg` lists `pytest`".
    const isName = /^\w+$/.test(source) && before.includes('`') && !expectationOf(own) && !expected
    const taken =
      statement && !another && !statement.background && !isName
        ? take(statement.command, source, words, shell)
        : undefined
    // Only a span that is nothing but `cd` holds for the next.
    setup = taken && !taken.command && taken.isWhole ? shell.setup : []
    if (taken?.command) commands.push(taken.command)
    const expectation = expectationOf(words, true)
    leftOut ||= !taken?.isWhole || expectation === 'output' || (!expectation && words.length > SHORT_REMARK)
  }
  const isRed = expectationOf(expected) === 'failure'
  return {
    commands,
    left:
      !isRed && (leftOut || commands.length === 0) ? [`${text} ${expected && `→ ${expected}`}`.trim()] : [],
  }
}

/** Every command of a check must pass, so `cd web; npm test` is read as `cd web && npm test`. */
function asChain(source: string): string {
  const statements = (source.includes(';') && !source.includes('$?') && statementsOf(source)) || []
  return statements.length > 1 && !statements.some(({ background }) => background)
    ? statements.map(({ command }) => source.slice(command.pos, command.end)).join(' && ')
    : source
}

/** The commands of a fence. Comments say what each should give. */
export function commandsInFence(body: string, expected = ''): Found {
  const prompted = body.split('\n').filter((line) => line.startsWith('$ '))
  const source = prompted.length > 0 ? prompted.map((line) => line.slice(2)).join('\n') : body
  const statements = statementsOf(source)
  // One line with a placeholder in it does not spoil the others.
  if (!statements) {
    const lines = source.split('\n')
    const readable = lines.filter((line) => !PLACEHOLDER.test(line))
    if (readable.length === lines.length) return { commands: [], left: [] }
    const found = commandsInFence(readable.join('\n'), expected)
    return { ...found, left: [...found.left, ...lines.filter((line) => PLACEHOLDER.test(line)).map(quoted)] }
  }
  const found: Found = { commands: [], left: [] }
  const shell = { setup: [], acted: false }
  // Who writes `cd web && …` on several lines means each line to start in the project folder.
  const entersFolder = ({ command }: Statement): boolean => {
    const [program, folder = ''] = command.type === 'AndOr' ? wordsOf(command.commands[0]) : []
    return program === 'cd' && !folder.startsWith('..')
  }
  const startAfresh = statements.filter(entersFolder).length > 1
  for (const [index, { command, background, pos, end }] of statements.entries()) {
    const next = statements[index + 1]
    const gap = source.slice(end, next?.pos)
    // A comment right above the next command is about that one.
    const below = gap.split(next && !gap.includes('\n\n') ? '\n' : '\n\n', 1)[0]
    const above = `${index === 0 ? '\n' : ''}${source.slice(statements[index - 1]?.end ?? 0, pos)}`
      .split('\n')
      .slice(1)
      .at(-2)
    const words = [below, above, expected]
      .map((part) => part?.replaceAll('#', '').trim())
      .filter(Boolean)
      .join(' ; ')
    const taken =
      background ||
      isByHand(words) ||
      [below, above].some((part = '') => rulesOut('', part.replaceAll('#', '')))
        ? undefined
        : take(command, source, words, startAfresh && command.type === 'AndOr' ? { ...shell } : shell)
    if (taken?.command) found.commands.push(taken.command)
    if (!taken?.isWhole && expectationOf(expected) !== 'failure')
      found.left.push(quoted(source.slice(pos, end)))
    shell.acted ||= !taken?.isWhole
  }
  return found
}

interface Shell {
  /** The `cd` and `export` commands that hold for the next command. */
  setup: string[]
  /** Something was left out, whose result a search may be looking for. */
  acted: boolean
}

/** The part of a statement that only proves. It ends before the first command that does anything else. */
function take(
  node: ShellNode,
  source: string,
  words: string,
  shell: Shell,
): { command: string | undefined; isWhole: boolean } | undefined {
  if (node.type === 'Subshell' && node.body.commands.length === 1 && node.body.commands[0])
    return take(node.body.commands[0].command, source, words, { ...shell })
  if (node.type === 'AndOr' && node.operators.includes('||')) return undefined
  let parts: string[] = []
  let proved = 0
  let isWhole = true
  for (const operand of operandsOf(node)) {
    const text = source.slice(operand.pos, operand.end)
    const [program, argument = ''] = wordsOf(operand)
    const isPlain = !PLACEHOLDER.test(text) && !REACHES_FURTHER.test(text)
    const preparation = isPlain ? preparationOf(wordsOf(operand)) : undefined
    const rewrites = shell.setup.some((earlier) => earlier.split(' ').some(asksToRewrite))
    const proof = isPlain && !rewrites ? proofOf(operand, text, words, shell.acted) : undefined
    if (proof) {
      parts = [...(proved > 0 ? parts : shell.setup), proof]
      proved = parts.length
    } else if (preparation === 'shell') {
      // Lists of commands are written as if each `cd` began in the project folder.
      const restarts = program === 'cd' && !argument.startsWith('..') && proved === 0
      shell.setup = [...shell.setup.filter((earlier) => !(restarts && earlier.startsWith('cd '))), text]
      parts.push(text)
    } else if (preparation !== 'dependencies' && program !== 'echo') {
      isWhole = false
      break
    }
  }
  return { command: proved > 0 ? parts.slice(0, proved).join(' && ') : undefined, isWhole }
}

/** The command that exits 0 when the words about it hold, if it does nothing but prove. */
function proofOf(node: ShellNode, text: string, words: string, acted: boolean): string | undefined {
  const stages = stagesOf(node)
  const writes = stages.some(
    (stage) =>
      stage.type !== 'Command' ||
      stage.redirects.some(
        (redirect) =>
          redirect.type !== 'Redirect' || !['/dev/null', '1', '2'].includes(redirect.target?.value ?? ''),
      ),
  )
  const [first = [], ...later] = stages.map(wordsOf)
  if (writes || stages.some(setsRewriting)) return undefined
  const searches = [first, ...later].every(isSearch)
  const expectation = expectationOf(words, searches)
  if (
    searches ||
    (['test', '['].includes(first[0] ?? '') && first[1]?.match(/^[-!]/) && later.length === 0)
  ) {
    const namesFiles = first.slice(1).filter((word) => !word.startsWith('-')).length > 1 || first[0] === 'rg'
    if (acted || (searches && !namesFiles)) return undefined
    if (isNegated(node) || !searches) return text
    if (expectation === 'nothing') return text + FOUND_NOTHING
    return first.includes('-q') && (expectation ?? 'success') === 'success' ? text : undefined
  }
  const proves =
    onlyProves(first) && !isNegated(node) && later.every(([program = '']) => FILTERS.has(program))
  return proves && expectation !== 'failure' && expectation !== 'doubt' && !refuses(text, words)
    ? text
    : undefined
}

/** As `UPDATE_SNAPSHOTS=1 npm test` does. */
function setsRewriting(stage: ShellNode): boolean {
  return (
    stage.type === 'Command' &&
    stage.prefix.some((each) => each.type === 'Assignment' && asksToRewrite(each.text))
  )
}

function quoted(command: string): string {
  return `\`${command.replaceAll(/\s*\\?\n\s*/g, ' ').trim()}\``
}
