import { call, gate } from '@dsh-plans/testkit'
import { dshTest } from '@dsh-plans/testkit/vitest'
import { expect } from 'vitest'
import { dockOf } from './dock.ts'
import { remoteOf } from './remote.ts'
import { fenced, PLAN, REVISED } from './sample-plans.ts'

const test = dshTest({ plugins: ['plan-board'] })
const present = (plan) => call('exit_plan_mode', { plan })

const RELEASE = `# Release

## Steps
- [ ] Build the bundle
  - **Check:** \`touch ran && test -f ran\`
- [ ] Deploy to production
  - **Check:** \`test -f deployed\`
- [ ] Write the notes`

async function boardOf(session) {
  const workspaceId = await session.dsh.api.workspace(session.project.dir)
  const ask = async (method, request = {}) => {
    const [{ id }] = await remoteOf(session).plans()
    return session.dsh.ask('/plan-board', method, { workspaceId, id, ...request })
  }
  const view = async () => (await ask('view')).plan
  return {
    ask,
    view,
    edit: (text) => ask('draft', { change: { kind: 'edit', text } }),
    comment: (quote, line, text) =>
      ask('draft', {
        change: { kind: 'put', comment: { id: quote, kind: 'comment', quote, line, endLine: line, text } },
      }),
    workingFile: async () => (await ask('progress')).file,
  }
}

test('a struck step and a struck check are not tracked or run, and the card never approves unseen commands', async ({
  session,
  open,
  project,
}) => {
  const held = gate()
  await session.presentPlan(RELEASE, { text: 'On it.', gate: held })
  const tab = await open(session)
  const dock = dockOf(tab)
  const commands = () => tab.page.locator('.dp-approval code').allInnerTexts()
  await dock.mark('touch ran && test -f ran', 'Strike')
  await expect.poll(commands).toEqual(['test -f deployed'])
  await dock.close()
  await dock.isClosed()
  await expect.poll(commands).toEqual(['test -f deployed'])
  await tab.page.getByRole('button', { name: 'Review and comment' }).click()
  await dock.mark('Deploy to production', 'Strike')
  await expect.poll(commands).toEqual([])
  await dock.button('Approve with notes').click()
  await held.reached()
  held.open()
  await session.turnEnd()

  const file = await (await boardOf(session)).workingFile()
  expect(project.read(file)).toBe('# Release\n\n## Steps\n- [ ] Build the bundle\n- [ ] Write the notes\n')
  project.write({ [file]: project.read(file).replaceAll('[ ]', '[x]') })
  await session.turn('Done?', 'Yes.')
  expect(project.has('ran')).toBe(false)
  expect((await (await boardOf(session)).ask('progress')).assessment.verdict).toBe('finished')
})

test('an edit goes with either answer of dsh’s own card, and what the model dropped is shown', async ({
  session,
  project,
}) => {
  const mine = REVISED.replace('changelog', 'docs').replace('every 429', 'each 429')
  const theirs = mine.replace('docs', 'changelog')
  const first = await session.presentPlan(PLAN, present(theirs))
  const board = await boardOf(session)
  await board.edit(mine)
  await first.keepPlanning()
  const second = await session.question()
  expect(session.requests.at(-1).news.join()).toContain('+- [ ] Announce the limits in the docs')
  expect((await board.view()).dropped).toEqual([
    { kind: 'removed', text: 'Announce the limits in the changelog' },
    { kind: 'added', text: 'Announce the limits in the docs' },
  ])

  await board.edit(mine)
  await second.approve()
  expect((await session.turnEnd()).from('plan-board').join()).toContain('already has these changes')
  expect(project.read(await board.workingFile())).toBe(`${mine}\n`)
  expect(await board.view()).toMatchObject({ body: mine, ownVersion: true, status: 'approved' })
})

test('unsent comments follow the plan past a chat and a Ctrl-C, and tell equal lines apart', async ({
  session,
  dsh,
}) => {
  const twice = `${PLAN}\n- [ ] Keep the counters in process memory`
  const first = await session.presentPlan(twice)
  const board = await boardOf(session)
  await board.comment('Keep the counters in process memory', 16, 'Why again?')
  await first.dismiss()
  await session.turnEnd()
  await session.send('Say why.', present(twice.replace('## Goal', '## Why\nAbuse.\n\n## Goal')))
  await session.question()
  expect((await board.view()).kept.draft.comments).toMatchObject([{ line: 19 }])

  await dsh.restart()
  expect(await remoteOf(session).statuses()).toEqual(['interrupted', 'dismissed'])
  await session.send('Again.', present(twice))
  await (await session.question()).approve()
  expect((await session.turnEnd()).from('plan-board').join()).toMatch(
    /Line 16 \(occurrence 2 of 2, under "Phase 2: Roll out"\).*Why again\?/s,
  )
})

test('comments go with a proposed plan to a new session, sent before or not', async ({
  session,
  dsh,
  project,
}) => {
  await session.turn('Plan it.', fenced(PLAN))
  const board = await boardOf(session)
  await board.comment('100 requests', 7, 'Make it a setting.')
  session.play('Noted.')
  await board.ask('send', { sessionId: session.id })
  await session.turnEnd()
  await board.comment('changelog', 15, 'And the blog.')
  const fresh = await dsh.session({ project })
  fresh.play('On it.')
  await board.ask('start', { sessionId: fresh.id, stamp: (await board.view()).stamp })
  expect((await fresh.turnEnd()).requests[0].text).toMatch(/Make it a setting\..*And the blog\./s)
})

test('a double click is one action, a discarded edit comes back, and a refused plan warns', async ({
  session,
  open,
}) => {
  await session.presentPlan(PLAN)
  const tab = await open(session)
  const dock = dockOf(tab)
  const editor = dock.root.getByLabel('Your version of the plan')
  await dock.button('Revise').dblclick({ delay: 100 })
  await editor.fill(REVISED)
  await dock.button('Discard my edit').click()
  await dock.button('Undo').click()
  expect(await editor.inputValue()).toBe(REVISED)
  await dock.button('Send revision').click()
  await session.turnEnd()

  await dock.button('Start here').dblclick({ delay: 200 })
  await dock.sees('You sent this revision back')
  expect(await remoteOf(session).statuses()).toEqual(['rejected'])
})

test('a comment typed while dsh is down survives a reload, and too long a paste is refused', async ({
  session,
  dsh,
  open,
}) => {
  await session.presentPlan(PLAN)
  const tab = await open(session)
  const dock = dockOf(tab)
  await dock.note.fill('x'.repeat(20_001))
  await dock.sees('the limit is 20000')
  await dock.mark('process memory', 'Comment', 'Share them.')
  await dsh.kill()
  await dock.mark('100 requests', 'Comment', 'Too few.')
  await dock.sees('Your comments are not saved')
  await tab.page.goto('about:blank')
  await dsh.start()
  await tab.page.goBack()
  // After a kill, dsh's page may come back on a new session.
  await tab.page.getByText('Scripted session').first().click()
  await dock.sees('Too few.')
  const board = await boardOf(session)
  await expect.poll(async () => (await board.view()).kept.draft.comments.length).toBe(2)
  tab.errors.length = 0
})
