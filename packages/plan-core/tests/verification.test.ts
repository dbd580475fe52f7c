import { describe, expect, test } from 'vitest'
import { fencesOf, previewPlan, readPlan, scopeOf } from '../src/index.ts'
import { keepsEarlierScope } from '../src/earlier-scope.ts'

const planWith = (verification: string, heading = 'Verification') =>
  `# T\n## Changes\n1. a\n2. b\n## ${heading}\n${verification}\n`
const closing = (verification: string, heading?: string) =>
  readPlan(planWith(verification, heading)).closing.map(({ text }) => text)
const fenced = (...lines: string[]) => ['```bash', ...lines, '```'].join('\n')

test.each([
  'Verify',
  'Test plan',
  'Testing',
  '验证',
  '五、验证方式',
  'How to verify',
  'Acceptance criteria',
  'Verificación',
  'Verificacion',
  'Quality gate',
  'Stop criterion',
])('a command under %j closes the plan', (heading) => {
  expect(closing('- `npm test`', heading)).toEqual(['npm test'])
})

test.each([
  ['- `tsc --noEmit` and `pytest -q` pass', ['tsc --noEmit', 'pytest -q']],
  ['1. **Unit tests:** run `go test ./...` to see that nothing\n   else broke', ['go test ./...']],
  [
    '- `JAVA_HOME="/opt/Android Studio/jbr" ./gradlew test`',
    ['JAVA_HOME="/opt/Android Studio/jbr" ./gradlew test'],
  ],
  ['- `fvm flutter analyze` passes', ['fvm flutter analyze']],
  ['- `scripts/verify-backend.ps1`', ['scripts/verify-backend.ps1']],
  ['- `dart run build_runner build --delete-conflicting-outputs`', []],
  ['- `npm run build-and-sync`', []],
  ['- `cargo test` 通过，无失败', ['cargo test']],
  ['- `uv run pytest tests/test_server.py`', ['uv run pytest tests/test_server.py']],
  ['- `cmake .. && cmake --build . && ctest`', ['cmake .. && cmake --build . && ctest']],
  ['- `bash scripts/check-doc-links.sh`', ['bash scripts/check-doc-links.sh']],
  ['- `python3.10 -m pytest -v`', ['python3.10 -m pytest -v']],
  ['- `golangci-lint fmt`, `golangci-lint run`', ['golangci-lint run']],
  ['- `scripts/test.sh`', ['scripts/test.sh']],
  ['- `cd web; npm test`', ['cd web && npm test']],
  ['- `cargo fmt && cargo +nightly test`', ['cargo +nightly test']],
  ['- `npx prisma generate && npm -w api run build:prod`', ['npm -w api run build:prod']],
  ['- `mvn clean package`', ['mvn clean package']],
  ['- `node -c app.js` and `git diff --check`', ['node -c app.js', 'git diff --check']],
  ['- `./smoke-test.sh`', ['./smoke-test.sh']],
  ['- `pnpm --filter web build`', ['pnpm --filter web build']],
  ['- `./gradlew clean assembleDebug`', ['./gradlew clean assembleDebug']],
  ['- `python -c "import app"`', ['python -c "import app"']],
  ['- In `web/`, run `npm test`', ['cd web/ && npm test']],
  ['- `cd web`, then `npm test`', ['cd web && npm test']],
  ['- `npm ci && npm run build && npm start`', ['npm run build']],
  ['- `grep -rn oldName src` finds nothing', ['grep -rn oldName src; test $? -eq 1']],
  ['| What | How |\n|-|-|\n| Types | `mypy .` |', ['mypy .']],
  [
    fenced('cd api', 'pytest', '# Types', 'mypy .', 'uvicorn app:app &', 'curl localhost:8000'),
    ['cd api && pytest', 'cd api && mypy .'],
  ],
  [
    fenced('cd api && pytest', 'cd web && npm test', 'tool <name>'),
    ['cd api && pytest', 'cd web && npm test'],
  ],
  [fenced('# No matches left', 'rg oldName', '', 'rg newName'), ['rg oldName; test $? -eq 1']],
  [
    fenced('cd web && npm test', 'cd web && tsc', 'make test'),
    ['cd web && npm test', 'cd web && tsc', 'make test'],
  ],
  [fenced('$ make test', 'ok 12 tests'), ['make test']],
])('%j gives %j', (verification, expected) => {
  expect(closing(verification)).toEqual(expected)
})

