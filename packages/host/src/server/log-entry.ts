import { type Tokens as Spent, tokensInAll } from '@dsh-plans/plan-core'
import type { DshBlock, DshEvent, DshMessage, DshUsage } from './dsh.ts'
import { senderOf, textOf } from './read-message.ts'

export interface Tokens {
  /** Cache reads and writes included. */
  input: number
  output: number
}

export interface ModelFailure {
  message: string
  /** For instance `RATE_LIMIT`. */
  code?: string
}

type Fact =
  | { type: 'turn-start'; turn: number }
  /** The reason is `completed`, `aborted`, `error`, `interrupted` or another of dsh's. */
  | { type: 'turn-end'; turn: number; reason: string; failure?: ModelFailure }
  /** `from` is `user`, a plugin's row id or a part of dsh. */
  | { type: 'message'; id: string; from: string; text: string; summary?: string }
  | { type: 'reply'; id: string; turn: number; text: string; tokens: Tokens }
  /** Calls made inside `run_code` appear too. */
  | { type: 'tool-call'; callId: string; name: string; args: Record<string, unknown> }
  | { type: 'tool-result'; callId: string; isError: boolean; text: string }
  | { type: 'command'; commandId: string; name: string; args: string }
  | { type: 'command-done'; commandId: string; succeeded: boolean }
  | { type: 'plan-mode'; active: boolean }
  | { type: 'sandbox-mode'; mode: string }
  | { type: 'approval-policy'; policy: string }
  | { type: 'permission-preset'; preset: string }
  /** A compaction that succeeded. */
  | { type: 'compacted' }

/** An event of dsh's session log, the same on every version. */
export type LogEntry = Fact & { seq: number; time: number }

/** Which of these an event has depends on its type. */
interface EventData {
  turn: number
  reason: { kind: string; error?: ModelFailure }
  message: DshMessage
  usage?: DshUsage
  callId: string
  subCallId: string
  name: string
  arguments: unknown
  isError: boolean
  content: DshBlock[]
  commandId: string
  args?: string
  kind: string
  active: boolean
  mode: string
  policy: string
  preset: string
  error?: unknown
}

export function spentIn(usage: DshUsage = {}): Spent {
  const { inputTokens = 0, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens = 0 } = usage
  return {
    input: inputTokens,
    cacheRead: cacheReadTokens,
    cacheWrite: cacheWriteTokens,
    output: outputTokens,
  }
}

function tokensOf(usage?: DshUsage): Tokens {
  const spent = spentIn(usage)
  return { input: tokensInAll(spent) - spent.output, output: spent.output }
}

/** The log holds a model's arguments as it sent them, which need not be JSON. */
export function argumentsOf(raw: unknown): Record<string, unknown> {
  try {
    const value: unknown = typeof raw === 'string' ? JSON.parse(raw) : raw
    return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {}
  } catch {
    return {}
  }
}

function toolResultOf(message: DshMessage): Fact {
  const result = message.role === 'tool' ? message : message.content[0]
  return {
    type: 'tool-result',
    callId: message.source.callId ?? '',
    isError: result?.isError === true,
    text: textOf(result?.content ?? []),
  }
}

function factOf(event: DshEvent): Fact | undefined {
  const data = event.data as EventData
  switch (event.type) {
    case 'turn/start':
      return { type: 'turn-start', turn: data.turn }
    case 'turn/end':
      return { type: 'turn-end', turn: data.turn, reason: data.reason.kind, failure: data.reason.error }
    case 'user/message': {
      const message = event.data as DshMessage
      const { id, content, source } = message
      return { type: 'message', id, from: senderOf(message), text: textOf(content), summary: source.summary }
    }
    case 'assistant/message': {
      const { id, content } = data.message
      return { type: 'reply', id, turn: data.turn, text: textOf(content), tokens: tokensOf(data.usage) }
    }
    case 'tool/call':
      return { type: 'tool-call', callId: data.callId, name: data.name, args: argumentsOf(data.arguments) }
    case 'tool/result':
      return toolResultOf(data.message)
    case 'tool/code-dispatch-start':
    case 'tool/ptc-dispatch-start':
      return { type: 'tool-call', callId: data.subCallId, name: data.name, args: argumentsOf(data.arguments) }
    case 'tool/code-dispatch':
    case 'tool/ptc-dispatch':
      return {
        type: 'tool-result',
        callId: data.subCallId,
        isError: data.isError,
        text: textOf(data.content),
      }
    case 'command/run':
      return { type: 'command', commandId: data.commandId, name: data.name, args: data.args ?? '' }
    case 'command/done':
      return { type: 'command-done', commandId: data.commandId, succeeded: data.kind === 'success' }
    case 'plan/mode':
      return { type: 'plan-mode', active: data.active }
    case 'sandbox/mode':
      return { type: 'sandbox-mode', mode: data.mode }
    case 'approval/policy':
      return { type: 'approval-policy', policy: data.policy }
    case 'permission/preset':
      return { type: 'permission-preset', preset: data.preset }
    case 'compaction/end':
      return data.error === undefined ? { type: 'compacted' } : undefined
    default:
      return undefined
  }
}

/** Every listener asks for the same event, whose arguments may be a megabyte of JSON. */
let latest: { event: DshEvent; entry: LogEntry | undefined } | undefined

/** Nothing for an event that no plugin of ours reads. Entries are shared, so never change one. */
export function entryOf(event: DshEvent): LogEntry | undefined {
  if (latest?.event === event) return latest.entry
  const fact = factOf(event)
  latest = { event, entry: fact && { ...fact, seq: event.seq, time: event.time } }
  return latest.entry
}
