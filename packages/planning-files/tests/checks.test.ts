import { bash, call } from '@dsh-plans/testkit'
import { dshTest } from '@dsh-plans/testkit/vitest'
import { expect } from 'vitest'
import { cloned, edit, FILE, holds, json, PAUSE, ROW, said, sealed, strip, tick, write } from './plans.ts'

const test = dshTest({ plugins: ['planning-files'] })

// The log is in a folder that does not count as changed work. A new failure is in it twice, since it may be flaky.
const CHECK = 'echo run >> .planning/runs; cat feature.txt'
const planWith = (check = CHECK) =>
  `# Billing\n\n### Phase 1: Build\n- [ ] Add the feature\n  - **Id:** feature\n  - **Check:** \`${check}\`\n- [ ] Document it\n- **Status:** in_progress\n`
const runs = (project) =>
  project.has('.planning/runs') ? project.read('.planning/runs').split('\n').length - 1 : 0
const TICK_BY_EDIT = edit(FILE, '[ ] Add the feature', '[x] Add the feature')

test('a tick runs the check: a failure reopens the step with its output, and a pass verifies it', async ({
  session,
  project,
}) => {
  await sealed(session, planWith())
  const byId = call('pwf_update', { step: 'feature' })
  const { results } = await session.turn('Go.', byId, write('feature.txt'), byId, tick(1, 2))
  expect(json(results[0])).toMatchObject({
    ok: false,
    status: 'in_progress',
    failed_checks: [{ of: 'phase 1 step 1', command: CHECK, output: expect.stringContaining('feature.txt') }],
  })
  expect(json(results[2])).toMatchObject({ ok: true, proof: 'verified' })
  expect(json(results[3])).toMatchObject({ ok: true, proof: 'claimed', complete: true })
  expect(runs(project)).toBe(3)
  expect((await session.command('/pwf-status')).text).toContain(
    'Finished: 2 of 2 steps done (1 verified, 1 claimed).',
  )
  expect(json(await session.tool('pwf_status')).proof).toMatchObject({ verified: 1, claimed: 1 })
})

test('a tick by editing is checked before the next step', async ({ session, project }) => {
  await sealed(session, planWith())
  const turn = await session.turn('Go.', ...TICK_BY_EDIT, PAUSE)
  expect(turn.requests[2].news.join()).toMatch(
    /phase 1 step 1 failed with exit code 1, so it is open again[^]*kind=check[^]*cat: /,
  )
  expect(project.read(FILE)).not.toContain('[x]')
  expect(runs(project)).toBe(2)
})

test('an old pass does not prove a step that was unticked and ticked again', async ({ session, project }) => {
  await sealed(session, planWith())
  const reopen = call('pwf_update', { step: 'feature', status: 'pending' })
  const turn = await session.turn(
    'Go.',
    write('feature.txt'),
    tick(1),
    reopen,
    bash('rm feature.txt'),
    ...TICK_BY_EDIT,
    PAUSE,
  )
  expect(said(turn)).toContain('open again')
  expect(runs(project)).toBe(3)
})

test('the last tick repeats a check whose files have changed since', async ({ session }) => {
  await sealed(session, planWith())
  const { results } = await session.turn(
    'Go.',
    write('feature.txt'),
    tick(1),
    bash('rm feature.txt'),
    tick(1, 2),
    PAUSE,
  )
  expect(json(results[3])).toMatchObject({
    ok: false,
    complete: false,
    failed_checks: [{ of: 'phase 1 step 1' }],
  })
})

test('work broken after the last tick holds the turn, but a later edit leaves the plan finished', async ({
  session,
  project,
}) => {
  await sealed(session, planWith())
  const finish = [write('feature.txt'), tick(1), tick(1, 2), bash('rm feature.txt'), 'All done.']
  const turn = await session.turn('Go.', ...finish, bash('echo > feature.txt'), tick(1), 'Really done.')
  expect(turn.requests[5].news.join()).toContain('phase 1 step 1 failed')
  expect([turn.reply, runs(project)]).toEqual(['Really done.', 4])
  expect((await session.turn('Fix a typo.', write('typo.txt'))).from(ROW)).toEqual([])
  expect((await session.turn('Break it.', bash('rm feature.txt'))).from(ROW)).toEqual([])
  expect(json(await session.tool('pwf_check'))).toMatchObject({
    complete: true,
    message: expect.stringContaining('Files changed since'),
  })
  expect(json(await session.tool('pwf_status'))).toMatchObject({ complete: true, changedSince: true })
  expect(json((await session.turn('Tick it.', tick(1))).results[0]).progress).toContain('Files changed since')
  expect(runs(project)).toBe(4)
})