test.each([
  '`npm run dev`',
  '`npm start`',
  '`npm run test:watch`',
  '`npx jest --watch`',
  '`npx playwright test --ui`',
  '`python manage.py runserver`',
  '`python -m http.server`',
  '`cargo run -- test`',
  '`docker compose up`',
  '`/reload`',
  '`npm run db:reset`',
  '`npx prisma migrate dev`',
  '`make test deploy`',
  '`make clean`',
  '`make build server`',
  '`npm run test:server`',
  '`npm run build:deploy`',
  '`mvn package deploy`',
  '`hugo server`',
  '`ninja install`',
  '`npm start; npm test`',
  '`mvn test deploy`',
  '`rails db:test:prepare`',
  '`./scripts/seed-test-data.sh`',
  '`./scripts/make-toy-test.sh`',
  '`./prep-test.sh`',
  '`idf.py build flash`',
  '`grep -r old skills/[skill-name]/` finds nothing',
  '`node scripts/build-and-publish.js`',
  '`npx eslint --fix .`',
  '`npx prettier .`',
  '`npx vitest -u`',
  '`rm -rf build`',
  '`rm build`',
  '`API=https://example.com npm run data:build`',
  '`python scripts/build_index.py`',
  '`source deploy.sh && pytest`',
  '`git push`',
  '`curl -X DELETE localhost/api/test`',
  '`python -c "import db; db.drop()"`',
  '`npm test > log.txt`',
  '`npm test $(rm a)`',
  '`npm test | sh`',
  '`npm test || true`',
  '`pytest <file>`',
  '`grep -rn oldName src` shows only the changelog',
  'Undo the fix: `npm test` should fail',
  '`npm test` passes, except for 3 known failures',
  'Manual: `npm run build`, then load the extension',
  'Click through the form',
])('%s is left to a person', (item) => {
  expect(readPlan(planWith(`- ${item}`))).toMatchObject({ closing: [], manual: [{ text: item, line: 6 }] })
})

test('commands elsewhere in a plan are not run', () => {
  expect(
    previewPlan(
      '# T\n## Context\n`npm test` is slow.\n## Changes\n1. Add a test for `make build`\n## Risks\n- `pytest`',
    ).commands,
  ).toEqual([])
})

test('what is under a manual heading is not run', () => {
  expect(closing('### Automated\n- `npm test`\n### Manual\n- `npm run build`')).toEqual(['npm test'])
})

describe('the preview', () => {
  test('lists steps, commands, manual items and what stays unproved', () => {
    const text = planWith('- `npm test`\n- Look at it\n## Backlog\n- [ ] c').replace(
      '1. a',
      '1. a\n   - Check: `make a`',
    )
    const preview = previewPlan(text)
    expect(preview).toMatchObject({
      steps: [
        { title: 'a', provedBy: [expect.any(String)], dependsOn: [] },
        { title: 'b', provedBy: [], dependsOn: [preview.steps[0]?.key] },
      ],
      commands: [{ text: 'make a', step: 'a' }, { text: 'npm test' }],
      manual: [{ text: 'Look at it' }],
      untracked: [{ text: 'c' }],
      objections: [],
    })
  })

  test.each([
    ['# T\nSome thoughts.', { code: 'no-steps' }],
    ['- [x] a', { code: 'nothing-open' }],
    ['- [ ] a\n```\n- [ ] b', { code: 'unreadable', line: 2 }],
    ['- [ ] a\n  - Depends on: ghost', { code: 'unreadable', line: 1 }],
    ['## Phase 1\n- [ ] a\n## Later on\n- [ ] b', { code: 'untracked-box', line: 4, text: 'b' }],
    ['## Steps\n1. ✅ a\n2. b', { code: 'finished-without-box', line: 2, text: 'a' }],
    ['- [ ] a\n  - Check: `wc -l a.txt` prints 3', { code: 'ambiguous-check', line: 2 }],
    ['- [ ] a\n  - Check: `make || true`', { code: 'check-cannot-fail', line: 2, text: 'make || true' }],
  ])('objects to %j', (text, objection) => {
    expect(previewPlan(text).objections).toMatchObject([objection])
  })
})

