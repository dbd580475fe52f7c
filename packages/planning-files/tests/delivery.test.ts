import { expect, test } from 'vitest'
import { chooseDelivery, REFRESH_STEPS } from '../src/context/delivery.ts'

const steps = (status, count = 2) => [['pending', ...Array(9).fill('pending').fill(status, 0, count)]]
const now = {
  file: 'a',
  situation: '1',
  scope: 'scope',
  statuses: steps('pending'),
  nextStep: 'step 0',
  progress: ['one', 'two'],
}
const told = { ...now, shownSteps: ['step 0'], stepsSinceWhole: 1 }

test.each([
  ['another plan', { file: 'b' }, 'whole', 'whole'],
  ['another phase', { situation: '2' }, 'whole', 'whole'],
  ['another scope', { scope: 'more' }, 'whole', 'nothing'],
  ['a next step that never fitted', { nextStep: 'step 1' }, 'whole', 'nothing'],
  ['many ticks', { statuses: steps('complete', 9) }, 'whole', 'nothing'],
  ['a few ticks', { statuses: steps('complete') }, 'changes', 'nothing'],
])('%s', (_, change, atPrompt, midTurn) => {
  const kinds = [true, false].map((prompted) => chooseDelivery(told, { ...now, ...change }, prompted).kind)
  expect(kinds).toEqual([atPrompt, midTurn])
})

test('a model that was told nothing, or was told long ago, gets it all', () => {
  expect(chooseDelivery(undefined, now, false).kind).toBe('whole')
  expect(chooseDelivery({ ...told, stepsSinceWhole: REFRESH_STEPS }, now, false).kind).toBe('whole')
})

test.each([
  [['two', 'three'], ['three']],
  [['one', 'between', 'two'], ['between']],
  [['one', 'two', 'two'], ['two']],
  [['one'], []],
])('of the progress lines %j, the new ones are %j', (progress, added) => {
  expect(chooseDelivery(told, { ...now, progress }, true).progress).toEqual(added)
})
