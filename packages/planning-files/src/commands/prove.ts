import { checkRunner, contain, isPlanning } from '@dsh-plans/host'
import { commandsOf, howItFailed, labelOf, verdictLine } from '@dsh-plans/plan-core'
import { logLine, openPlan } from '@dsh-plans/plan-core/node/plans'
import { type CheckRun, proveFile } from '@dsh-plans/plan-core/node/proof'
import { reportPlan } from '@dsh-plans/plan-core/node/steps'
import { attestPlan } from '@dsh-plans/plan-core/node/trust'
import { failure, oneLine, WordedError, wordsOf } from '@dsh-plans/plan-core/text'
import { diffText } from '../diff-text.ts'
import { checksFailed } from '../model-text/notices.ts'
import type { Planning } from '../planning.ts'
import { requirePlan } from '../session-plan.ts'
import { nameAndId } from './choose.ts'
import type { Invocation } from './invocation.ts'

/** The strip passes the hash of the file that it showed, so that a later change is not accepted unseen. */
export async function attest(planning: Planning, { agent, input, t }: Invocation): Promise<string> {
  if (!/^(?:[\da-f]{64})?$/.test(input))
    throw failure(
      "/pwf-attest accepts this session's plan. Choose another with /pwf-use first.",
      '/pwf-attest 接受的是本会话的计划。请先用 /pwf-use 选择其他计划。',
    )
  const { location, assessment } = requirePlan(planning, agent)
  const { plan, diff } = await attestPlan(planning.plans, location, { sha256: input || undefined })
  const log = (): Promise<void> =>
    logLine(location, { event: 'attest', summary: 'The user accepted the plan as it stands.' })
  await contain(planning.host, 'logging the attestation', log, agent.id)
  const commands = commandsOf(plan.plan).map((command) => `  ${command}`)
  const failed = new Set(assessment.checks.filter(({ state }) => state === 'failed').map(({ key }) => key))
  const waived = plan.assessment.checks.filter(({ key, state }) => state === 'waived' && failed.has(key))
  return [
    t(`Approved ${nameAndId(plan)}.`, `已批准 ${nameAndId(plan)}。`),
    ...(diff.length > 0 ? [t('Accepted:', '已接受：'), diffText(diff)] : []),
    ...waived.map(({ title }) =>
      t(`Skipped over its failed check: ${oneLine(title, 120)}`, `检查失败，已跳过：${oneLine(title, 120)}`),
    ),
    ...(commands.length > 0 ? [t('These checks may now run:', '现在可以运行这些检查：'), ...commands] : []),
  ].join('\n')
}

function runLines({ check, result, reopened }: CheckRun, { language, t }: Invocation): string[] {
  const named = `${labelOf(check.place, language)} (${check.command})`
  if (result.passed) return [`${named} ${t('passed', '通过')}`]
  if (result.early)
    return [`${named} ${t('does not pass yet; its work is still to do', '还未通过；它的工作尚未完成')}`]
  const line = `${named} ${howItFailed(result, language)}${reopened ? t(', and is open again', '，已重新打开') : ''}`
  return result.output ? [line, result.output.replaceAll(/^/gm, '  ')] : [line]
}

export const report = (planning: Planning, { agent, language }: Invocation): Promise<string> =>
  reportPlan(planning.plans, requirePlan(planning, agent), language)

/** Runs every check, because the user asked. A failure reopens a ticked step; a pass ticks nothing. */
export async function verify(planning: Planning, invocation: Invocation): Promise<string> {
  const { agent, signal, language, t } = invocation
  const { host, plans } = planning
  const plan = requirePlan(planning, agent)
  if (plan.trust === 'blocked') throw new WordedError(wordsOf(plan.problem))
  if (plan.assessment.checks.length === 0)
    return t(
      `${nameAndId(plan)} has no checks. Give a step one with a line under it: - **Check:** \`command\``,
      `${nameAndId(plan)} 没有检查。可在步骤下面加一行：- **Check:** \`命令\``,
    )
  if (isPlanning(host, agent)) throw failure('Checks do not run in Plan mode.', '计划模式下不运行检查。')
  if (plan.assessment.verdict === 'running')
    throw failure('A run is under way, and runs the checks itself.', '正在运行，检查会由它自己执行。')

  const { runs, failures, faults } = await proveFile(
    plans,
    plan.file,
    checkRunner(host, agent, signal),
    'all',
  )
  const reopened = failures.filter((failure) => failure.reopened)
  if (reopened.length > 0) planning.note(agent, { type: 'queued', notice: checksFailed(reopened) })
  const tried = new Set([...runs, ...faults].map(({ check }) => check.key))
  const passed = runs.filter(({ result }) => result.passed).length
  return [
    t(`${passed} of ${tried.size} checks passed.`, `${tried.size} 项检查中 ${passed} 项通过。`),
    ...runs.flatMap((run) => runLines(run, invocation)),
    ...faults.map(({ message, zh }) => t(message, zh)),
    verdictLine(openPlan(plans, plan.location).assessment, language),
  ].join('\n')
}
