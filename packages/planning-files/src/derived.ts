import { type Assessment, carryProgress } from '@dsh-plans/plan-core'
import { type OpenedPlan, recentScope } from '@dsh-plans/plan-core/node/plans'
import type { Statuses } from './context/delivery.ts'

/** plan-core gives the same object until a plan's file changes, so what follows from one is worked out once. */
function oncePerPlan<Plan extends object, Value>(derive: (plan: Plan) => Value): (plan: Plan) => Value {
  const values = new WeakMap<Plan, Value>()
  return (plan) => {
    const value = values.get(plan) ?? derive(plan)
    values.set(plan, value)
    return value
  }
}

export const scopeIn: (plan: OpenedPlan) => string = oncePerPlan(({ text }: OpenedPlan) => recentScope(text))

export const statusesIn: (assessment: Assessment) => Statuses = oncePerPlan(({ phases }: Assessment) =>
  phases.map(({ status, steps }) => [status].concat(steps.map((step) => step.status))),
)

/** Text may be added to a sealed file without touching its scope. This is what the user accepted, with today's ticks. */
export const acceptedText: (plan: OpenedPlan) => string = oncePerPlan(({ seal, text, trust }: OpenedPlan) =>
  seal && trust === 'sealed' && seal.text !== text ? carryProgress(text, seal.text) : text,
)
