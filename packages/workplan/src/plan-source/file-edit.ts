import { hash } from 'node:crypto'
import { commandsOf, keepsEarlierScope, type Plan } from '@dsh-plans/plan-core'
import {
  locatePlanFile,
  openPlan,
  type PlanContext,
  recentPlan,
  recentScope,
  trackFile,
} from '@dsh-plans/plan-core/node/plans'
import { planOfRun, type RunState, type Workload } from '@dsh-plans/plan-core/node/runs'
import { asSealed, diffLines, nextSeal } from '@dsh-plans/plan-core/node/trust'
import { wordsOf, type Worded } from '@dsh-plans/plan-core/text'
import { affectedItems } from '../decide/amendment.ts'
import type { EditView } from '../wire.ts'
import { sameScope } from './sync.ts'
import { type ReadWork, readWork } from './work.ts'

/** How a run's file differs from the steps that the run has. */
export interface FileEdit extends Omit<EditView, 'problem'> {
  problem?: Worded
  text: string
  /** `accepted`: its seal has it already. `sealed`: the plan has a seal, which only the user may change. */
  standing: 'accepted' | 'sealed' | 'unsealed'
  addsCommands: boolean
  /** Absent when it cannot be run. */
  read?: ReadWork
}

const SIGNS = { added: '+', removed: '-', same: ' ' }

const lastEdits = new WeakMap<Workload, FileEdit>()

/** Nothing while the file asks for the same work, or cannot be read. */
export function editOf(plans: PlanContext, state: RunState): FileEdit | undefined {
  const { header, work } = state
  const found = header.file && !state.cancelled ? readFile(plans, header.file) : undefined
  if (found?.id !== planOfRun(header)) return undefined
  const { text, standing } = found
  if (sameScope(text, work.text) || (header.plan === undefined && keepsEarlierScope(work.text, text)))
    return undefined
  const known = lastEdits.get(work)
  if (known?.text === text && known.standing === standing) return known

  const [before, after] = [recentPlan(work.text), recentPlan(text)]
  const [was, is] = [recentScope(work.text), recentScope(text)]
  const commands = new Set(commandsOf(before))
  const edit: FileEdit = {
    text,
    standing,
    version: hash('sha256', is),
    lines: changedLines(was, is),
    items: [],
    addsCommands: commandsOf(after).some((command) => !commands.has(command)),
  }
  const plan = found.plan()
  try {
    const mayRun = (key: string): boolean =>
      standing !== 'unsealed' || work.checksAllowed || work.items.some(({ check }) => check?.key === key)
    edit.read = readWork(
      { text, plan },
      { cwd: header.cwd, notes: work.notes, mayRun, begunWith: work.items },
    )
    edit.items = [...affectedItems(work, edit.read.work)]
  } catch (error) {
    edit.problem = wordsOf(error)
  }
  lastEdits.set(work, edit)
  return edit
}

/** The lines of a scope that differ. A changed field stands under its step. */
function changedLines(before: string, after: string): string[] {
  const lines: string[] = []
  let step: string[] = []
  for (const { kind, text } of diffLines(before, after)) {
    const line = `${SIGNS[kind]} ${text.replace(/^(\s*)- /, '$1')}`
    if (!text || /^\s*(?:-|##) /.test(text)) step = text && kind === 'same' ? [line] : []
    if (text && kind !== 'same') lines.push(...step.splice(0), line)
  }
  return lines
}

type Found = Pick<FileEdit, 'text' | 'standing'> & { id: string; plan(): Plan }

function readFile(plans: PlanContext, file: string): Found | undefined {
  const location = locatePlanFile(file)
  if (location) {
    const { id, trust, fileText: text, filePlan, plan, seal } = openPlan(plans, location)
    if (text === undefined || trust === 'blocked') return undefined
    if (trust !== 'changed')
      return { id, text, plan: () => plan, standing: trust === 'sealed' ? 'accepted' : 'unsealed' }
    const sealed = (): Plan => asSealed(text, nextSeal(seal, text, { by: 'user', amends: true }), filePlan)
    return { id, text, plan: sealed, standing: 'sealed' }
  }
  try {
    const { id, text, plan } = trackFile(plans, file)
    return { id, text, plan: () => plan, standing: 'unsealed' }
  } catch {
    // The run's status says that its file cannot be read.
    return undefined
  }
}
