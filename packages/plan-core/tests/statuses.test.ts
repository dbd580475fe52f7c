import { describe, expect, test } from 'vitest'
import { isOpen, previewPlan, readPlan } from '../src/index.ts'
import { phases, progress, sample } from './samples.ts'

const DONE = '### Phase 1: A\n- [x] a\n- **Status:** complete\n\n'

test.each([
  ['**Status:** Complete', 'complete'],
  ['- **Status**: In Progress', 'in_progress'],
  ['status: completed (except for the docs)', 'complete'],
  ['_Status:_ `in-progress`', 'in_progress'],
  ['#### Status: ✅ Done', 'complete'],
  ['**Owner:** Al | **Status:** blocked', 'blocked'],
  ['[complete]', 'complete'],
  ['**Status** complete', 'complete'],
  ['Status - in progress', 'in_progress'],
  ['| Field | Value |\n|-|-|\n| **Status** | done |', 'complete'],
  ['Status: not complete', 'pending'],
  ['Status: 80% complete', 'in_progress'],
  ['Status: done 3/5', 'in_progress'],
  ['Status: complete | blocked', 'unknown'],
  ['Status: with legal', 'unknown'],
  ['**状态：**完成', 'complete'],
  ['-**状态：**未完成', 'pending'],
  ['状态：已完成设计，开发进行中', 'in_progress'],
  ['状态：已完成并验证', 'complete'],
  ['Status: done except for the docs', 'unknown'],
  ['**狀態：** 進行中', 'in_progress'],
  ['ステータス：完了', 'complete'],
  ['状態: 未完了', 'pending'],
  ['**상태:** 진행 중', 'in_progress'],
  ['**Status:** Abgeschlossen', 'complete'],
  ['**Status:** nicht abgeschlossen', 'pending'],
  ['**Estado:** en curso', 'in_progress'],
  ['**الحالة:** مكتمل', 'complete'],
  ['**الحالة:** غير مكتمل', 'pending'],
])('the line %j says %s', (line, status) => {
  expect(phases(`### Phase 1: A\n${line}`)).toEqual([`Phase 1: A = ${status}`])
})

test.each([
  ['Phase 1: A [complete]', 'Phase 1: A = complete'],
  ['Phase 1: A — DONE (3 May)', 'Phase 1: A = complete'],
  ['Phase 1: A (blocked by legal)', 'Phase 1: A = blocked'],
  ['Phase 1: A `in_progress`', 'Phase 1: A = in_progress'],
  ['Phase 1: Setup DONE', 'Phase 1: Setup = complete'],
  ['Phase 1: Setup IN PROGRESS (3 May)', 'Phase 1: Setup = in_progress'],
  ['Phase 1: Setup NOT COMPLETE', 'Phase 1: Setup = pending'],
  ['Phase 1: A [x]', 'Phase 1: A = complete'],
  ['Phase 1: A [ ]', 'Phase 1: A = pending'],
  ['Phase 1: A (60% complete)', 'Phase 1: A = in_progress'],
  ['Phase 1: A — 100% Complete', 'Phase 1: A = complete'],
  ['阶段一：导入 已完成', '阶段一：导入 = complete'],
  ['✅ Phase 1: A', 'Phase 1: A = complete'],
  ['[x] Phase 1: A', 'Phase 1: A = complete'],
  ['Phase 1 (done): A', 'Phase 1: A = complete'],
  ['Phase 1: A ⏳ in progress', 'Phase 1: A = in_progress'],
  ['第二阶段：导出【已完成】', '第二阶段：导出 = complete'],
  ['フェーズ1: 設計（作業中）', 'フェーズ1: 設計 = in_progress'],
  ['1단계: 설계 (완료)', '1단계: 설계 = complete'],
  ['Fase 1: Diseño (pendiente)', 'Fase 1: Diseño = pending'],
  ['المرحلة الأولى: التصميم (مكتملة)', 'المرحلة الأولى: التصميم = complete'],
])('the heading %j is %j', (heading, expected) => {
  expect(phases(`## ${heading}`)).toEqual([expected])
})

