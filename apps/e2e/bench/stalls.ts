// The longest stall of dsh's event loop under what a model or a plan can supply, with all four plugins.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { call, Home, type Session } from '@dsh-plans/testkit'
import { type Figure, printFigures } from '@dsh-plans/testkit/bench'
import { planOfSize } from '../../../packages/plan-core/bench/inputs.ts'
import { approve, DISPATCH } from '../tests/suite/parallel-plan.ts'

const RUNS = 7
const FLOOD = '{"a":'.repeat(1_000_000)
const acceptance = [{ criterion: '1', result: 'pass', evidence: 'Seen.' }]
const REPORT = call('structured_output', { status: 'done', summary: 'Seen.', acceptance })
const times = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index + 1)).join('')
const ONE_PHASE = `### Phase 1: All\n${times(49_000, (step) => `- [ ] Go ${step}\n`)}`
const brokenYaml = (length: number): string =>
  `---\ntodos:\n  - id: a\n    content: A\n    status: pending\n ${']'.repeat(length)}\n---\n`

const ticking = (plan: string) => async (session: Session) => {
  // A new text each time, since the plugins remember what they have just read.
  session.project.write({ 'task_plan.md': `${plan}<!-- ${session.id} -->\n` })
  await session.command('/pwf-attest')
  await session.tool('pwf_update', { step: 1 })
}

const rewording = (plan: string, words: string) => async (session: Session) => {
  await ticking(plan)(session)
  session.project.write({
    'task_plan.md': session.project.read('task_plan.md').replace(words, 'other words'),
  })
  await session.turn('Go on.')
  await session.tool('pwf_update', { step: 2 })
  await session.command('/pwf-attest')
}

const approving = (plan: string) => async (session: Session) => {
  await (await session.presentPlan(plan)).approve()
  await session.turnEnd()
}

const running = (plan: string, reply: object | string) => async (session: Session) => {
  const stop = session.dsh.home.model.on({ kind: 'child' }, reply)
  await approve(session, plan, DISPATCH)
  stop()
}

const CASES: Record<string, (session: Session) => Promise<unknown>> = {
  'A plain turn': (session) => session.turn('Hello.'),
  'A 36 KB plan is sealed and ticked': ticking(planOfSize(36_000)),
  'The same, 200 KB': ticking(planOfSize(200_000)),
  'The same, 1 MB': ticking(planOfSize(999_000)),
  'A plan of 10,000 tasks that each depend on all earlier ones': ticking(
    times(10_000, (task) => `### Task ${task}\nDepends on: Tasks 1-${Math.max(1, task - 1)}\n`),
  ),
  'A plan of 49,000 one-word steps': ticking('- [ ] Go\n'.repeat(49_000)),
  'The same steps in one phase': ticking(ONE_PHASE),
  'A plan of 24,000 steps that each have a check': ticking(
    times(24_000, (step) => `- [ ] ${step}\n  - Check: \`test -d .\`\n`),
  ),
  'A Cursor plan with 120 KB of broken YAML': ticking(brokenYaml(120_000)),
  'The most broken YAML that starts no thread': ticking(brokenYaml(3_800)),
  'The most steps that start no thread': ticking('- [ ] A\n'.repeat(1_970)),
  'A 36 KB plan is presented and approved': approving(planOfSize(36_000).replaceAll(/^ {2}- .*\n/gm, '')),
  'The same, 500 KB': approving(planOfSize(500_000).replaceAll(/^ {2}- .*\n/gm, '')),
  'The same, 49,000 steps': approving(`# Long\n${'- [ ] Go\n'.repeat(49_000)}`),
  'A sealed 1 MB plan is reworded, ticked and accepted again': rewording(
    planOfSize(999_000).replaceAll(/^ {2}- .*\n/gm, ''),
    'table 1',
  ),
  'The same with 49,000 steps': rewording(ONE_PHASE, 'Go 100'),
  'A run of 200 items': running(
    `# Wide\n${times(200, (item) => `- [ ] Look at ${item}\n  - **Depends on:** none\n`)}`,
    REPORT,
  ),
  'A check prints 50 MB': ticking('# Loud\n- [ ] Shout\n  - **Check:** `seq 1 7000000; test -f gone`\n'),
  'A worker replies with 5 MB of `{"a":`': running('# Flood\n- [ ] Look\n', FLOOD),
  'The same reply to a plain turn': (session) => session.turn('Hello.', FLOOD),
}

/** In a dsh of its own, so that it does not pay for collecting another case's garbage. */
async function stallOf(work: (session: Session) => Promise<unknown>, plugins: string[]): Promise<string> {
  await using home = await Home.create({
    plugins: [...plugins, join(import.meta.dirname, 'stall-plugin.ts')],
  })
  const dsh = await home.web()
  const asker = await dsh.session()
  const longestStall = async (): Promise<number> => Number((await asker.command('/longest-stall')).text)
  const stalls = []
  for (let run = 0; run < RUNS; run++) {
    const session = await dsh.session()
    await longestStall()
    await work(session)
    await sleep(200)
    stalls.push(await longestStall())
    home.model.reset()
  }
  return `${Math.min(...stalls)} to ${Math.max(...stalls)} ms`
}

const isAsked = (measure: string): boolean => measure.includes(process.argv[2] ?? '')
const figures: Figure[] = []
for (const [measure, work] of Object.entries(CASES))
  if (isAsked(measure))
    figures.push({ measure, figure: await stallOf(work, ['suite']), target: 'under 100 ms' })
const ALONE = 'The same, in dsh with no plugin'
if (isAsked(ALONE))
  figures.push({ measure: ALONE, figure: await stallOf((session) => session.turn('Hello.', FLOOD), []) })
printFigures(figures)
