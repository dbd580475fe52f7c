import type { Command } from '../plan.ts'
import { cannotFail, FOUND_NOTHING, isSearch } from '../shell/meaning.ts'
import { hasProvingSubcommand, isKnownProgram, onlyProves } from '../shell/programs.ts'
import { isNegated, operandsOf, stagesOf, statementsOf, wordsOf } from '../shell/syntax.ts'
import { CONFIRMS, JOINERS, PROSE_WORDS, RUNS } from '../vocabulary.ts'
import { CODE, codeSpans } from './code.ts'
import { expectationOf, qualifies, refuses } from './expectations.ts'
import { anyOf } from './words.ts'

const PROSE = new Set(PROSE_WORDS.split('|'))
const REMARK = /\s[—–-]\s.*|[(（][^()（）]*[)）]/g
const BARE_REMARK = /\s(?:[—–→]\s.*|[(（]\p{L}[^()（）]*[)）]\.?)$/u
const JOINS = new RegExp(`(?:(?:[,.;&+/→，、；。]|<br ?/?>|(?<![a-z])${anyOf(JOINERS)})\\s*){1,4}$`, 'iu')
/** With other words after it, a command is read into a sentence, and the user has to see it listed. */
const ORDERS = /(?<![a-z])(?:pass|succe|exits? 0|clean|green|works|no error|通过|通過|成功)/i
/** A file or a function. A script is run by a path that starts with a dot, a slash or `bin`, or by its ending. */
const NAME = /^(?!\.{0,2}\/|bin\/|scripts\/)\S+(?:\.\w+|\(\))$|^\S+\.(?:md|txt|json|ya?ml|html|css|csv)$/
const LEADS_UP = new RegExp(`^${anyOf(`${RUNS}|${CONFIRMS}`)}(?::? |(?<![a-z]))\\s*`, 'iu')
/** What ends a command, as no argument is spelt so. "cargo tests pass" names none. */
const VERDICT =
  /(?<!tests) (?:(?:still )?(?:passes|succeeds)|(?:should|must) (?:pass|succeed))\b.*|[ ，]?(?:通过|成功|确认|确保|全绿|无报?错).*/
const SCRIPT_NAME = /\.(?:sh|ps1|bat|cmd|exe)$/

export function newCommand(text: string, line: number, origin: Command['origin']): Command {
  return { text, line, origin, momentary: false, cannotFail: cannotFail(text) }
}

/**
 * The commands in the value of a `Check` field. Only exit codes are looked at, so an expectation is written into the
 * command, or there is none. `saysMore`: the commands are not all of it. `ambiguous`: a command was left out.
 */
