import { describe, expect, test } from 'vitest'
import { checksOf, lintPlan, proofOf, readPlan, workGraph } from '../src/index.ts'
import { sample, waits } from './samples.ts'

test('a plain list is a chain, with one edge a step', () => {
  const { items } = workGraph(readPlan('- [ ] a\n'.repeat(5000)))
  expect(new Set(items.map(({ key }) => key)).size).toBe(5000)
  expect(items.map(({ dependsOn }) => dependsOn)).toEqual([[], ...items.slice(0, -1).map(({ key }) => [key])])
})

test('stated dependencies are taken at their word, and the next plain step waits for all', () => {
  const text = '- [ ] a\n- [ ] b\n  - Depends on: none\n- [ ] c\n  - Depends on: a\n- [ ] d'
  expect(waits(text)).toEqual({ a: '', b: '', c: 'a', d: 'b c' })
})

test('a ticked step does not free the next from an open one before it', () => {
  expect(waits('- [ ] a\n- [x] b\n- [ ] c').c).toBe('a b')
})

test("a phase's dependency holds for its steps, and outer steps are not items", () => {
  const text =
    '## Phase 1\n- [ ] a\n## Phase 2\n- [ ] b\n## Phase 3\n**DependsOn:** Phase 1\n- [ ] outer\n  - [ ] c\n  - [ ] d'
  expect(waits(text)).toEqual({ a: '', b: 'a', c: 'a', d: 'c' })
})

test("spec-kit's parallel marks hold within one list", () => {
  expect(waits(sample('spec-kit.md'))).toEqual({
    T001: '',
    T002: 'T001',
    T003: 'T001',
    T004: 'T002 T003',
    T005: 'T002 T003',
    T006: 'T004',
    T007: 'T005 T006',
  })
})

test("Kiro's waves, Cursor's dependencies and a table's column give the order", () => {
  expect(waits(sample('kiro.md'))).toMatchObject({ '2.1': '1.1', '2.2': '1.1' })
  expect(waits(sample('cursor.md'))).toEqual({ store: '', queue: 'store', banner: '' })
  expect(waits(sample('task-table.md'))['3: Schedule it']).toBe('2: Map the fields')
})

test('a dependency may be a number or a range', () => {
  const text =
    '### Task 1\n### Task 2\nBlocked by: none\n### Task 3\nBlocked by: #2\n### Task 4\nDepends on: Tasks 1-2'
  expect(waits(text)).toMatchObject({ 'Task 3': 'Task 2', 'Task 4': 'Task 1 Task 2' })
  expect(waits(text.replace('1-2', '2-1'))).toEqual(waits(text))
})

test('more stated dependencies than can be looked at are refused by name', () => {
  const tasks = Array.from(
    { length: 10_000 },
    (_, index) => `### Task ${index + 2}\nDepends on: Tasks 1-${index + 1}`,
  )
  expect(lintPlan(readPlan(['### Task 1', ...tasks].join('\n')))).toMatchObject([{ kind: 'too-many' }])
})

test('keys outlast ticks, insertions and renumbering', () => {
  const key = (text: string) => workGraph(readPlan(text)).items.at(-1)?.key
  expect(key('## Phase 1: New\n- [ ] n\n## Phase 2: A ✅\n- [x] z\n- [x] a')).toBe(
    key('## Phase 1: A\n- [ ] a'),
  )
})

test('lint names unknown, duplicate and circular dependencies with their lines', () => {
  const text =
    '- [ ] a\n  - Id: a\n  - Depends on: b\n- [ ] b\n  - Id: b\n- [ ] c\n  - Id: a\n  - Depends on: ghost'
  expect(lintPlan(readPlan(text))).toMatchObject([
    { kind: 'circular', line: 1, message: 'Circular dependency: "a" waits for "b" waits for "a".' },
    { kind: 'duplicate', line: 6, message: 'The id "a" is already used on line 1.' },
    { kind: 'unknown', line: 6, message: '"a" depends on "ghost", which is not in the plan.' },
  ])
})

describe('checks', () => {
  const step = (box: string, name: string, note = '') => `- [${box}] ${name}${note}\n  - Check: \`${name}\`\n`
  const text = `## Phase 1\nCheck: \`all\`\n${step('x', 'pass')}${step('x', 'fail')}${step('x', 'unrun')}${step('-', 'skip', ' (skipped)')}- [x] word\n- [ ] open`
  const plan = readPlan(text)
  const results = Object.fromEntries(
    checksOf(plan)
      .slice(0, 2)
      .map(({ key, command }) => [
        key,
        {
          command,
          passed: command === 'pass',
          exitCode: 0,
          timedOut: false,
          output: '',
          ranAt: 0,
          durationMs: 0,
        },
      ]),
  )

  test("a phase's check runs after its steps'", () => {
    expect(checksOf(plan).map(({ command }) => command)).toEqual(['pass', 'fail', 'unrun', 'skip', 'all'])
  })

  test('only a passed check verifies', () => {
    expect(proofOf(plan, results)).toEqual({
      phases: [{ proof: 'failed', steps: ['verified', 'failed', 'claimed', 'unproved', 'claimed', 'open'] }],
      totals: { verified: 1, claimed: 2, failed: 1, unproved: 1, open: 1 },
    })
  })

  test('an old result does not prove a changed command', () => {
    expect(proofOf(readPlan(text.replace('`pass`', '`true`')), results).phases[0]?.steps[0]).toBe('claimed')
  })
})

test('"Phase 1b" names the part 1b of a phase', () => {
  const text =
    '## Phase 1: Routes\n### 1a. Helper\n### 1b. Types\n### 1c. Pages\n## Phase 2: Panel\n**Depends on:** Phase 1b (the types).'
  expect(waits(text)['Phase 2: Panel']).toBe('1b. Types')
  expect(lintPlan(readPlan(text))).toEqual([])
})
