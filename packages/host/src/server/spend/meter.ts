import { withoutStall } from '@dsh-plans/plan-core/node/thread'
import type { Role, Tokens } from '@dsh-plans/plan-core'
import {
  type Account,
  carryOver,
  enter,
  forgetLedger,
  hasLedger,
  readLedger,
} from '@dsh-plans/plan-core/node/spend'
import { type Agent, liveAgent } from '../agent.ts'
import type { DshChunk, DshModelCall } from '../dsh.ts'
import { contain, type Host } from '../host.ts'
import { spentIn } from '../log-entry.ts'
import { onLogEntry, readLog } from '../log.ts'
import { isPlanning } from '../plan-mode.ts'
import { type Payer, suiteOf } from '../suite.ts'
import { isDelegated, isDelegatedNow } from '../working-plan.ts'
import { handDownCap, planOfSession } from './account.ts'

const COUNTING = 'counting tokens'

/** Who pays for what a session asks now. A plan that has ended still pays until the user's next prompt. */
export function payerOf(host: Host, agent: Agent, role?: Role): Payer | undefined {
  const next = { session: agent.id }
  if (isPlanning(host, agent)) {
    handDownCap(host, agent)
    return { account: next, role: role ?? 'planning' }
  }
  const plan = planOfSession(host, agent)
  if (!plan) return !role && hasLedger(host.plans, next) ? { account: next, role: 'main' } : undefined
  const account: Account = { plan: plan.id }
  if (plan.isOpen) carryOver(host.plans, agent.id, plan.id)
  else {
    const prompt = readLog(agent).findLast((entry) => entry.type === 'message' && entry.from === 'user')
    if ((prompt?.time ?? 0) > readLedger(host.plans, account).workedAt) return undefined
  }
  const step = role || !plan.step || isDelegated(host, agent) ? undefined : plan.step
  return { account, role: role ?? 'main', step }
}

/** A subagent of the model's own is paid for as the agent that started it is. */
async function payerOfCall(host: Host, sessionId: string | undefined): Promise<Payer | undefined> {
  const { payers } = suiteOf(host)
  if (sessionId === undefined || payers.has(sessionId)) return payers.get(sessionId ?? '')
  const agent = liveAgent(host, sessionId)
  if (!agent || agent.isChild) return agent && payerOfCall(host, agent.parentId)
  if (await withoutStall(host.plans, () => planOfSession(host, agent))) await isDelegatedNow(host, agent)
  return payerOf(host, agent)
}

/** Never throws. With no `tokens`, the reply was cut short. */
export function charge(
  host: Host,
  { account, ...payer }: Payer,
  request: { at: number; model: string; tokens: Tokens | undefined },
): void {
  void contain(host, COUNTING, () => enter(host.plans, account, { charge: { ...payer, ...request } }))
}

/** Keeps what the session asks in this turn, for a plan that it is about to take up. Never throws. */
export function countForNextPlan(host: Host, agent: Agent): void {
  void contain(host, COUNTING, () => enter(host.plans, { session: agent.id }, { choices: {} }))
}

async function* metered(
  host: Host,
  paying: Promise<Payer | undefined>,
  model: string,
  chunks: AsyncIterable<DshChunk>,
): AsyncIterable<DshChunk> {
  const at = Date.now()
  let tokens: Tokens | undefined
  // A service that refuses a request charges nothing for it.
  let isRefused = false
  let hasBegun = false
  try {
    for await (const chunk of chunks) {
      if (chunk.type === 'usage') tokens = spentIn(chunk.usage)
      if (chunk.type === 'finish') isRefused = !hasBegun && chunk.reason?.kind === 'error'
      hasBegun = true
      yield chunk
    }
  } finally {
    const payer = await paying
    if (payer && !isRefused) charge(host, payer, { at, model, tokens })
  }
}

/** Enters each model request in its plan's ledger, as the service reports it. dsh's retries and compactions pass here too. */
export function meterRequests(host: Host, leads: () => boolean): void {
  host.ctx.on('llm/stream', (...args) => {
    const [call, next] = args as [DshModelCall, () => AsyncIterable<DshChunk>]
    if (!leads() || call.purpose === 'session-title') return next()
    const paying = contain(host, COUNTING, () => payerOfCall(host, call.sessionId))
    return metered(host, paying, `${call.provider}/${call.model}`, next())
  })
  // No plan came of what this session spent on planning.
  onLogEntry(host, (agent, { type }) => {
    if (type === 'turn-end' && leads() && !isPlanning(host, agent))
      forgetLedger(host.plans, { session: agent.id })
  })
}