test.each([
  'Phase 5: Complete',
  'Phase 1: Code complete',
  'Phase 1: Mark it as DONE',
  'PHASE 1: CODE COMPLETE',
  'Phase 1: Rollout (100%)',
  'Phase 1: Return []',
  'Phase 1 — Complete the API',
  'Phase 1: Parser (complete rewrite)',
  'Phase 1: Rename it to `done`',
  'Phase 1: Explain `[complete]`',
  'Phase 1: Read [done](done.md)',
  'Phase 1: Security 🟢',
  '阶段 1：完成导入',
])('the heading %j states nothing', (heading) => {
  expect(phases(`## ${heading}`)).toEqual([`${heading} = unknown`])
})

test.each([
  ['- [X] a', 'complete'],
  ['* [~] a', 'in_progress'],
  ['+ [-] a', 'in_progress'],
  ['1) [!] a', 'blocked'],
  ['-[] a', 'pending'],
  ['- \\[ \\] a', 'pending'],
  ['- **[ ]** a', 'pending'],
  ['- ［x］ a', 'complete'],
  ['- [o] a', 'unknown'],
  ['- [-] a (skipped)', 'skipped'],
  ['- [ ] ~~a~~', 'skipped'],
])('the box %j is %s', (line, status) => {
  expect(readPlan(`### Phase 1\n${line}`).phases[0]?.steps).toMatchObject([{ title: 'a', status }])
})

test.each(['Move orders → pending', 'TODO: tidy up', 'Filter (active)', 'Set it to `done`'])(
  '%j beside a box is only a title',
  (title) => {
    expect(phases(`- [x] ${title}`)).toEqual([`${title} = complete`])
  },
)

test('open optional steps do not keep a plan from being finished', () => {
  expect(progress('### Phase 1\n- [x] a\n- [ ]* b\n- [ ] c (optional)')).toMatchObject({
    complete: true,
    percent: 100,
  })
})

test('an hourglass is work under way once a step is ticked', () => {
  const text = '### Phase 1 ⏳\n- [x] a\n- [ ] b\n### Phase 2 ⏳\n- [ ] c'
  expect(phases(text)).toEqual(['Phase 1 = in_progress', 'Phase 2 = pending'])
  expect(readPlan(text).warnings).toEqual([])
})

test('notations may be mixed, and a sub-phase is part of its phase', () => {
  const text = '### Phase 1 [complete]\n#### Phase 1a\n### Phase 2\n**Status:** complete'
  expect(progress(text)).toMatchObject({ counts: { total: 2, complete: 2 }, complete: true })
})

test('a status line after sub-headings closes the phase', () => {
  expect(phases('### Phase 1\n#### 1.1 a\n#### 1.2 b\n- **Status:** complete')).toEqual([
    'Phase 1 = complete',
  ])
})

test('the current phase comes from the phases, not from a pointer', () => {
  expect(progress(sample('own-format.md')).currentPhase).toBe(1)
  expect(progress(sample('heading-marks.md')).currentPhase).toBe(1)
  const pointer = `## Current Phase\n**Phase 1** (in progress)\n## Phases\n${DONE}`
  expect(progress(pointer)).toMatchObject({ currentPhase: undefined, complete: true })
})

describe('examples are not work', () => {
  test.each([
    '```md\n### Phase 9\n- **Status:** in_progress\n```',
    '~~~~\n~~~\n- [ ] b\n~~~~',
    '1. ```\n   - [ ] b\n   ```',
    '> ### Phase 9\n> - [ ] b',
    '<!--\n### Phase 9\n- [ ] b -->',
    'Write `- [ ] b`, or `<!--`, or `**Status:** pending`.',
    '## Legend\n- [ ] open\n- [x] done',
  ])('%j', (example) => {
    expect(progress(DONE + example)).toMatchObject({
      counts: { total: 1 },
      steps: { total: 1 },
      complete: true,
    })
  })

  test('quoting a finished status finishes nothing', () => {
    const text = `${DONE}### Phase 2\n- **Status:** pending\nThen write \`**Status:** complete\`.\n<!-- Status: complete -->`
    expect(progress(text).counts).toMatchObject({ total: 2, complete: 1 })
    expect(readPlan(text).warnings).toEqual([])
  })
})