describe('seals', () => {
  test('found commands are scope only when asked for', () => {
    const [was, is] = [readPlan(planWith('- `npm test`')), readPlan(planWith('- `npm run lint`'))]
    expect(scopeOf(is)).toBe(scopeOf(was))
    expect(scopeOf(is, { verification: true })).not.toBe(scopeOf(was, { verification: true }))
  })

  test('an earlier seal holds over ticks on lines that were steps then', () => {
    const sealed =
      '# T\n## Steps\n### 1. Add the runner\nIt will:\n1. Take a job\n2. Run it\n### 2. Export it\n'
    const ticked = sealed
      .replace('1. Take', '1. [x] Take')
      .replace('Export it', 'Export it\n**Status:** complete')
    expect(keepsEarlierScope(sealed, ticked)).toBe(true)
    expect(keepsEarlierScope(sealed, ticked.replace('2. Run it\n', ''))).toBe(false)
  })
})

test('fences are found with what is nested in them', () => {
  expect(fencesOf('a\n- ```plan\n  # T\n  ```sh\n  make\n  ```\n  ```\n~~~\nb')).toEqual([
    { open: 2, close: 7, info: 'plan', body: '# T\n```sh\nmake\n```' },
    { open: 8, close: undefined, info: '', body: 'b' },
  ])
})

test("a Cursor plan's numbered section on building closes it, and one on other work does not", () => {
  const todos = '---\ntodos:\n  - id: a\n    content: Add a\n    status: pending\n---\n'
  const body = `# T\n## 1. Schema\n${fenced('npm test')}\n## 2. Build and try\n${fenced('npm run build')}\n`
  expect(readPlan(todos + body).closing.map(({ text }) => text)).toEqual(['npm run build'])
})

test.each([
  '### Step 1: Store\n### Step 2 — Quality gate\n```bash\npnpm lint && pnpm test\n```',
  '## Steps\n- [ ] Store\n- [ ] `pnpm lint && pnpm test` — all exit 0',
  '## Changes\n### 1. Store\n### 2. Show\n## Execution order\n1. Both\n2. Run `pnpm lint && pnpm test`',
])('the last thing to do is a check in %j', (text) => {
  expect(previewPlan(text).commands.map((command) => command.text)).toEqual(['pnpm lint && pnpm test'])
})

test('tasks that follow Constraints a level down keep their checks', () => {
  const text =
    '# Sample\n## Global Constraints\n- Stay small\n### Task 1: Store\n- [ ] **Step 1: Run the tests**\n\nRun: `cargo test`\n\nExpected: PASS\n'
  expect(previewPlan(text).commands).toMatchObject([{ text: 'cargo test', step: 'Step 1: Run the tests' }])
})

test('a step that verifies does so in any language that is known', () => {
  const text = '## Schritt 1: Bauen\n## Schritt 2: Demo und Verifikation\n- `npm test`'
  expect(previewPlan(text).commands).toMatchObject([{ text: 'npm test' }])
})

