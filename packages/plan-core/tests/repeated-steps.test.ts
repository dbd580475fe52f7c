// Steps with the same number and words: one step told twice, or one in each part.
import { expect, test } from 'vitest'
import { previewPlan, setStatus } from '../src/index.ts'

test('a step that several tasks end on is tracked, and ticked, in each', () => {
  const text =
    '# Setup\n## Task 1: Types\n### Step 1: Add them\n### Step 2: Commit\n## Task 2: Build\n### Step 1: Add it\n### Step 2: Commit\n'
  const ticked = setStatus(text, previewPlan(text).steps[1].place, 'complete')
  expect(previewPlan(ticked).steps.map(({ title, status }) => `${title} = ${status}`)).toEqual([
    'Step 1: Add them = pending',
    'Step 2: Commit = complete',
    'Step 1: Add it = pending',
    'Step 2: Commit = pending',
  ])
})

test.each([
  ['Backend', 'Frontend', ''],
  ['1. Importer', '2. Exporter', ''],
  ['Importer', 'Exporter', 'In `PART.ts`.\n'],
])('the same steps under %j and %j are all tracked', (first, second, details) => {
  const steps = `### Step 1: Write tests\n${details}### Step 2: Implement\n${details}`
  expect(
    previewPlan(`# T\n## ${first}\n${steps}## ${second}\n${steps.replaceAll('PART', 'other')}`).steps,
  ).toHaveLength(4)
})

test.each([
  ['Plan', 'Detailed plan'],
  ['At a glance', 'In depth'],
])('the steps of %j count once with those of %j', (first, second) => {
  const steps = (text: string) => `### Step 1: Add limiter\n${text}\n### Step 2: Wire it\n${text}\n`
  const text = `# T\n## ${first}\n${steps('In short.')}## ${second}\n${steps('In `limit.ts`.')}`
  expect(previewPlan(text).steps).toHaveLength(2)
})