test.each(['- - ', '1. - ', '- a. ', 'b) ', '(iv) ', '- 1) ', '- 1.2 ', '1.2. '])(
  'a box after %j is a step',
  (markers) => {
    const { steps, complete } = progress(`### Phase 1\n- [x] a\n${markers}[ ] b`)
    expect([steps.complete, steps.total, complete]).toEqual([1, 2, false])
  },
)

describe('a plan with a contradiction is never finished', () => {
  test('a finished phase over open boxes', () => {
    const text =
      '### Phase 1\n- [x] CSV\n  - [ ] quoting\n- [~] XLSX\n+ [ ] ODS\n1) [ ] PDF\n- **Status:** complete'
    expect(progress(text)).toMatchObject({
      counts: { in_progress: 1 },
      steps: { total: 5, complete: 0 },
      complete: false,
    })
    expect(readPlan(text).warnings[0]).toEqual({
      line: 1,
      message: expect.stringContaining('still open (line 4)'),
      zh: expect.stringContaining('第 4 行'),
      openWork: true,
    })
  })

  test.each([
    ['```\n- [ ] b\n- [ ] c', 5, 'never closes'],
    ['```sh\n- [ ] b\n```js\nrun()\n```', 5, 'never closes'],
    ['<!--\n- [ ] b', 5, 'never closes'],
    ['### Phase 2 ✅\nStatus: pending', 5, 'both pending and complete'],
    ['### Phase 2\nStatus: pending\n- [x] b\n- [ ] c', 5, 'has ticked steps'],
    ['### Phase 2\nStatus: with legal\n- [x] b', 5, 'not understood'],
    ['### Phase 2\n- [ ] b ✅', 6, 'not ticked'],
    ['### Phase 2\n- [x] b\n- ⬜ c', 7, 'beside the steps'],
    ['### Phase 2\n- [x] b\n- [TODO] c', 7, 'beside the steps'],
    ['### Phase 2\n- [x] b\n- c [ ]', 7, 'beside the steps'],
    ['### Phase 2\n- [x] b\n\n| Task | Status |\n|-|-|\n| c | pending |', 10, 'beside the steps'],
    ['## Follow-up\n- [ ] b', 6, 'outside'],
    ['## Second round\nStatus: in progress', 6, 'outside'],
  ])('%j', (rest, line, message) => {
    expect(readPlan(DONE + rest).warnings).toMatchObject([
      { line, message: expect.stringContaining(message) },
    ])
    expect(progress(DONE + rest).complete).toBe(false)
  })
})

test.each([
  '## Steps\n1. Animate it (a star, and then `✔`).\n2. Ship',
  '## Steps\n- [ ] Colours: red (pending) → green (complete)\n- [ ] Ship',
  '## Steps\n- [ ] Set the badge to ✅ done\n- [ ] Ship',
  '## Steps\n1. Add badges (✅ Implemented, 🚧 In Progress, 📋 Planned)\n2. Ship',
  '## Steps\n1. Show the counts: Ordered | Cancelled | Shipped | Lost\n2. Ship',
  '## Phase 1 — Move the files — **PART DONE 2026-08-17**\n## Phase 2 — Ship',
])('nothing is finished in %j', (text) => {
  expect(previewPlan(text).steps.filter(({ status }) => !isOpen(status))).toEqual([])
})

test.each([
  ['进度：`completed/total*100`', 'unknown'],
  ['Progress: `done.length`', 'unknown'],
  ['Status: `done`', 'complete'],
  ['Status: `done/merged`', 'complete'],
])('a step with %j is %s', (line, status) => {
  expect(readPlan(`# T\n### Step 1: Tool\n- ${line}\n### Step 2: Flow\n`).phases[0].status).toBe(status)
})
