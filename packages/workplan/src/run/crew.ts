import {
  type Agent,
  checkRunner,
  isWorkTool,
  mayChangeAnyFile,
  modelFor,
  outageOf,
  type ToolCall,
  writtenPaths,
} from '@dsh-plans/host'
import { harmsSharedTree } from '@dsh-plans/plan-core'
import { workOnStep } from '@dsh-plans/plan-core/node/steps'
import { clip, oneLine } from '@dsh-plans/plan-core/text'
import { realPath } from '@dsh-plans/plan-core/node/files'
import { readResults, runCheck } from '@dsh-plans/plan-core/node/proof'
import { hasFailed, type Header, type Item, planOfRun, stateOf } from '@dsh-plans/plan-core/node/runs'
import type { Workplan } from '../context.ts'
import { trackRunNow } from '../plan-source/sync.ts'
import { backgroundFor } from '../text/background.ts'
import { briefOf, followUpOf, newsOf, READ_FIRST } from '../text/brief.ts'
import type { Crew } from './attempt.ts'
import { evidenceSchema, judgeReply } from './evidence.ts'
import { fingerprint, inspect } from './inspect.ts'
import { filesCover, projectPath } from './overlap.ts'
import { proveRun } from './prove-run.ts'
import type { Recorder } from './round.ts'
import { runChild } from './watched-child.ts'

interface Watch {
  activeItems(): Item[]
  onFault(error: unknown): void
  /** Resolves once no message of the user's is waiting. */
  whenHeard(signal: AbortSignal): Promise<void>
  /** Whether the item's worker is in a call that could change any file. */
  onShell(id: string, isOpen: boolean): void
}

/** Does an attempt's work with real dsh subagents, the project's files and the shared check runner. */
export function dshCrew(workplan: Workplan, parent: Agent, run: Recorder, watch: Watch): Crew {
  const { state } = run
  const { host, settings } = workplan
  const { header } = state
  return {
    fingerprint: (item) => fingerprint(host.plans, header, item),
    async inspect(item, itemState) {
      const { assessment } = await trackRunNow(host.plans, state, true)
      const check = assessment.checks.find(({ key }) => key === item.check?.key)
      return inspect(host.plans, header, item, itemState, check?.cannotFail === false)
    },
    async check({ check }, signal) {
      const tracked = await trackRunNow(host.plans, state, true)
      const asks = tracked.assessment.checks.find(({ key }) => key === check?.key)?.asks ?? ''
      return check && runCheck(host.plans, tracked, { ...check, asks }, checkRunner(host, parent, signal))
    },
    close: async (signal) => (await proveRun(workplan, parent, run, 'asked', signal)).forEach(watch.onFault),
    async work(item, signal, onChild) {
      const others = (): Item[] => watch.activeItems().filter(({ id }) => id !== item.id)
      const { childId, childOf, continues, told: known = [] } = stateOf(state, item.id)
      let heard = known.length
      const unheard = (): typeof known => stateOf(state, item.id).told?.slice(heard) ?? []
      const lastCheck = readResults(host.plans, planOfRun(header))[item.check?.key ?? '']
      // The planner's plan has no design beyond what each brief already holds.
      const background = header.origin === 'planner' ? undefined : backgroundFor(state.work.text, item)
      const account = { plan: planOfRun(header) }
      const step = item.id.replace(/:check$/, '')
      const usual = modelFor(host, account, 'worker')
      const model = (hasFailed(stateOf(state, item.id)) && modelFor(host, account, 'retry')) || usual
      const task = {
        parent,
        signal,
        label: oneLine(`${item.id} · ${item.department} · ${item.title}`, 80),
        prompt: briefOf(state, item, background, lastCheck),
        continues:
          continues && childId && !childOf && model === usual
            ? { childId, message: followUpOf(state, item, lastCheck) }
            : undefined,
        news() {
          const notes = unheard()
          heard += notes.length
          return notes.length > 0 ? newsOf(notes) : undefined
        },
        onActivity: ({ toolsRunning }: { toolsRunning: number }) =>
          toolsRunning > 0 || watch.onShell(item.id, false),
        model,
        payer: { account, role: 'workers' as const, step },
        output: evidenceSchema,
        cwd: header.cwd,
        allows: (tool: string) =>
          isWorkTool(tool) || tool.startsWith('dsh_workplan_') || settings.allowTools.includes(tool),
        guard(call: ToolCall) {
          if (call.name === 'structured_output' && unheard().length > 0) return READ_FIRST
          const harm = typeof call.args.command === 'string' && harmsSharedTree(call.args.command)
          if (harm) return harm
          if (mayChangeAnyFile(call.name)) watch.onShell(item.id, true)
          return trespass(header, call, others()) ?? noteWrites(run, item, call)
        },
      }
      const { result, fault } = await workOnStep(
        host.plans,
        await trackRunNow(host.plans, state, true),
        {
          key: step,
          checkKey: item.check?.key,
          wrote: () => stateOf(state, item.id).written ?? [],
        },
        { ...checkRunner(host, parent, signal), onFault: watch.onFault },
        async () => {
          // The check that comes first can take minutes.
          await watch.whenHeard(signal)
          return runChild(workplan, task, onChild).finally(() => watch.onShell(item.id, false))
        },
      )
      const outage = result.failure && outageOf(result.failure)
      if (outage) {
        const message = result.failure?.code === 'RATE_LIMIT' ? undefined : oneLine(fault?.message ?? '', 500)
        return { outage: { lasts: outage === 'lasting', message } }
      }
      if (fault) return { failure: { ...fault, message: clip(fault.message, 2000) } }
      if (unheard().length > 0) return { missedNote: true }
      return judgeReply(result, item.criteria, item.check !== undefined)
    },
  }
}

/** Journalled before the write, so that whoever comes after a Stop or a crash knows where to look. */
function noteWrites(run: Recorder, { id }: Item, call: ToolCall): undefined {
  for (const absolute of writtenPaths(call) ?? []) {
    const path = projectPath(run.state.header.cwd, absolute)
    if (!stateOf(run.state, id).written?.includes(path)) run.record({ type: 'wrote', id, path })
  }
}

function trespass({ cwd, file }: Header, call: ToolCall, others: Item[]): string | undefined {
  for (const absolute of writtenPaths(call) ?? []) {
    const written = projectPath(cwd, absolute)
    const real = realPath(absolute)
    if (file && real === realPath(file))
      return `${written} is the plan. It is ticked for you once your item is proved.`
    const paths = [written, projectPath(realPath(cwd), real)]
    const owner = others.find(({ files }) => paths.some((path) => filesCover(files, path)))
    if (owner)
      return `${written} belongs to item ${owner.id}, which is running. Leave it, and put what you need from it in "needs".`
  }
  return undefined
}