test.each([
  '`grep -r newName src` should not be empty',
  '`grep -r newName src` returns non-empty output',
  '`grep -r newName src` 结果不为空',
  '`grep -r newName src` finds the helper, and nothing else',
  '`grep -rL strict src` prints nothing',
  '`npx eslint bad.js` reports 2 errors',
  '`npm run build` 应报错',
  '`npx tsc --noEmit` rejects the bad fixture',
  '`node --check bad.js` — should reject the file',
  '`node --check bad.js` → rejects the file',
  'Run `node --check bad.js` and confirm it refuses',
  '`npx tsc`，应拒绝错误的用例',
  'Skip `npm run test:e2e` and `npm test`, they wipe the database',
  'Never run `npm run test:e2e` locally',
  '跳过 `npm run test:e2e`',
  '`npm run test:e2e` cannot be run here',
  '`npm run test:e2e` is currently broken',
  '`go test ./... -update`',
  '`pytest --snapshot-update`',
  '`pytest --inline-snapshot=fix`',
  '`node --test --test-update-snapshots`',
  '`UPDATE_EXPECT=1 cargo test`',
  '`export UPDATE_SNAPSHOTS=1 && npm test`',
  '`bundle exec rubocop -A`',
])('%j is left to the user', (line) => {
  const { closing: commands, manual } = readPlan(planWith(`- ${line}`))
  expect([commands, manual.map(({ text }) => text)]).toEqual([[], [line]])
})

test.each([
  'Use `npm test` instead of `npm run test:e2e`',
  'Run `npm test` (not `npm run test:e2e`, which wipes the database)',
  '`npm test` or `yarn test`',
  '`npm test` needs to pass',
  '`npm test` — the 3 failing tests now pass',
  '`npm test` passes, including the new 404 error test',
  '`npm test`: 0 errors (was 14 errors)',
  '`npm test`: the TS2345 error is gone',
  '`npm test`: ValidationError tests pass',
  '`npm test` passes (requires Node 20)',
  '`npm test` must not be broken',
  '`npm test` 不能报错',
  '分别运行 `npm test`',
  'Do not skip `npm test`',
  'Never merge without running `npm test`',
  'Run `npm test` to see that the old routes are not broken',
  '`npm test`: error handling is covered',
])('of %j, only the first command is a check', (line) => {
  expect(closing(`- ${line}`)).toEqual(['npm test'])
})

test.each(['1 failed', '3 failing', '2 failed, 3 passed', 'ImportError', 'Error: Cannot find module'])(
  'a run that expects %j need not pass',
  (expected) => {
    const text = `# T\n## Steps\n- [ ] Write the test\n  Run: \`pytest a.py\`\n  Expected: ${expected}\n- [ ] Implement\n`
    expect(previewPlan(text).commands).toEqual([])
    expect(previewPlan(text.replace(expected, '3 passed')).commands).toMatchObject([{ text: 'pytest a.py' }])
  },
)

test.each([
  ['`grep -r old src` returns nothing, as it is no longer used', ['grep -r old src; test $? -eq 1']],
  ['`grep -r old src` 无结果，不再引用', ['grep -r old src; test $? -eq 1']],
  ['`INSTA_UPDATE=no cargo test`', ['INSTA_UPDATE=no cargo test']],
  ['Run `make test` (or `npm test`) and `npm run lint`', ['make test', 'npm run lint']],
])('a denial elsewhere in %j leaves its check', (line, commands) => {
  expect(closing(`- ${line}`)).toEqual(commands)
})

test.each([
  '- `npm test` passes, including the new test that it throws on null',
  '- Run `npm test` to verify the API rejects the expired token',
  '- `npm test` 全部通过（非法参数应拒绝）',
  'Run: `npm test`\nExpected: PASS (it rejects the empty name)',
  '- **Check:** `npm test` (covers: should reject empty names)',
])('what tests cover is no expectation of failure in %j', (line) => {
  for (const text of [`### Task 1: Guard\n## Verification\n${line}`, `### Task 1: Verify it\n${line}`])
    expect(previewPlan(`# T\n${text}`).commands).toMatchObject([{ text: 'npm test' }])
})