export function commandsIn(
  value: string,
  line: number,
): { commands: Command[]; saysMore: boolean; ambiguous: boolean } {
  const text = value.replace(/^run\s+(?=`)/i, '')
  const bare = text.replace(BARE_REMARK, '')
  const isBare = !text.includes('`') && readsAsCommand(bare)
  const spans = isBare ? [bare] : codeSpans(text)
  const following = isBare ? [text.slice(bare.length)] : text.replaceAll(CODE, '\n').split('\n').slice(1)
  const commands: Command[] = []
  // In "`a` and `b` should fail", what is said of the last is said of both.
  let waiting: string[] = []
  for (const [index, span] of isBare || text.startsWith('`') ? spans.entries() : []) {
    if (NAME.test(span) && !SCRIPT_NAME.test(span)) break
    const after = following[index] ?? ''
    waiting.push(span)
    if (index < spans.length - 1 && after.trim().replace(JOINS, '') === '') continue
    const unremarked = after.replaceAll(REMARK, '').trim()
    const said = unremarked.replace(JOINS, '').trim()
    const meant = waiting.map((command) => meaningOf(command, after, said))
    if (meant.includes(undefined)) break
    for (const [at, command = ''] of meant.entries())
      commands.push(
        newCommand(
          command,
          line,
          said === '' || (command === waiting[at] && ORDERS.test(said)) ? 'check' : 'verification',
        ),
      )
    waiting = []
    // In "passes on `main`" no further command follows.
    if (said === unremarked) break
  }
  const left = spans.slice(commands.length)
  return { commands, saysMore: commands.length === 0 || left.length > 0, ambiguous: left.some(namesProgram) }
}

/** The command that exits 0 when the words after it hold. `said` is those words without their remarks. */
function meaningOf(command: string, after: string, said: string): string | undefined {
  if (after.trim() === '') return command
  const [statement, another] = statementsOf(command) ?? []
  const node = another ? undefined : statement?.command
  const last = node && operandsOf(node).at(-1)
  const searches = !!last && isSearch(wordsOf(stagesOf(last).at(-1)))
  const expectation = expectationOf(after, searches) ?? (refuses(command, after) ? 'doubt' : undefined)
  if (expectation === 'success' || (!expectation && said === '')) {
    // Of a test run, a remark says what it covers. Of anything else, it may say the opposite of the exit code.
    const isSettled = !!last && (isNegated(last) || onlyProves(wordsOf(stagesOf(last)[0])))
    return isSettled || !qualifies(after) ? command : undefined
  }
  if (!node || !last || command.includes('#') || (expectation !== 'nothing' && expectation !== 'failure'))
    return undefined
  if (isNegated(last)) return command
  if (searches) return node === last ? command + FOUND_NOTHING : undefined
  return `${command.slice(0, last.pos)}! ${command.slice(last.pos)}`
}

/** The line with its command marked as code, if it is a command with no more around it than "Run" and a remark. */
export function withBareCommandMarked(line: string): string {
  const text = line.replace(LEADS_UP, '')
  const bare = text
    .replace(BARE_REMARK, '')
    .replace(VERDICT, '')
    .replace(/(?<=\w)[.。]$/, '')
  const words = bare.split(' ')
  // In "pytest green" the last word may be no argument.
  const isWhole = (): boolean => /^-|[./=]/.test(words.at(-1) ?? '') || !onlyProves(words.slice(0, -1))
  return !line.includes('`') && namesProgram(bare) && readsAsCommand(bare) && isWhole()
    ? `\`${bare}\`${text.slice(bare.length)}`
    : line
}

/** Without backticks, a line is a command only if it starts with a program and has no word of a sentence. */
function readsAsCommand(text: string): boolean {
  const first = statementsOf(text)?.[0]?.command
  const node = first && stagesOf(operandsOf(first)[0] ?? first)[0]
  if (node?.type !== 'Command') return node?.type === 'TestCommand'
  const [program = '', ...rest] = wordsOf(node)
  const unquoted = node.args.map((word) => word.text)
  if (unquoted.some((word) => PROSE.has(word.replace(/[.,]$/, '')) || /^[^\x20-\x7e]/.test(word)))
    return false
  const hasSyntax = rest.some((word) => /^-|[./=$]\w/.test(word)) || node !== first
  // These are also words, and succeed on almost any others.
  if (['test', 'echo', 'find', 'diff', 'cat', 'head', 'tail'].includes(program)) return hasSyntax
  // "node starts fine"
  if (!hasSyntax && rest.length > 1 && rest[0] !== 'run' && !program.includes('/'))
    return onlyProves([program, ...rest])
  const isPath = /^\.{0,2}\//.test(program) || SCRIPT_NAME.test(program)
  return (
    isPath ||
    isKnownProgram(program) ||
    (/^[a-z][\w-]*$/.test(program) && !PROSE.has(program) && /^--?\w/.test(rest[0] ?? ''))
  )
}

export function namesProgram(span: string): boolean {
  const words = span.split(' ', 2)
  const [program = ''] = words
  return isKnownProgram(program) || hasProvingSubcommand(words) || /^\.\/|\/.+\.(?:sh|ps1)$/.test(program)
}
