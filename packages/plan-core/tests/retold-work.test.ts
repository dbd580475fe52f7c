// A checklist that goes over the plan's sections again, and is tracked in their place.
import { describe, expect, test } from 'vitest'
import { previewPlan } from '../src/index.ts'
import { titles } from './samples.ts'

describe('a checklist called Steps, added to phases', () => {
  const phases =
    '# Shed\n## Phase 1: Sand\n- **Check:** `test -f sanded`\n## Phase 2: Paint\nRun `npm test`.\n- **Check:** `./dip the-door`\n## Phase 3: Dry\n'

  test('keeps what proves them, for the plan as a whole', () => {
    const { commands, manual } = previewPlan(`${phases}## Steps\n- [ ] Sand it\n- [ ] Paint it\n- [ ] Dry it`)
    expect(commands.map(({ text, step }) => [text, step])).toEqual([
      ['test -f sanded', undefined],
      ['npm test', undefined],
    ])
    expect(manual).toMatchObject([{ text: expect.stringContaining('./dip the-door') }])
  })

  test('does not erase them when it lists only other work', () => {
    const text = `${phases}## Steps\n- [ ] Write the news\n- [ ] Raise the version`
    expect(titles(text)).toEqual(['Phase 1: Sand', 'Phase 2: Paint', 'Phase 3: Dry'])
    expect(previewPlan(text).objections).toContainEqual(
      expect.objectContaining({ code: 'untracked-box', text: 'Write the news' }),
    )
  })
})

test('numbered verification is still listed beside a checklist of the other sections', () => {
  const { commands, manual } = previewPlan(
    '# T\n## Steps\n- [ ] Store it\n- [ ] Show it\n## 1. Store\n## 2. Screen\n## 3. Verification\n- `make test`\n- Open the page',
  )
  expect([...commands, ...manual].map(({ text }) => text)).toEqual(['make test', 'Open the page'])
})

test('a to-do list that replaces the sections keeps what proves them', () => {
  const text =
    '# Shed\n## Task 1: Sand\nRun `make test`.\n## Task 2: Paint\n## To-do list\n- [ ] Sand it\n- [ ] Paint it'
  expect(titles(text)).toEqual(['Sand it', 'Paint it'])
  expect(previewPlan(text).commands).toMatchObject([{ text: 'make test' }])
})

test('a check that later work undoes does not close a plan that retells both', () => {
  const text =
    '# Shim\n## Task 1: Create shim\n- **Check:** `test -f shim`\n## Task 2: Remove shim\n- **Check:** `! test -f shim`\n## To-do list\n- [ ] Create shim\n- [ ] Remove shim'
  expect(previewPlan(text).commands.map((command) => command.text)).toEqual(['! test -f shim'])
})

test.each([
  '## Changes\n1. Edit the parser\n   - **Check:** `make test`\n2. Add tests\n   - Verify: `npm run lint`',
  '## 1. Edit the parser\n- **Check:** `make test`\n## 2. Add tests\nIn `num.js`.\nVerify: `npm run lint`',
  '## Approach\n### 1. Look\n### 2. Mend it\n- **Check:** `make test` and `npm run lint`',
])('the checklist that answers a send-back keeps the checks of %j', (work) => {
  for (const list of ['- [ ] Handle dashes', '### Phase 1: All\n- [ ] Handle dashes']) {
    const { steps, commands, manual } = previewPlan(
      `# T\n${work}\n## Steps\n${list}\n## Verification\n- \`npm test\``,
    )
    expect(steps.map(({ title }) => title)).toEqual(['Handle dashes'])
    expect(commands.map(({ text }) => text)).toEqual(['make test', 'npm run lint', 'npm test'])
    expect(manual).toEqual([])
  }
})

test.each([
  '## Rollback\nRevert it.\n- **Check:** `test ! -f data.db`',
  '## Approach\n### Option A: a tokenizer (rejected)\n- **Check:** `test -f tokenizer.js`\n### Option B: a guard',
  '## Changes\n### 1. Branch\n### 2. Docs\n### 3. Out of scope\n- **Check:** `test -f more.js`',
  '## Changes\n### 1. Branch\n### 2. Docs\n### 3. Cache (skipped)\n- **Check:** `test -f cache.js`',
  '## Changes\n### 1. Branch\n- **Check:** `rm data.db`\n### 2. Docs\n- **Check:** `npm run dev`',
])('beside a checklist, nothing is run from %j', (section) => {
  const text = `# T\n## Steps\n- [ ] Add the branch\n- [ ] Add the docs\n${section}\n## Verification\n- \`npm test\``
  expect(previewPlan(text).commands).toMatchObject([{ text: 'npm test' }])
})