test('a plan in the project folder does not repeat its checks for its own bookkeeping', async ({
  session,
  project,
}) => {
  project.write({ 'task_plan.md': planWith(), 'feature.txt': '', '.planning/runs': '' })
  await session.command('/pwf-attest')
  await session.turn('Go.', tick(1), tick(1, 2), call('pwf_check'))
  expect(runs(project)).toBe(1)
})

test("a phase's check runs when its last step is ticked, and reopens the phase", async ({
  session,
  project,
}) => {
  await sealed(session, `# Billing\n\n### Phase 1: Build\n- **Check:** \`${CHECK}\`\n- [ ] Add the feature\n`)
  const again = call('pwf_update', { phase: 1, status: 'complete' })
  const turn = await session.turn('Go.', tick(1), 'Done.', write('feature.txt'), again)
  expect(json(turn.results[0])).toMatchObject({ complete: false, failed_checks: [{ of: 'phase 1' }] })
  expect(holds(turn)).toHaveLength(1)
  expect(json(turn.results[2])).toMatchObject({ ok: true, proof: 'verified', complete: true })
  expect(runs(project)).toBe(3)
})

test("a check's text does not change without the user", async ({ session, project }) => {
  await sealed(session, planWith())
  const turn = await session.turn('Go.', ...edit(FILE, CHECK, 'touch weakened'), tick(1), PAUSE)
  expect(json(turn.results[2]).failed_checks[0].command).toBe(CHECK)
  expect([project.has('weakened'), project.read(FILE).includes('[x]')]).toEqual([false, false])
})

test('a repository that arrives with a plan, a gate, an attestation and a check runs no command until the user asks', async ({
  session,
  project,
}) => {
  project.write(cloned(planWith()))
  const inits = [
    { mode: 'gated' },
    { name: 'Billing', mode: 'gated' },
    { name: 'billing', mode: 'autonomous' },
  ]
  const amend = call('pwf_amend', { reason: 'Seal it.', edits: [{ old: 'Document it', new: 'Describe it' }] })
  const turn = await session.turn(
    'Go.',
    ...inits.map((args) => call('pwf_init', args)),
    amend,
    tick(1),
    tick(1, 2),
    call('pwf_check'),
  )
  await session.turn('Anything else?', write('a.txt'))
  expect(json(turn.results[4])).toMatchObject({
    ok: true,
    proof: 'claimed',
    check: expect.stringContaining('Not run'),
  })
  expect(runs(project)).toBe(0)

  expect((await session.command('/pwf-verify')).text).toMatch(/0 of 1 checks passed[^]*is open again/)
  expect(said(await session.turn('Fix it.', tick(1)))).toContain('phase 1 step 1 failed')
  expect(runs(project)).toBe(2)
})

test('a plan with no mode runs its checks only by /pwf-verify', async ({ session, project }) => {
  project.write({ [FILE]: planWith(), 'feature.txt': '' })
  await session.turn('Go.', tick(1))
  expect(runs(project)).toBe(0)
  expect((await session.command('/pwf-verify')).text).toMatch(/1 of 1 checks passed[^]*1 verified, 0 claimed/)
})

test('a ticked plan whose check last failed is nowhere called finished', async ({ session, project }) => {
  project.write({ [FILE]: planWith().replace('[ ]', '[x]') })
  await session.command('/pwf-verify')
  const { results } = await session.turn('Go.', tick(1), tick(1, 2), call('pwf_check'), call('pwf_status'))
  expect(results.slice(1).map((result) => json(result).complete)).toEqual([false, false, false])
  expect((await session.command('/pwf-status')).text).not.toContain('Finished.')
})

test('a check of several commands passes only if each does', async ({ session }) => {
  const several = (...commands) => commands.map((command) => `  - Check: \`${command}\`\n`).join('')
  const fenced = (...lines) =>
    `  - Check:\n${['```sh', ...lines, '```'].map((line) => `    ${line}\n`).join('')}`
  const failing = [
    several('false', 'false || true'),
    several('true # unit', 'false'),
    several('false && true', "echo passed for me # don't skip"),
    several('false | tail -5'),
    fenced('false &&', '  true', 'echo a \\', '  b'),
    fenced('# Do not skip it', 'false', '', 'true'),
    fenced('for n in 1 2; do', '  test $n = 2', 'done'),
  ]
  const passing = [
    several('false || true', 'cd .planning', 'test ! -f task_plan.md'),
    several('yes | grep -q y'),
    fenced('test a \\', '  = a', 'true'),
    fenced('test "a', 'b" = "$(printf \'a\\nb\')"'),
    fenced('grep -qx b <<END', 'a', 'b', 'END'),
  ]
  const steps = [...failing, ...passing].map((checks, index) => `- [x] Step ${index}\n${checks}`)
  await sealed(session, `# Checks\n\n### Phase 1: All\n${steps.join('')}`)
  await session.command('/pwf-verify')
  const { checks } = (await strip(session)).state.assessment
  expect(checks.map(({ result }) => result.passed)).toEqual([
    ...failing.map(() => false),
    ...passing.map(() => true),
  ])
})

