// Plans that go back to the model, since their work cannot be told for sure.
import { describe, expect, test } from 'vitest'
import { previewPlan } from '../src/index.ts'

test.each([
  [
    'one part among other sections',
    '## Robot program\nWrite it.\n## Editor changes\n1. Add a node\n2. Wire it',
    6,
  ],
  ['two numbered runs', '## Levels\n### 1. Mood\n### 2. Topic\n## Screens\n### 1. Home\n### 2. Results', 7],
  [
    'topics that only describe',
    '## Key idea\nAnchors.\n## Guarantees\nNo chance.\n## Acceptance\n- Same labels',
    3,
  ],
  [
    'steps and a checklist that repeats them',
    '## Step 1: Parser\n## Step 2: Cache\n## Step 3: Guide\n## Release checklist\n- [ ] Write the parser\n- [ ] Add the cache\n- [ ] Extend the guide',
    3,
  ],
  ['only a summary of files', '## Key files\n- `a.ts`\n- `b.ts`', 4],
  ['a lone phase', '## Phase 0: Spike\nTry it.\n## Files to modify\n- `a.ts`\n- `b.ts`', 3],
])('the work is in doubt with %s', (_, body, line) => {
  expect(previewPlan(`# Sample\n\n${body}\n`).objections).toMatchObject([{ code: 'work-in-doubt', line }])
})

test.each([
  '## 1. Who does what\n## 2. Store\n## 3. Service\n## 4. Related documents',
  '## Implementation\n### Key components\nTwo.\n### Data pipeline\nOne way.',
  '## Approach\n1. Launch the browser\n2. Wait for `idle`\n3. Close it\n## Files to add\n- `capture.ts`',
  '## Design\n### Colours\nWarm.\n### Layout\nTwo columns.',
  '## UI changes\n### Agent form\nA switch.\n### Node form\nA list.\n## Backend changes\n### 1. Add `search.ts`\n### 2. Add `fetch.ts`',
  '## Phase 1: State\n1. The user picks one\n2. It loads\n## Phase 2: Selector\nA list.\n## Phase 3: Flow\nOne way.\n## Phase 4: Docs\n1. Add a page\n2. Add a link',
  '## Part A: Pages\n### A1. Titles\n### A2. Sitemap\n## Part B: Profile\n- [ ] Name\n- [ ] Address',
  '## Setup\n### 1. Start the project\n### 2. Add a page\n## Future features\n### Phase 2: Agents\n### Phase 3: Charts',
  '## Release\n### In scope\n- [ ] Tabs\n### Out of scope\n- [ ] Panes\n## Work\n### Task 1: State\n- [ ] Add it\n### Task 2: Row\n- [ ] Draw it',
  '## 1. Philosophy\nBe strict.\n## 2. Dimensions\nThree.\n## 3. Validator\nIn `check.py`.',
  '## 零、总则\n保持简单。\n## 一、接口\n见 `api.ts`。\n## 二、回滚\n可以回滚。',
  '## Storage\nOne file.\n## Heartbeat changes\n### The prompt\nLonger.\n### Suppression\nSilent.',
  '## Tools\nThree.\n## Server changes\n- `Context` gains a field\n- `serve` mounts it',
  '## Overview\nShorter.\n## Commits\n### Commit 1: tighter prompts\nAll.\n## Testing strategy\nBy hand.',
  '## Step 0: Intake\n- A panel\n- Its store',
  '## Part 1: Root cause analysis\n## Part 2: Repairs\n## Part 3: Success metrics',
])('the work is in doubt in %j', (text) => {
  expect(previewPlan(`# Site\n${text}`).objections).toMatchObject([{ code: 'work-in-doubt' }])
})

describe('a numbered section that may be no work', () => {
  const preview = (third: string) =>
    previewPlan(
      `# T\n## Changes\n### 1. Add the theme\nIn \`theme.css\`.\n### 2. Load it\n${third}\n### 4. Test it\n`,
    )

  test.each([
    '### 3. What will NOT change\nThe logo.',
    '### 3. Middleware — no change (out of scope).',
    '### 3. Files to add or change \n- `theme.css`',
    '### 3. Future directions\nMore themes.',
  ])('stays a step, and is asked about in %j', (remark) => {
    expect(preview(remark)).toMatchObject({
      steps: { length: 4 },
      objections: [{ code: 'work-in-doubt', line: 6 }],
    })
  })

  test.each([
    '### 3. Files to delete\n- `legacy.css`',
    '### 3. Future dates are rejected\nIn `dates.js`.',
    '### 3. 不在白名单的参数直接报错\n修改 `guard.js`。',
  ])('is work in %j', (work) => {
    expect(preview(work)).toMatchObject({ steps: { length: 4 }, objections: [] })
  })
})

