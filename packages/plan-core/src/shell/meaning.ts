// What a command's syntax says about the proof that it can give.
import type { Statement } from 'unbash'
import type { Command } from '../plan.ts'
import {
  bodiesOf,
  isNegated,
  operandsOf,
  requiredOf,
  type ShellNode,
  stagesOf,
  statementsOf,
  wordsOf,
} from './syntax.ts'

/** Written after a search that should find nothing. Unlike `!`, it does not pass when the search itself fails. */
export const FOUND_NOTHING = '; test $? -eq 1'

const ALWAYS_PASS = new Set(['true', ':', 'echo', 'printf', 'pwd', 'date', 'sleep'])
const SEARCHES = new Set(['grep', 'egrep', 'fgrep', 'rg'])
const LOOKS_AT_FILES = new Set([...SEARCHES, 'test', '[', 'ls', 'diff', 'cmp', 'git'])
const CHANGES_SHELL = new Set(['cd', 'pushd', 'export', 'source', '.', 'set', 'unset', 'exit', 'exec'])

/** Whether it exits 0 when it prints something. `grep -L` does not. */
export function isSearch(words: string[]): boolean {
  const listsMisses = words.some((word) => /^-[a-z]*L|^--files-without-match/.test(word))
  return SEARCHES.has(words[words[0] === 'git' ? 1 : 0] ?? '') && !listsMisses
}

/** Whether it exits 0 whatever the state of the work, as `a && echo OK || echo FAIL` does. */
export function cannotFail(command: string): boolean {
  // Most checks are one plain command, and reading has to be quick.
  if (/^[\w ./=:@-]+$/.test(command)) return onlyReports(command.split(' '))
  const listMayFail = (list: readonly Statement[]): boolean =>
    requiredOf(list, command).some((statement) => mayFail(statement.command)) ||
    list.some((statement) => exitsBadly(statement.command))
  const exitsBadly = (node: ShellNode): boolean => {
    const [program, code] = wordsOf(node)
    if (node.type === 'AndOr') return node.commands.some(exitsBadly)
    return program === 'exit'
      ? code !== '0'
      : bodiesOf(node).some((list) => list.some((inner) => exitsBadly(inner.command)))
  }
  const mayFail = (node: ShellNode): boolean => {
    if (node.type === 'AndOr')
      return node.commands.slice(Math.max(0, node.operators.lastIndexOf('||') + 1)).some(mayFail)
    if (node.type === 'Pipeline') return isNegated(node) || node.commands.some(mayFail)
    if (node.type !== 'Command') return bodiesOf(node).length === 0 || bodiesOf(node).some(listMayFail)
    return node.redirects.length > 0 || !onlyReports(wordsOf(node))
  }
  const statements = statementsOf(command)
  return !!statements && !listMayFail(statements)
}

function onlyReports([program = '', ...rest]: string[]): boolean {
  if (program === 'exit') return rest[0] === '0'
  if (program === 'find') return rest[0] === '.' && !rest.includes('-exec')
  if (program !== 'git') return ALWAYS_PASS.has(program)
  const judges = rest.some((word) => ['--exit-code', '--quiet', '--check'].includes(word))
  return rest[0] === 'status' || (rest[0] === 'diff' && !judges)
}

/** What a command says of the work: that `subject` passes, or that it does not. */
interface Claim {
  subject: string
  holds: boolean
  /** It wants a program to fail, and not merely a file or a text to be absent. */
  wantsFailure: boolean
}

function claimsOf(command: string): Claim[] {
  const foundNothing = command.endsWith(FOUND_NOTHING)
  const statements = statementsOf(foundNothing ? command.slice(0, -FOUND_NOTHING.length) : command) ?? []
  return statements
    .flatMap((statement) => operandsOf(statement.command))
    .flatMap((node): Claim[] => {
      const stages = stagesOf(node)
      const last = stages.at(-1)
      // What a group is there for is its last command.
      const inner = last && bodiesOf(last)[0]?.at(-1)?.command
      const [program = '', ...rest] = wordsOf(inner ? operandsOf(inner).at(-1) : last)
      if (program === '') return []
      const isTest = program === 'test' || program === '['
      const negated = isNegated(node) || foundNothing
      // `test -f a` and `[ ! -e a ]` are about the same thing, as are `grep -q a` and `grep -rn a`.
      const isNoise = (word: string): boolean =>
        isTest
          ? ['!', ']', '-e', '-f', '-d', '-s'].includes(word)
          : isSearch([program]) && word.startsWith('-')
      const words = [...stages.slice(0, -1).flatMap(wordsOf), isTest ? 'test' : program, ...rest]
      return [
        {
          subject: words.filter((word) => !isNoise(word)).join(' '),
          holds: negated === (isTest && rest[0] === '!'),
          wantsFailure: negated && !LOOKS_AT_FILES.has(program),
        },
      ]
    })
}

/** One check out of several commands, each of which starts in the project folder. */
export function joinCommands(commands: readonly string[]): string {
  const changesShell = (command: string): boolean =>
    !!statementsOf(command)?.some((statement) =>
      operandsOf(statement.command).some((node) => CHANGES_SHELL.has(wordsOf(node)[0] ?? '')),
    )
  return commands
    .map((command, index) => {
      if (index === commands.length - 1 || !changesShell(command)) return command
      return /[\n#]/.test(command) ? `(\n${command}\n)` : `( ${command} )`
    })
    .join('\n')
}

/** Whether a failure is the check's own fault: a program that cannot be run, or a syntax error. */
export function isBrokenCheck(command: string, exitCode: number | null): boolean {
  return exitCode === 126 || exitCode === 127 || (exitCode === 2 && !statementsOf(command))
}

/** Marks the commands that prove only their own moment. `commands` are in running order. */
export function markMomentary(commands: Command[]): void {
  if (!commands.some(({ text }) => text.includes('!') || text.includes('$?'))) return
  const later = new Set<string>()
  for (const command of commands.toReversed()) {
    const claims = claimsOf(command.text)
    command.momentary = claims.some(
      ({ subject, holds, wantsFailure }) => wantsFailure || later.has(`${!holds} ${subject}`),
    )
    for (const { subject, holds } of claims) later.add(`${holds} ${subject}`)
  }
}