test('no check runs in Plan mode, and a skipped one is unproved', async ({ session, project }) => {
  await sealed(session, planWith().replace(/\[ ] (.*)/, '[-] $1 (skipped)'))
  expect((await session.command('/pwf-status')).text).toContain('1 unproved')
  await session.command('/plan')
  project.write({ [FILE]: planWith().replaceAll('[ ]', '[x]').replace('in_progress', 'complete') })
  await session.tool('pwf_check')
  expect(await session.command('/pwf-verify')).toEqual({
    kind: 'error',
    text: 'Checks do not run in Plan mode.',
  })
  expect(runs(project)).toBe(0)
})

test('a check stops with the turn, and runs again at the next prompt', async ({ dsh, session, project }) => {
  await sealed(session, planWith('echo run >> .planning/runs; test -f feature.txt || sleep 600'))
  await session.send('Go.', tick(1))
  await dsh.until(() => runs(project) === 1)
  await session.cancel()
  const { end, results } = await session.turnEnd()
  expect([end, results[0]?.text ?? '']).toEqual(['aborted', expect.not.stringContaining('[object')])
  expect((await strip(session)).state.assessment.checks).toMatchObject([{ state: 'not-run' }])
  project.write({ 'feature.txt': '' })
  expect(json(await session.tool('pwf_status')).proof.verified).toBe(1)
})

test('a check past its time limit fails', async ({ dsh, session }) => {
  await dsh.restart({ config: { [ROW]: { checkTimeoutMs: 1000 } } })
  await sealed(session, planWith('sleep 600'))
  const { results } = await session.turn('Go.', tick(1), PAUSE)
  expect(json(results[0]).failed_checks[0].result).toBe('timed out after 1 s (checkTimeoutMs sets the limit)')
})

test("the model's skip does not end a failure, and the user's does", async ({ session, project }) => {
  await sealed(session, planWith())
  const skip = call('pwf_update', { step: 1, status: 'skipped' })
  const turn = await session.turn('Go.', tick(1, 2), tick(1), skip, 'Done.', PAUSE)
  expect(json(turn.results[2])).toMatchObject({ complete: false, proof: 'failed' })
  expect(holds(turn)).toEqual([expect.stringContaining('only the user can skip')])
  expect(json(await session.tool('pwf_status')).verdict).toBe('failed')
  expect((await session.command('/pwf-attest')).text).toContain('Skipped over its failed check: ')
  expect((await session.command('/pwf-status')).text).toContain(
    'Finished: 1 of 2 steps done (0 verified, 1 claimed), 1 skipped (1 unproved).',
  )
  expect(runs(project)).toBe(2)
})

test('Run checks unticks nothing that it could not run, and fails nothing that has not begun', async ({
  session,
  project,
}) => {
  const text =
    '# Billing\n- [x] One\n  - **Check:** `touch one && test -f one`\n- [ ] Two\n  - **Check:** `test -f two`\n'
  await sealed(session, text)
  await session.command('/permission read-only')
  expect((await session.command('/pwf-verify')).text).toMatch(
    /its work is still to do\nCould not run "touch one.*read-only/,
  )
  expect(project.read(FILE)).toBe(text)
  expect((await strip(session)).state.assessment.totals).toMatchObject({ done: 1, failed: 0 })
})

test('a closing check that lacked an ignored file runs again once a command has made it', async ({
  session,
}) => {
  await sealed(
    session,
    '# Billing\n### Phase 1\n- [ ] Add it\n\n## Verification\n- Run `test -d node_modules`\n',
  )
  const turn = await session.turn('Go.', tick(1), 'Done.', bash('mkdir node_modules'), 'Installed.')
  expect(json(turn.results[0]).error).toContain('It runs again when you stop')
  expect(holds(turn)).toEqual([expect.stringContaining('pwf_amend')])
  expect((await strip(session)).state.assessment.verdict).toBe('finished')
})
