import { call } from '@dsh-plans/testkit'
import { dshTest } from '@dsh-plans/testkit/vitest'
import { expect } from 'vitest'
import { DISPATCH, PLAN, started, workers } from './suite/parallel-plan.ts'

// The plugin with the least to do with reviews.
const test = dshTest({ plugins: ['workplan'], config: { workplan: { trigger: 'manual' } } })

const present = (plan) => call('exit_plan_mode', { plan })
const VERIFIED = `${PLAN}- [ ] Tell the team

## Verification
1. \`test -f c.txt && test -f a.txt\` passes
2. Run \`test -f never-made\`
3. Read the notes on a phone
`
const CANNOT_FAIL = '# Shed\n\n- [ ] Paint it\n  - **Check:** `test -f shed.txt || echo missing`\n'

test('the review shows what will happen, and a command that is turned off never runs', async ({
  dsh,
  session,
  model,
  open,
}) => {
  const tab = await open(session)
  await (await session.presentPlan(VERIFIED, present(VERIFIED))).keepPlanning()
  await session.question()
  const preview = tab.page.getByRole('region', { name: 'What approval does' })
  const rows = (title) => preview.locator('details', { hasText: title }).locator('li').allTextContents()
  await preview.getByText('Steps for subagents').waitFor()
  expect((await rows('Steps for')).map((row) => row.trim())).toEqual([
    'Write a',
    'Write b',
    'Write c',
    'Tell the team',
  ])
  expect(await rows('Not proved')).toEqual([
    'Read the notes on a phone for you to check',
    'Tell the team only the closing commands cover it',
  ])
  await preview.getByRole('checkbox', { name: /never-made/ }).click()
  await preview.getByRole('checkbox', { name: /never-made/, checked: false }).waitFor()
  expect(await tab.axe('.dp-approval')).toEqual([])
  await tab.page.close()

  // The choice outlives the review that it was made in.
  await dsh.restart()
  workers(model, 'abc')
  const acceptance = [{ criterion: '1', result: 'pass', evidence: 'Told.' }]
  model.on(
    { kind: 'child', includes: /^# Work item \S+ Tell the team/m },
    call('structured_output', { status: 'done', summary: 'Told.', acceptance }),
  )
  await (await session.presentPlan(VERIFIED, DISPATCH)).approve()
  const { results } = await session.turnEnd()
  expect(started(model)).toHaveLength(4)
  expect(results.at(-1).text).not.toContain('never-made')
  expect(JSON.parse(results.at(-1).text)).toMatchObject({ phase: 'done' })
})

test('a plan that reads well costs no extra request', async ({ session, model }) => {
  model.insists = false
  await session.presentPlan(VERIFIED)
  expect(session.requests).toHaveLength(1)
})

test('a section that may be work goes back, and the list that comes of it is what is tracked', async ({
  session,
  model,
}) => {
  model.insists = false
  const plan = '# Shed\n## Phase 1: Sand\n## Phase 2: Paint\n## Docs\nTell of it in `NEWS.md`.\n'
  const listed = `${plan}## Steps\n- [ ] Sand it\n- [ ] Paint it\n- [ ] Write the news\n`
  await (await session.presentPlan(plan, present(listed))).approve()
  await session.turnEnd()
  expect(session.requests[1].results[0]).toMatch(
    /Line 4: "Docs" reads as work[^]*under "## Steps"[^]*It has no check/,
  )
  expect((await session.command('/workplan status')).text).toContain('0 of 3 steps done')
})

test('a plan that went back before a restart goes to the user after it', async ({ dsh, session, model }) => {
  model.insists = false
  await session.command('/plan')
  const { results } = await session.turn('Plan it.', present(CANNOT_FAIL), 'Later.')
  expect(results[0].text).toContain('cannot fail')
  await dsh.restart()
  await session.send('Go on.', present(CANNOT_FAIL))
  expect((await session.question()).detail).toBe(CANNOT_FAIL)
})

test.for([
  ['# Shed\n\nWe could paint it.', 'No steps were found'],
  [
    '# Shed\n## Phase 1: Sand\nStatus: pending\n## Update the docs\nIn `NEWS.md`.\n',
    'The steps are at lines 2.',
  ],
  [
    '# Shed\n- [ ] Paint it\n## Verification\n- `yarn doctor` passes\n',
    'Line 4: "yarn doctor" would not run',
  ],
  [CANNOT_FAIL, 'Line 4: "test -f shed.txt || echo missing" cannot fail'],
  ['# Shed\n\n- [ ] Paint it\n\n```\nnever closed\n', 'Line 5: '],
])(
  'the plan %j goes back to the model once, and the user reviews only the next',
  async ([plan, reason], { session, model }) => {
    model.insists = false
    const review = await session.presentPlan(plan, present(`${plan}\nStill so.`), present(plan))
    expect(session.requests[1].results[0]).toContain(reason)
    expect(review.detail).toContain('Still so.')

    // Nor does it go back later for what the model was already told.
    await review.keepPlanning()
    expect((await session.question()).detail).toBe(plan)
  },
)