describe('a section beside the steps that reads as work', () => {
  const objections = (more: string) =>
    previewPlan(`# Hook\n## Steps\n### 1. Parse\nIn hook.ts.\n### 2. Speak\n${more}`).objections

  test('goes back to the model when no step names its files', () => {
    expect(objections('## Update the skill\nAdd the rule to `SKILL.md`.')).toEqual([
      { code: 'untracked-section', line: 6, text: 'Update the skill', needsList: true },
    ])
  })

  test('goes back when it follows the work and lists things to do', () => {
    expect(objections('## Loose ends\n- Remove the old flag')).toMatchObject([{ text: 'Loose ends' }])
  })

  test.each([
    '## Update the caching strategy\nIn `cache.ts`.',
    '## Documentation\n- `README.md`: the flags',
    '## CI\nIn `ci.yml`, add a job.',
    '## Release notes\n- Add an entry to `NEWS.md`',
    '## Edge cases\n- Add a guard in `signup.js`',
    '## Release notes\nUpdate `NEWS.md`.',
    '## Translation resources\n- `zh.json`: the new labels',
    '## Documentation\n- Document it in the README',
    '## Documentation\nUpdate the README.',
    '## Rollback support\n- Add `down.sql`',
    '## Infrastructure\n- `deploy.yml`: a new job',
  ])('goes back for %j', (more) => {
    expect(objections(more)).toMatchObject([{ code: 'untracked-section' }])
  })

  test.each([
    '## Related code\nSee `other.ts`.',
    '## Technical notes\n- Use the helper in `other.ts`\n- Add the flag last, in `hook.ts`',
    '## Internals\nAs above, in `hook.ts`.',
    '## Background\nSee `SKILL.md`.',
    '## See also\n- `voices.md`\n- `setup.md`',
    '## Commit strategy\n1. Add the parser\n2. Add the voice',
    '## Potential enhancements\n- Add voices',
    '## Success criteria checklist\n- [ ] It is heard',
  ])('is left alone in %j', (more) => {
    expect(objections(more)).toEqual([])
  })
})

test('an open box with a number of its own is not taken for an overview of the phases', () => {
  const text =
    '# CI\n## Phase 1: Fix\n- [ ] Lint\n## Phase 2: Ship\n- [ ] Tag\n## Compliance\n- [ ] Task 7: Badge'
  expect(previewPlan(text).objections).toMatchObject([{ code: 'untracked-box', line: 7 }])
})

test('after a checklist, only an order about a file that no step names sends the plan back', () => {
  const objections = (more: string) =>
    previewPlan(`# T\n## Steps\n- [ ] Edit \`a.js\`\n- [ ] Test it\n${more}`).objections
  expect(objections('## Release notes\n- Add an entry to `NEWS.md`')).toMatchObject([
    { code: 'untracked-section', needsList: false },
  ])
  expect(objections('## Design\n- Add the guard first, in `a.js`\n- `b.js` stays')).toEqual([])
})

test('a section that holds steps is not left out', () => {
  const text =
    '# Tests\n## Plan\n### Phase 1: Compare\n### Phase 2: Parse\n## Step-by-step tasks\n### Phase 1: Compare\n#### Task 1.1: Create `a.cs`\n### Phase 2: Parse\n#### Task 2.1: Create `b.cs`'
  expect(previewPlan(text)).toMatchObject({ steps: { length: 2 }, objections: [] })
})

describe('a plan without a check', () => {
  const objections = (more: string) =>
    previewPlan(`# T\n## Context\n\`npm run build\` is slow.\n## Changes\n1. Add it\n2. Wire it\n${more}`)
      .objections

  test.each(['## Afterwards\nKeep `npm test` green.', '## Daily use\n```sh\nnpm run dev\nnpm test\n```'])(
    'goes back for the command in %j',
    (more) => {
      expect(objections(more)).toMatchObject([{ code: 'stray-command', text: 'npm test' }])
    },
  )

  test.each([' passes', ''])(
    'goes back for verification that only its writer knows to be harmless',
    (said) => {
      expect(objections(`## Verification\n- \`yarn doctor\`${said}`)).toMatchObject([{ text: 'yarn doctor' }])
    },
  )

  test.each([
    '',
    '## Afterwards\nStart `npm run dev`, and move to `vitest`.',
    '## Afterwards\nNever run `npm test` here.',
    '## Verification\n- `npm run dev` shows it\n- `npm run db:reset`',
    '## Verification\n### Manual\n- `npm test`',
  ])('is left alone with %j', (more) => {
    expect(objections(more)).toEqual([])
  })
})

test.each([
  '- [ ] Limit it\n  - **Files:** `src/limit/**`\n## Details\n- Create `src/limit/bucket.js`',
  '- [ ] Limit it\n## Alternatives considered\n- Add a library to `package.json`: rejected',
  '- [ ] Limit it\n## Design\nImplement it in `bucket.js`.',
  '- [ ] Limit it\n## Hosting\nImplement it as Next.js middleware.',
  '- [ ] Mention `npm test` in the guide',
  '- [ ] Limit it\n## Verification\n- Run `npm run storybook` and look at the button',
  '## Implementation approach\n### 1. Colours\nWarm.\n### 2. Layout\nWide.',
  '## Changes\n1. In `index.js`, treat a dash and a digit as a value.',
  '## 方案\n### 1. 解析逻辑\n### 2. 单元测试\n### 3. 文档',
  '## 1. Add the branch\n## 2. Add tests\n## 3. Bump the version',
  '- [ ] Limit it\n  - **Check:** `npm test` (rejects invalid input)\n## Rollback\nRemove the flag from `config.json`.',
  '## Implementation\nAdd a guard to `index.js`.',
  '## Changes\n### 1. Add the guard\n### 2. What to show when the user is not signed in',
  '## 1. Store\nIn `store.ts`.\n## 2. Screen\nAdd a list.',
  '## Phase 1: Store\nA table.\n## Phase 2: Routes\n1. Add the list\n2. Add the form\n## Phase 3: Docs\nA page.',
])('%j costs no extra request', (body) => {
  expect(previewPlan(`# T\n${body.startsWith('-') ? '## Steps\n' : ''}${body}\n`).objections).toEqual([])
})
