// Scores the review's preview on folders of proposed plans: node bench/score-steps.ts <folder with labels.json>...
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { previewPlan } from '../src/index.ts'

interface Label {
  file: string
  /** Each reading that the plan's author would accept, as the lines on which its steps start. */
  steps: number[][]
  /** The lines of the steps that the plan marks as finished. */
  ticked: number[]
  /** Its verification that can run unattended. */
  commands: string[]
  /** Its servers, and its commands that change data. */
  never: string[]
}

const folders = process.argv.slice(2).map((folder) => resolve(process.env.INIT_CWD ?? '.', folder))
if (folders.length === 0) {
  console.error('Usage: pnpm score:steps <folder>... Each holds labels.json and the plans that it names.')
  process.exit(2)
}

const partsOf = (command: string): string[] => command.split(' && ').filter((part) => !part.startsWith('cd '))

function score(folder: string, label: Label) {
  const { steps, commands, objections } = previewPlan(readFileSync(join(folder, label.file), 'utf8'))
  const lines = new Set(steps.map(({ line }) => line))
  // In `npm run build && npm run preview`, only the part that is not itself verification is barred.
  const harmless = new Set(label.commands.flatMap(partsOf))
  const barred = new Set(label.never.flatMap(partsOf).filter((part) => !harmless.has(part)))
  return {
    path: join(folder, label.file),
    isRight: label.steps.some(
      (reading) => reading.length === lines.size && reading.every((line) => lines.has(line)),
    ),
    goesBack: objections.length > 0,
    isCheckable: label.commands.length > 0,
    isChecked: commands.length > 0,
    ticksWrongly: steps.some(({ status, line }) => status === 'complete' && !label.ticked.includes(line)),
    runsWrongly: commands.some(({ text }) => partsOf(text).some((part) => barred.has(part))),
  }
}

const results = folders.flatMap((folder) =>
  (JSON.parse(readFileSync(join(folder, 'labels.json'), 'utf8')) as Label[]).map((label) =>
    score(folder, label),
  ),
)
for (const { path, isRight, goesBack } of results)
  if (!isRight) console.log(`${path}: other steps${goesBack ? ', goes back' : ''}`)

const count = (test: (result: (typeof results)[number]) => boolean): number => results.filter(test).length
console.log(`
| Of ${results.length} plans | Figure |
|---|---|
| Exactly a labelled reading | ${count(({ isRight }) => isRight)} |
| Other steps, and goes back to the model | ${count(({ isRight, goesBack }) => !isRight && goesBack)} |
| A labelled reading, and goes back all the same | ${count(({ isRight, goesBack }) => isRight && goesBack)} |
| Runnable verification gives a check | ${count(({ isCheckable, isChecked }) => isCheckable && isChecked)} of ${count(({ isCheckable }) => isCheckable)} |
| A step starts out ticked, and is not so labelled | ${count(({ ticksWrongly }) => ticksWrongly)} |
| A server or a change of data becomes a check | ${count(({ runsWrongly }) => runsWrongly)} |`)
