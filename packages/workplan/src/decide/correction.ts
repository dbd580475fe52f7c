import { clip, oneLine, worded } from '@dsh-plans/plan-core/text'
import { Refusal } from '../refusal.ts'
import { openUpstreams, type ChangeOf, type RunState, stateOf } from '@dsh-plans/plan-core/node/runs'

const STATUSES = ['pending', 'in_progress', 'done', 'blocked', 'skipped'] as const

export interface Correction {
  subtaskId: string
  status: string
  progress?: number
  evidence?: string[]
  note?: string
  expectedRevision?: number
  force?: boolean
}

/** The change that a correction by hand makes. Throws a refusal if it may not be made. */
export function correctionOf(
  state: RunState,
  request: Correction,
  by: 'agent' | 'user',
  running: boolean,
): ChangeOf<'set'> {
  const { subtaskId: id, progress, expectedRevision } = request
  const { items } = state.work
  if (!items.some((item) => item.id === id)) {
    const known = clip(items.map((item) => `${item.id} (${oneLine(item.title, 40)})`).join(', '), 1200)
    throw new Refusal(
      'UNKNOWN_SUBTASK',
      worded(
        `No item is called ${id}. The plan has ${known}.`,
        `没有名为 ${id} 的工作项。计划中有 ${known}。`,
      ),
    )
  }
  const status = STATUSES.find((known) => known === request.status)
  if (!status) throw new Refusal('INVALID_STATUS', `status must be one of ${STATUSES.join(', ')}.`)
  if (progress !== undefined && !(progress >= 0 && progress <= 100)) {
    throw new Refusal('INVALID_PROGRESS', 'progress must be from 0 to 100.')
  }
  if (state.cancelled)
    throw new Refusal('PLAN_CANCELLED', worded('This plan was cancelled.', '此计划已取消。'))

  const item = stateOf(state, id)
  const details = {
    planId: state.header.planId,
    current: { status: item.status, revision: item.revision, updatedBy: item.updatedBy },
  }
  if (expectedRevision !== undefined && expectedRevision !== item.revision) {
    throw new Refusal(
      'STALE_WRITE',
      `${id} is ${item.status} at revision ${item.revision}, not ${expectedRevision}. Read the status, then decide again.`,
      details,
    )
  }
  const waitsOn = openUpstreams(state).get(id) ?? []
  if (waitsOn.length > 0 && status !== item.status && (status === 'done' || status === 'in_progress')) {
    throw new Refusal(
      'DEPENDENCY_NOT_DONE',
      `${id} waits on ${clip(waitsOn.join(', '), 600)}, which must be finished first.`,
      details,
    )
  }
  if (running && !request.force && (item.status === 'pending' || item.status === 'in_progress')) {
    throw new Refusal(
      'TASK_RUNNING',
      `${id} belongs to the run under way. Wait for it, or pass force: true to take it over.`,
      details,
    )
  }

  const note = clip([request.note ?? [], request.evidence ?? []].flat().join('\n').trim(), 3000) || undefined
  const code = by === 'user' ? 'cancelled' : 'marked'
  const ours =
    by === 'user'
      ? worded('The user cancelled it.', '你已取消。')
      : worded('The main agent marked it as blocked.', '主智能体把它标记为受阻。')
  return {
    type: 'set',
    id,
    status,
    by,
    progress,
    note,
    ...(status === 'blocked' && { failure: { code, ...(note ? { message: note } : ours) } }),
  }
}
