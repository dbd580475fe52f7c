import type { ManualItem } from '../plan.ts'
import { mayOnlyProve, onlyProves } from '../shell/programs.ts'
import { type Block, descendants, holdersOf } from './block.ts'
import { CODE, codeSpans, withoutCode } from './code.ts'
import { namesProgram } from './commands.ts'
import { expectationOf } from './expectations.ts'
import { commandsInFence, commandsInProse, isByHand } from './found-commands.ts'
import { MAX_LINE_LENGTH } from './lines.ts'

const mustPass = (text: string): boolean =>
  text.includes('`') && expectationOf(withoutCode(text)) === 'success'

/** For a plan without checks: the first command, from its work on, that could have been one. */
export function strayCommand(phases: Block[], manual: ManualItem[]): ManualItem | undefined {
  const root = [...holdersOf(phases.slice(0, 1))].at(-1)
  const start = phases[0]?.line.number ?? 0
  const byHand = new Set(manual.map(({ line }) => line))
  const work = new Set(phases.flatMap((phase) => [phase, ...descendants(phase)]))
  for (const block of root ? descendants(root) : []) {
    const { line } = block
    if (line.number < start || byHand.has(line.number) || line.text.length > MAX_LINE_LENGTH) continue
    // A step may only write about a command, and a single word is more often the name of a tool.
    if (work.has(block) && !mustPass(line.text)) continue
    const text = commandsIn(line).find((command) => command.includes(' '))
    if (text) return { line: line.number, text }
  }
  return manual.flatMap(({ line, text }) => unknownIn(text).map((command) => ({ line, text: command })))[0]
}

/** Only the plan's writer knows whether `yarn doctor` is harmless. One that is known to be was left out for a reason. */
function unknownIn(item: string): string[] {
  if (item.length > MAX_LINE_LENGTH || isByHand(item)) return []
  // Alone on its line, a command is meant to pass.
  if (!mustPass(item) && /\p{L}/u.test(item.replaceAll(CODE, ''))) return []
  return codeSpans(item).filter((span) => mayOnlyProve(span.split(' ')) && !onlyProves(span.split(' ')))
}

function commandsIn({ text, example }: Block['line']): string[] {
  if (example === 'fence') return namesProgram(text.trim()) ? commandsInFence(text).commands : []
  return !example && text.includes('`') ? commandsInProse(text).commands : []
}
