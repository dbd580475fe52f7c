// Plans with several lists, of which one is the work.
import { describe, expect, test } from 'vitest'
import { previewPlan, setStatus } from '../src/index.ts'
import { scope, titles } from './samples.ts'

describe.each([
  [
    'boxes of what will not be done',
    '## Step 1: 路由\n- [ ] 移除标签\n## 明确不做\n- [ ] 不重写接口',
    ['移除标签'],
  ],
  [
    'blocks that count with dots',
    '## Implementation\n### Block 1.1.1: Runtime\n### Block 1.1.2: Image\n### Aside',
    ['Block 1.1.1: Runtime', 'Block 1.1.2: Image'],
  ],
  [
    'numbered changes, of which some say that there is none',
    '## Changes\n### 1. Parse\n### 2. No changes needed\n### 3. Print',
    ['1. Parse', '3. Print'],
  ],
  [
    'an approach that gives orders, and their details',
    '## Approach\n1. Install the driver\n2. Write `reader.py`\n3. Run it\n## Implementation details\n### `reader.py`\nBy row.\n### Output\nShort.\n### Errors\nLoud.',
    ['Install the driver', 'Write `reader.py`', 'Run it'],
  ],
  [
    'tasks with Roman numbers, of which one has no boxes',
    '## Phase II: Store\n### II.1 Migrate\nOne column.\n### II.2 Query\n- [ ] Filter',
    ['II.1 Migrate', 'Filter'],
  ],
  [
    'verification with boxes, and a walk through the page',
    '## Step 1: Draw\n## Step 2: Wire\n## Verification\n### Behaviour\n- [ ] It opens\n### In a browser\n1. Open it\n2. Look',
    ['Step 1: Draw', 'Step 2: Wire', 'It opens'],
  ],
  [
    'a numbered checklist of other work',
    '## Changes\n### 1. Login\n### 2. Logout\n## Docs\n- [ ] 1. Document login\n- [ ] 2. Document logout',
    ['1. Login', '2. Logout', '1. Document login', '2. Document logout'],
  ],
  [
    'work that opens like a remark',
    '## Changes\n### Questions API in `q.ts`\n### No further retries: change `client.ts`\n### `api.ts` — no changes (except the limit)',
    [
      'Questions API in `q.ts`',
      'No further retries: change `client.ts`',
      '`api.ts` — no changes (except the limit)',
    ],
  ],
  [
    'phases with a name and a status line',
    '## Phases\n### Door\n**Status:** pending\n### Wall\n**Status:** pending',
    ['Door', 'Wall'],
  ],
  [
    'a status word in brackets, inside a title',
    '## Changes\n### 1. Setup (pending)\n### 2. Add retry (failed jobs), backoff (pending)',
    ['1. Setup', '2. Add retry (failed jobs), backoff'],
  ],
  [
    'bullets that describe the present',
    '## Changes\n### 1. Queue\n- **Current:** one thread\n- **Current:** no limit\n- Hosts: A (active), B (stale)\n### 2. Docs',
    ['1. Queue', '2. Docs'],
  ],
  [
    'a task whose sentence ends in a state',
    '## Steps\n| # | Task |\n|---|---|\n| 1 | Poll: too slow → `timeout`; all ended → `completed` |\n| 2 | Ship |',
    ['1: Poll: too slow → `timeout`; all ended → `completed`', '2: Ship'],
  ],
  [
    'a numbered table of risks in a phase',
    '## Phase 1: Migrate\n| # | Risk | Guard |\n|---|---|---|\n| 1 | Delete the data | Backup |\n| 2 | Break clients | Version |\n## Phase 2: Ship',
    ['Phase 1: Migrate', 'Phase 2: Ship'],
  ],
  [
    'a table of files that opens with the action',
    '## Files to modify\n| Action | File |\n|---|---|\n| Create | `a.ts` |\n| Modify | `b.ts` |',
    ['Create: `a.ts`', 'Modify: `b.ts`'],
  ],
  [
    'a checklist called Steps, grouped as the sections are',
    '## Phase 1: Sand\n## Phase 2: Paint\n## Steps\n### Phase 1\n- [ ] Sand\n### Phase 2\n- [ ] Paint\n### Docs\n- [ ] Tell',
    ['Sand', 'Paint', 'Tell'],
  ],
  [
    'a checklist called Steps inside one phase',
    '# Phase 1: Store\n## Steps\n- [ ] Table\n- [ ] Index\n# Phase 2: Show',
    ['Table', 'Index', 'Phase 2: Show'],
  ],
  [
    'a checklist called Steps that names the phases',
    '## Phase 1: Store ✅\n## Phase 2: Show\n## Steps\n- [ ] Phase 1: table\n- [ ] Phase 1: index\n- [ ] Phase 2: list',
    ['Phase 1: table', 'Phase 1: index', 'Phase 2: list'],
  ],
  [
    'a checklist called Steps, after unmarked phases',
    '## Phase 1: Store\n1. Table\n## Phase 2: Show\n## Docs\nIn `a.md`.\n## Steps\n- [ ] Store\n- [ ] Show\n- [ ] Document',
    ['Store', 'Show', 'Document'],
  ],
  [
    'bold steps that end in a colon',
    '### Task 1: Style\n**Step 1:** In `a.css`:\n\n**Step 2:** In `b.css`:\n### Task 2: Ship',
    ['Step 1: In `a.css`:', 'Step 2: In `b.css`:', 'Task 2: Ship'],
  ],
  [
    'a lone task and its moves',
    '### Task 1: Style\n**Step 1: Draw**\n\n**Step 2: Paint**',
    ['Step 1: Draw', 'Step 2: Paint'],
  ],
  [
    'phases whose criteria come after them all',
    '## Work\n### Phase 1: Store\n1. Add it\n### Phase 2: Show\n1. Add that\n## Checks\n### Phase 1 acceptance criteria\n- [ ] It lasts',
    ['Add it', 'It lasts', 'Add that'],
  ],
  [
    'phases of the rollout, after the tasks',
    '## Deliverables & tasks\n### Task 1: Store\n### Task 2: Show\n## Rollout\n### Phase 1: Staging\n1. Deploy it\n### Phase 2: Live\n1. Deploy it again',
    ['Task 1: Store', 'Task 2: Show'],
  ],
  [
    'stages among numbered changes',
    '## Changes\n### 1. Shell\n### 2. Stage 1: list\n### 3. Stage 2: form',
    ['1. Shell', '2. Stage 1: list', '3. Stage 2: form'],
  ],
  [
    'stages that are named again under Verification',
    '## Order of work\n1. **Stage 1 — Store.** Rows.\n2. **Stage 2 — Show.** Page.\n## Verification\n**Stage 1**\n\nLook.\n\n**Stage 2**\n\nLook again.',
    ['Stage 1 — Store. Rows.', 'Stage 2 — Show. Page.'],
  ],
  [
    'a pointer to the next phase',
    '## Task 1: Store\n## Task 2: Show\n## Wrap up\n**Next:** Phase 5 - Sessions',
    ['Task 1: Store', 'Task 2: Show'],
  ],
  [
    'a numbered file that needs no change',
    '## Changes\n### 1. `a.ts`\n### 2. `b.ts` — no changes needed\n### 3. `c.ts`',
    ['1. `a.ts`', '3. `c.ts`'],
  ],
  [
    'numbered sections that end in a summary',
    '## 1. Add the table\n## 2. Reuse `sort_order()`\n## 3. Files to modify\n## 4. Execution order',
    ['1. Add the table', '2. Reuse `sort_order()`'],
  ],
  [
    'one list that counts on through its headings',
    '## 新增/修改文件\n### 新增\n1. `a.ts`\n2. `b.ts`\n### 修改\n3. `c.ts`',
    ['`a.ts`', '`b.ts`', '`c.ts`'],
  ],
  [
    'things to do, under a heading that we do not know',
    '## Files changed\n- `a.ts`\n- `b.ts`\n## Walkthrough\n1. Install the driver\n2. Wire it in\n3. Document it',
    ['Install the driver', 'Wire it in', 'Document it'],
  ],
  [
    'a numbered table of tasks in each phase',
    '## Phase 1: Store\n| # | Task |\n|---|---|\n| 1.1 | Table |\n| 1.2 | Index |\n## Phase 2: Show\n### Tasks\n| # | Task |\n|---|---|\n| 2.1 | List |',
    ['1.1: Table', '1.2: Index', '2.1: List'],
  ],
  [
    'a design, and then the order of the work',
    '## Entry points\n### Door A: menu\n### Door B: table\n## 实施顺序\n| 步骤 | 内容 |\n|---|---|\n| 1 | 建表 |\n| 2 | 查询 |',
    ['1: 建表', '2: 查询'],
  ],
  [
    'the moves of some numbered tasks',
    '## Changes\n### 1. Rename\n### 2. Split\n**Step 1: Copy**\n\n**Step 2: Trim**\n### 3. Merge\n**Step 1: Paste**',
    ['1. Rename', 'Step 1: Copy', 'Step 2: Trim', 'Step 1: Paste'],
  ],
  [
    'a bold step that names a file with underscores',
    '### Task 1: Package\n**Step 1: Create pkg/__init__.py**\n\n**Step 2: Match `src/**/*.py`**',
    ['Step 1: Create pkg/__init__.py', 'Step 2: Match `src/**/*.py`'],
  ],
  [
    'a task whose first move has no label',
    '### Task 1: Store\nWrite the table.\n\n**Step 2: Look at it**\n### Task 2: Show',
    ['Task 1: Store', 'Task 2: Show'],
  ],
  [
    'lettered parts',
    '## Phase 1: Store\n### 1a. Load\n### 1b. Save\n## Phase 2: Show\n### 2a. List\n### 2b. Acceptance criteria',
    ['1a. Load', '1b. Save', '2a. List'],
  ],
  [
    'a flow that one phase of several describes',
    '## Phase 1: Listen\n**Flow**\n1. The user speaks\n2. A caption shows\n## Phase 2: Answer\n## Phase 3: Log',
    ['Phase 1: Listen', 'Phase 2: Answer', 'Phase 3: Log'],
  ],
  [
    'a checklist that goes over the same phases again',
    '## Sequence\n### Phase A: Store\n1. Create the table\n### Phase B: Show\n1. Create the list\n## TODO\n### Phase A: Store\n- [ ] Table\n### Phase B: Show\n- [ ] List',
    ['Table', 'List'],
  ],
  [
    'boxes for the user to confirm afterwards',
    '## Work\n- [ ] Store\n- [ ] Show\n## Afterwards — ask the user to confirm\n- [ ] It feels quick',
    ['Store', 'Show'],
  ],
  [
    "a step's own table of ticks",
    '### Task 1: Close\n**Step 1: Go through the bugs**\n\n| # | Bug | Status |\n|---|---|---|\n| 1 | Leak | ✅ Task 1 |',
    ['Step 1: Go through the bugs'],
  ],
  [
    'a to-do list that goes over the numbered plan again',
    '## Plan\n### 1. Parser\n### 2. Cache\n### 3. Guide\n## Todo\n- [ ] Write the parser\n- [ ] Add the cache\n- [ ] Extend the guide',
    ['Write the parser', 'Add the cache', 'Extend the guide'],
  ],
  [
    'a to-do list of other work',
    '## Plan\n### 1. Parser\n### 2. Cache\n### 3. Guide\n## Todo\n- [ ] Tag it\n- [ ] Publish\n- [ ] Announce',
    ['1. Parser', '2. Cache', '3. Guide', 'Tag it', 'Publish', 'Announce'],
  ],
  [
    'boxes that say when a task is done',
    '## Tasks\n### 1. Store\n**Completion criteria**:\n- [ ] Rows last\n- [ ] Keys are unique\n### 2. Show\n- **Acceptance criteria**:\n  - [ ] It is sorted',
    ['1. Store', '2. Show'],
  ],
  [
    'the steps of one topic in a task',
    '## Task 1: Store\n## Task 2: Show\n### Server\n### Page\n**Step 1: Add the list**\n\n**Step 2: Sort it**',
    ['Task 1: Store', 'Task 2: Show'],
  ],
  [
    'a heading about a phase, away from the phases',
    '## Layers\n### Phase 1 rules\n## Road\n### Phase 1: Store\n### Phase 2: Show',
    ['Phase 1: Store', 'Phase 2: Show'],
  ],
  [
    'crossed and ticked options in a language without words',
    '## Пути\n### ❌ Путь 1: Сервер\n### ✅ Путь 2: Индекс\n## Работа\n### Шаг 1: Таблица\n### Шаг 2: Запрос',
    ['Шаг 1: Таблица', 'Шаг 2: Запрос'],
  ],
  [
    'a list of files after the checklists',
    '## 1. 儲存\n- [ ] 建表\n## 2. 顯示\n- [ ] 列表\n## 檔案變更清單\n- `a.ts`\n- `b.ts`',
    ['建表', '列表'],
  ],
  [
    'questions under a status',
    '## Migration steps\n### 1. Store\n### 2. Show\n## Decision\n**Status**: pending\n\n1. Which disk?\n2. Which font?',
    ['1. Store', '2. Show'],
  ],
  [
    "the product's own phases, inside a step",
    '## Steps\n### Step 1: Lock\n**Phase 1: Claim**\n1. Take the lock\n\n**Phase 2: Free**\n1. Drop it\n### Step 2: Log',
    ['Step 1: Lock', 'Step 2: Log'],
  ],
  [
    'later phases in a list',
    '## 实现步骤\n### Step 1: 建表\n### Step 2: 查询\n## 预留扩展\n- Phase 2：导出\n- Phase 3：图表',
    ['Step 1: 建表', 'Step 2: 查询'],
  ],
  [
    'headings that only mention a phase',
    '## Tasks\n### 1.1 Store\n### 1.2 Show\n## Handoff to Phase 2\n## Left for Phase 3',
    ['1.1 Store', '1.2 Show'],
  ],
  [
    'a phase in the backlog',
    '## Phase 1: Store\n## Phase 2: Show\n## Future work\n### Phase 3: Share',
    ['Phase 1: Store', 'Phase 2: Show'],
  ],
  [
    'a table of phases that the product goes through',
    '## Phases\n| Name | Who |\n|---|---|\n| draft | author |\n| final | editor |\n## Changes\n1. Add the state\n2. Show it',
    ['Add the state', 'Show it'],
  ],
  [
    'numbered decisions',
    '## Design decisions\n### D1. No cache\n### D2. One table\n## Files to modify\n- `a.sql`\n- `b.ts`',
    ['`a.sql`', '`b.ts`'],
  ],
  [
    'tasks under Scope',
    '## Scope\n### Task 1: Wizard\n### Task 2: History',
    ['Task 1: Wizard', 'Task 2: History'],
  ],
  [
    'topics that each have a fix',
    '## Blank page\n### Cause\nA race.\n### Fix\n- Wait\n## Lost draft\n### Fix\n- Save sooner',
    ['Blank page', 'Lost draft'],
  ],
  [
    'one part that is called changes',
    '## Design\n### Filter\nDrop bad fixes.\n### Parser changes\n- Keep the accuracy\n- Fill gaps',
    ['Filter', 'Parser changes'],
  ],
  [
    'an approach that tells how it will behave',
    '## Approach\n1. New rows win\n2. Old rows stay\n## Files\n- `pull.py`: the import\n- `cli.py`: its command',
    ['`pull.py`: the import', '`cli.py`: its command'],
  ],
  [
    'files sorted by what happens to them',
    '## Files to change\n### Added\n- `a.ts`\n### Edited\n- `b.ts`\n- `c.ts`',
    ['`a.ts`', '`b.ts`', '`c.ts`'],
  ],
  [
    'a row that only labels the next',
    '## Files\n| File | Change |\n|---|---|\n| **Wizard** | |\n| `a.ts` | New |\n| `b.ts` | New |',
    ['`a.ts`', '`b.ts`'],
  ],
  [
    'critical files that sum up the sections',
    '## Server\nAdd the route.\n## Client\nCall it.\n## Critical files\n- `a.ts`\n- `b.ts`\n## Verification\nOpen it.',
    ['Server', 'Client'],
  ],
  [
    'a list to test by',
    '## Workstreams\n### Docs\nWrite them.\n### Probe\nScript it.\n## QA checklist\n1. Sign in\n2. Sign out',
    ['Docs', 'Probe'],
  ],
  [
    'criteria after the changes of a phase',
    '## Phase 1: Store\n### Changes\n#### 1. Table\n#### 2. Query\n### Success criteria\n- [ ] Rows come back\n## Phase 2: Show',
    ['1. Table', '2. Query', 'Rows come back', 'Phase 2: Show'],
  ],
  [
    'a numbered heading without boxes beside one with',
    '## Phase 1: Scan\n### E1-1: Paths\nFill them in.\n### E1-2: Adapter\n- [ ] Mask secrets',
    ['E1-1: Paths', 'Mask secrets'],
  ],
  [
    'a list under one topic of a phase',
    '## Phase 1: Feed\n### Data flow\n1. Hook\n2. Table\n### Panel\nShow it live.\n## Phase 2: Diff',
    ['Phase 1: Feed', 'Phase 2: Diff'],
  ],
  [
    'lists beside the tasks of a phase',
    '## Milestone 1: Auth\n### Tasks\n1. Hash it\n2. Store it\n### Commits\n1. One for each\n## Milestone 2: Docs',
    ['Hash it', 'Store it', 'Milestone 2: Docs'],
  ],
  [
    'batches in Chinese',
    '## 页面\n### 1. 列表\n### 2. 表单\n## 施工\n### 第一批：数据\n### 第二批：页面',
    ['第一批：数据', '第二批：页面'],
  ],
  [
    'a checklist after numbered work',
    '## Server\n### Tasks\n1. Add the route\n## Client\n### Tasks\n1. Call it\n## Integration checklist\n- [ ] Both agree',
    ['Add the route', 'Call it', 'Both agree'],
  ],
  [
    'a checklist after work that lies deeper',
    '## Left to do\n### Changes\n#### 1. Import it\n#### 2. Draw it\n## Release checklist\n- [ ] Tag it',
    ['1. Import it', '2. Draw it', 'Tag it'],
  ],
  [
    'status words in the details',
    '## Phase 1: Form\n- Add the type\n- Hide the place (not needed)\n## Phase 2: 审核\n- `verified`（已认证）\n- `rejected`（已拒绝）',
    ['Phase 1: Form', 'Phase 2: 审核'],
  ],
  [
    'headings and boxes that share their numbers',
    '## Phase 4: Code\n### 4.1 Types\n- [ ] 4.1 Quad\n- [ ] 4.2 Label\n### 4.2 Output\n- [ ] 4.3 Print',
    ['4.1 Quad', '4.2 Label', '4.3 Print'],
  ],
  [
    'a tracker that goes over named steps again',
    '## Tracker\n- [ ] Parser\n- [ ] Cache\n## Step 1: Write the parser\n## Step 2: Add the cache',
    ['Parser', 'Cache'],
  ],
  [
    'a to-do list that shares only its verbs with the steps',
    '## Step 1: Update parser\n## Step 2: Create cache\n## Todo\n- [ ] Update version\n- [ ] Create tag',
    ['Step 1: Update parser', 'Step 2: Create cache', 'Update version', 'Create tag'],
  ],
  [
    'a plain checklist of other things',
    '## Changes\n### 1. Parser\n### 2. Cache\n## Checklist\n- [ ] No warnings',
    ['1. Parser', '2. Cache', 'No warnings'],
  ],
  [
    'boxed files that sum up the steps',
    '## Step 1: Store\n## Step 2: Show\n## Files changed\n- [ ] `a.ts`\n- [ ] `b.ts`',
    ['Step 1: Store', 'Step 2: Show'],
  ],
  [
    'phases whose only boxes are criteria',
    '## Phase 1: Store\nAdd the table.\n\n**Acceptance:**\n- [ ] Rows last\n## Phase 2: Test\n### Unit tests\n- [ ] Cover it',
    ['Phase 1: Store', 'Cover it'],
  ],
  [
    'parts that each count their steps',
    '## Engine\n### Step 1: Store\n### Step 2: Query\n## Page\n### Step 1: List\n### Step 2: Sort',
    ['Step 1: Store', 'Step 2: Query', 'Step 1: List', 'Step 2: Sort'],
  ],
  [
    'sections that each count their orders',
    '## Engine\n### 1. Add rows\n### 2. Drop keys\n## Page\n### 1. Add a list\n### 2. Fix the font',
    ['1. Add rows', '2. Drop keys', '1. Add a list', '2. Fix the font'],
  ],
  [
    'a part without numbers beside one with',
    '## Backend\n### 1. Route\n### 2. Model\n## Frontend\nCall it.',
    ['1. Route', '2. Model', 'Frontend'],
  ],
  [
    'sections of orders',
    '## Engine\n- Add the route\n## Page\n- `list.tsx`: call it\n## Verification\nOpen it.',
    ['Engine', 'Page'],
  ],
  [
    'one change in prose',
    '## Context\nIt is slow.\n## Change\nCache it.\n## Verification\nTime it.',
    ['Change'],
  ],
  ['key changes', '## Key changes\n- Cache it\n- Time it\n## Interfaces\nThe same.', ['Cache it', 'Time it']],
  [
    'the steps of an example',
    '## Steps\n### Step 1: Read\n### Step 2: Cut\n## Worked example\n### Step 2a: A long page',
    ['Step 1: Read', 'Step 2: Cut'],
  ],
  [
    'a list of the phases after this one',
    '## Files to modify\n1. `a.ts`\n2. `b.ts`\n## What comes next\n- Phase 2: Share\n- Phase 3: Sell',
    ['`a.ts`', '`b.ts`'],
  ],
  [
    'one heading under Plan, before numbered ones',
    '## Plan\n### The gap\n## Issue 1: Totals\n## Issue 2: Charts',
    ['Issue 1: Totals', 'Issue 2: Charts'],
  ],
  [
    'topics of an approach, and numbered files',
    '## Approach\n### Tags\n### Format\n## Files to modify\n1. `a.ts`\n2. `b.ts`',
    ['`a.ts`', '`b.ts`'],
  ],
  [
    'headings counted in Chinese numerals',
    '## 改动一：建表\n## 改动二：查询\n## 涉及文件\n- `a.ts`\n- `b.ts`',
    ['改动一：建表', '改动二：查询'],
  ],
  [
    'a feature that is called a confirmation',
    '## Changes\n1. Store\n2. Show\n## Order confirmation\n- [ ] Mail it',
    ['Store', 'Show', 'Mail it'],
  ],
  [
    'numbered tasks of testing by hand',
    '## 1. Build\n- [ ] 1.1 Store\n## 2. Manual testing\n- [ ] 2.1 Open it',
    ['1.1 Store', '2.1 Open it'],
  ],
  [
    'numbered steps and a checklist of other things',
    '## Steps\n1. Store\n2. Show\n## Checklist\n- [ ] Mail it',
    ['Store', 'Show', 'Mail it'],
  ],
])('%s', (_, body, expected) => {
  const text = `# Sample\n\n${body}\n`

  test('reads without an objection', () => {
    expect(titles(text)).toEqual(expected)
    expect(previewPlan(text).objections).toEqual([])
  })

  test('keeps its steps as they are ticked', () => {
    let ticked = text
    for (const { place } of previewPlan(text).steps) {
      ticked = setStatus(ticked, place, 'complete')
      expect(scope(ticked)).toBe(scope(text))
    }
  })
})
