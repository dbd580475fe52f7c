import { describe, expect, test } from 'vitest'
import { previewPlan, setStatus } from '../src/index.ts'
import { phases, progress } from './samples.ts'

const stepsOf = (text) => previewPlan(text).steps.map(({ title }) => title)
const commandsOf = (text) =>
  previewPlan(text).commands.map(({ text, step }) => [text, step].filter(Boolean).join(' @ '))

test('an overview of phases leaves the steps to the section that spells them out', () => {
  const text = `# Cache
## Overview
### Phase 1: Store
Keep answers.
### Phase 2: Expiry
Drop old ones.
## Tasks
### Phase 1: Store
#### Task 1.1: Add the map
- **VALIDATE**: \`npm test -- map\`
#### Task 1.2: Fill it
### Phase 2: Expiry
#### Task 2.1: Add a timer
`
  expect(stepsOf(text)).toEqual(['Task 1.1: Add the map', 'Task 1.2: Fill it', 'Task 2.1: Add a timer'])
  expect(commandsOf(text)).toEqual(['npm test -- map @ Task 1.1: Add the map'])
})

test("a phase's own verification and file list are no steps, and the commands check that phase", () => {
  const phase = (n) =>
    `## Phase ${n}: Part\n### Step ${n}.1: Do\n### Phase ${n} Verification\n- \`npm run build\`\n### Phase ${n} File Impact\n- 3 files\n`
  expect(stepsOf(phase(1) + phase(2))).toEqual(['Step 1.1: Do', 'Step 2.1: Do'])
  expect(commandsOf(phase(1) + phase(2))).toEqual([
    'npm run build @ Phase 1: Part',
    'npm run build @ Phase 2: Part',
  ])
})

test('"New" and "Modified" only sort the files to add', () => {
  expect(
    stepsOf('# A\n## Files to add / modify\n### New\n- `a.ts`\n### Modified\n- `b.ts`\n- `c.ts`\n'),
  ).toHaveLength(3)
})

test.each([
  ['`pnpm test` must still pass. (If a parser test fails, the schema has changed.)', ['pnpm test']],
  ['`pnpm test` should fail if the flag is missing', []],
  ['Run npm test.', ['npm test']],
  ['cargo test --lib (no warnings)', ['cargo test --lib']],
  ['运行 pytest tests/unit', ['pytest tests/unit']],
  ['Run npm test to see the new cases', []],
  ['npm test passes', ['npm test']],
  ['Ensure npm run build succeeds', ['npm run build']],
  ['运行 npm run build 确认无报错', ['npm run build']],
  ['cargo tests should pass', []],
  ['eslint check passes', []],
  ['Check: `npm test`', ['npm test']],
  ['pytest green', []],
  ['make test first', []],
  ['Run npm run dev', []],
  ['`node scripts/baseline.mjs --build`', []],
  ['`npm run deploy -- --test`', []],
  ['`node --import tsx --test`', ['node --import tsx --test']],
])('under Verification, %s gives %j', (line, commands) => {
  expect(commandsOf(`## Steps\n1. Do\n2. More\n## Verification\n- ${line}\n`)).toEqual(commands)
})

const WORK = '# A\n## Changes\n### 1. Parser\n### 2. Cache\n'

test.each([
  ['Validation commands', 1],
  ['Testing approach', 1],
  ['Final checks', 1],
  ['Build and verify', 1],
  ['Risks & verification', 1],
  ['测试要点', 1],
  ['Existing tests', 0],
  ['Add a test command', 0],
  ['Manual QA', 0],
])('a command under "%s" gives %i checks', (heading, count) => {
  expect(commandsOf(`${WORK}## ${heading}\n- \`npm test\`\n`)).toHaveLength(count)
})

test.each([
  '6. **Verify** — `npm test`',
  'Verify by running `npm test`.',
  '**Gate:** `npm test`',
  '- Run `npm test`',
  '- `npm test` passes',
  '- 跑 `npm test` 确认通过',
  '**Done when:** `npm test` passes',
])('in a step, %s is its check', (line) => {
  expect(commandsOf(`${WORK}${line}\n`)).toEqual(['npm test @ 2. Cache'])
})

test.each([
  '- Run `tsc` to find the callers',
  '- Run `npm test` to confirm the failure',
  '- Run `npm run db:reset`',
  '- `make` builds every page of the guide, one after another',
  '**Done when:** `npm test` shows the new case in red',
  '### 3. Write a failing test\n- Run `npm test`',
])('in a step, %j is no check', (line) => {
  expect(commandsOf(`${WORK}${line}\n`)).toEqual([])
})

test('a criterion adds no command to a step that has a Check', () => {
  expect(commandsOf(`${WORK}- Done when: \`npm test\` passes\n- Check: \`make a\`\n`)).toEqual([
    'make a @ 2. Cache',
  ])
})

describe.each(['Acceptance', 'Review checklist', 'Manual testing', 'Sign-off', '验收清单', '待确认'])(
  'the boxes under %s',
  (heading) => {
    const boxes = `## ${heading}\n- [ ] It looks right\n`

    test.each([WORK, '# A\n## Phase 1: Parser\n## Phase 2: Cache\n'])(
      'are for the user, after %j',
      (work) => {
        const { steps, manual, objections } = previewPlan(work + boxes)
        expect([steps.length, manual.map(({ text }) => text), objections]).toEqual([
          2,
          ['It looks right'],
          [],
        ])
      },
    )

    test('do not keep the plan from being finished', () => {
      expect(progress(`# A\n## Phase 1: Parser\n- [x] Write it\n${boxes}`).complete).toBe(true)
    })

    test('are the work where there is no other', () => {
      expect(stepsOf(`# A\n${boxes}`)).toEqual(['It looks right'])
    })
  },
)

test('boxes in colour codes are read, and ticked in place', () => {
  const text = '## Steps\n- [ ] a\n\u001B[1;32m- [ ] b\u001B[0m\n- \u001B[2m[x]\u001B[0m c\n'
  expect(phases(text)).toEqual(['a = pending', 'b = pending', 'c = complete'])
  expect(setStatus(text, { phase: 1 }, 'complete')).toBe(text.replace('[ ] b', '[x] b'))
})

test.each([
  ['### 2. Add tests', true],
  ['### Step 2 — Add tests', true],
  ['### 二、补充测试', true],
  ['- [ ] Add tests', false],
])('the review knows whether %j has a number of its own', (step, isNumbered) => {
  expect(previewPlan(`# T\n## Steps\n${step}\n`).steps).toMatchObject([{ isNumbered }])
})
