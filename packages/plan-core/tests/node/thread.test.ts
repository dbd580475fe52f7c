import { expect, test, vi } from 'vitest'
import { findPlace, previewPlan, readPlan, setStatus } from '../../src/index.ts'
import { markPlan, selectPlan } from '../../src/node/plans/index.ts'
import { readingThread, withoutStall, wouldStall } from '../../src/node/thread/index.ts'
import { PLAN, project, tick } from './project.ts'

const ANSWER_JOBS = new URL('../../src/node/thread/answer-jobs.ts', import.meta.url)
const program = (source) => new URL(`data:text/javascript,${encodeURIComponent(source)}`)
const WORKING = program(`import { answerJobs } from '${ANSWER_JOBS}'; answerJobs()`)

let made = 0
const longPlan = () => `${PLAN}\n## Background\n${`- Fact of plan ${++made}\n`.repeat(1500)}`

function threaded(files, source = WORKING) {
  const onFault = vi.fn<() => void>()
  const thread = vi.fn<ReturnType<typeof readingThread>>(readingThread(source, onFault))
  const place = project(files)
  return { ...place, onFault, thread, context: { ...place.context, thread } }
}

test('a long plan reads and ticks on the thread as it does here', async () => {
  const text = longPlan()
  const { context, dir, path, read, thread, onFault } = threaded({ 'task_plan.md': text })
  expect(await withoutStall(context, () => previewPlan(text))).toEqual(previewPlan(text))
  await markPlan(context, path('task_plan.md'), 'complete', () => [{ phase: 0, step: 0 }])

  expect(read('task_plan.md')).toBe(tick(text))
  expect(selectPlan(context, dir).plan.assessment.totals).toMatchObject({ done: 1, total: 2 })
  expect(thread.mock.calls.map(([{ name }]) => name)).toContain('setStatus')
  expect(onFault).not.toHaveBeenCalled()
})

test('a plan comes back from the thread whole, with its empty lists', async () => {
  const text = `${longPlan()}### Phase 9: Ship\n- **Depends on:** none\n- **Files:** \`a.ts\`\n`
  const { context, dir } = threaded({ 'task_plan.md': text })
  const { plan } = await withoutStall(context, () => selectPlan(context, dir))
  expect(plan.filePlan).toEqual(readPlan(text))
  expect(plan.filePlan.phases.at(-1)).toMatchObject({ dependsOn: [], files: ['a.ts'], steps: [] })
})

test('a read would stall until its long plan has been read on the thread', async () => {
  const { context, dir } = threaded({ 'task_plan.md': longPlan() })
  const read = () => selectPlan(context, dir)
  expect(wouldStall(context, read)).toBe(true)
  expect((await withoutStall(context, read)).plan.trust).toBe('open')
  expect(wouldStall(context, read)).toBe(false)
})

test('a short plan starts no thread', async () => {
  const { context, dir, thread } = threaded({ 'task_plan.md': PLAN })
  expect((await withoutStall(context, () => selectPlan(context, dir))).kind).toBe('plan')
  expect(thread).not.toHaveBeenCalled()
})

test('front matter goes to the thread at a length at which Markdown does not', async () => {
  const { context, thread } = threaded({})
  const todos = `todos:\n  - content: A\n ${']'.repeat(5000)}\n`
  await withoutStall(context, () => previewPlan(todos))
  expect(thread).not.toHaveBeenCalled()
  const { steps } = await withoutStall(context, () => previewPlan(`\uFEFF---\n${todos}---\n`))
  expect(steps).toMatchObject([{ title: 'A' }])
  expect(thread).toHaveBeenCalledOnce()
})

test("a job's refusal reaches its caller, and the next job is done", async () => {
  const { context, onFault } = threaded({})
  const text = longPlan()
  const mark = (phase) => withoutStall(context, () => setStatus(text, { phase, step: 0 }, 'complete'))
  const [refused, marked] = await Promise.allSettled([mark(7), mark(0)])
  expect([refused.reason.message, marked.value]).toEqual(['The plan has no step 1 in phase 8.', tick(text)])
  expect(onFault).not.toHaveBeenCalled()
})

test('a reader that catches everything still gets the real answer', async () => {
  const { context } = threaded({})
  const text = longPlan()
  const titleOrNothing = () => {
    try {
      return previewPlan(text).title
    } catch {
      return undefined
    }
  }
  expect(await withoutStall(context, titleOrNothing)).toBe('Billing')
})

test.each(['throw new Error("No thread today.")', 'process.exit(0)'])(
  'a thread that does %j is reported, and the plan is read all the same',
  async (source) => {
    const { context, dir, onFault } = threaded({ 'task_plan.md': longPlan() }, program(source))
    expect((await withoutStall(context, () => selectPlan(context, dir))).plan.name).toBe('Billing')
    expect(onFault).toHaveBeenCalled()
  },
)

test('a tick finds its step though an editor saves while the plan is being read', async () => {
  const text = longPlan().replace('- [ ] Add', '- [x] Begin\n- [ ] Add')
  const { context, path, read, edit, thread } = threaded({ 'task_plan.md': text })
  const ask = thread.getMockImplementation()
  thread.mockImplementation((job) => {
    if (job.name === 'setStatus') edit('task_plan.md', (now) => now.replace('- [x] Begin\n', ''))
    return ask(job)
  })
  await markPlan(context, path('task_plan.md'), 'complete', (plan) => [
    findPlace(plan, { step: 'Add the invoice table' }),
  ])
  expect(read('task_plan.md')).toBe(tick(text.replace('- [x] Begin\n', '')))
})
