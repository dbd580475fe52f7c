import { type Agent, isRunning } from '@dsh-plans/host'
import { progressLine } from '@dsh-plans/plan-core'
import {
  closePlan,
  listPlans,
  reopenPlan,
  type OpenedPlan,
  requireProject,
} from '@dsh-plans/plan-core/node/plans'
import { withoutStall } from '@dsh-plans/plan-core/node/thread'
import { bindSession, standingOf } from '@dsh-plans/plan-core/node/trust'
import { failure } from '@dsh-plans/plan-core/text'
import type { Planning } from '../planning.ts'
import { pathFrom, pinWarning, requirePlan } from '../session-plan.ts'
import { startPlan } from '../start-plan.ts'
import { parseInitArguments } from './init-arguments.ts'
import type { Invocation } from './invocation.ts'

export const nameAndId = ({ name, location: { id } }: OpenedPlan): string =>
  name === id ? id : `${name} (${id})`

export async function start(planning: Planning, { agent, input, t }: Invocation): Promise<string> {
  const { plan, report, warnings } = await startPlan(planning, agent, parseInitArguments(input))
  const folder = pathFrom(agent, report.plan_dir) || t('the project folder', '项目文件夹')
  const begun = report.created.includes('task_plan.md') ? t('Started', '已开始') : t('Continuing', '继续')
  const created = report.created.join(', ')
  return [
    `${begun} ${nameAndId(plan)}${t(`. Mode: ${report.mode}.`, `。模式：${report.mode}。`)}`,
    created
      ? t(`Created ${created} in ${folder}.`, `已在 ${folder} 中创建 ${created}。`)
      : t(`Its files are in ${folder}.`, `它的文件在 ${folder} 中。`),
    ...(plan.unfilled
      ? [
          t(
            'Describe the task in your next message, and the agent fills the plan in.',
            '请在下一条消息中描述任务，智能体会填写计划。',
          ),
        ]
      : []),
    ...(plan.trust === 'attested'
      ? [
          t(
            'Its checks do not run by themselves until you accept it with /pwf-attest.',
            '在你用 /pwf-attest 接受之前，它的检查不会自动运行。',
          ),
        ]
      : []),
    ...warnings.map(({ message, zh }) => t(message, zh)),
  ].join('\n')
}

const plansOf = ({ plans }: Planning, agent: Agent): Promise<OpenedPlan[]> =>
  withoutStall(plans, () => listPlans(plans, requireProject(plans, agent.cwd)))

export async function list(planning: Planning, { agent, language, t }: Invocation): Promise<string> {
  const plans = await plansOf(planning, agent)
  if (plans.length === 0)
    return t(
      'This project has no plans. Start one with /pwf <name>.',
      '此项目没有计划。可用 /pwf <名称> 开始一个。',
    )
  const { selection } = standingOf(planning.plans, agent)
  const current = selection.kind === 'plan' ? selection.plan.location.file : undefined
  const rows = plans.map((plan) => {
    const marks = [
      plan.location.file === current && t('this session', '本会话'),
      plan.closed ? t('closed', '已关闭') : plan.finished && t('finished', '已完成'),
      plan.problem && t('blocked', '待接受'),
      plan.gated && t('gated', '完成前不停止'),
    ].flatMap((mark) => mark || [])
    return `${nameAndId(plan)}: ${progressLine(plan.assessment, language)}${marks.length > 0 ? ` [${marks.join(', ')}]` : ''}`
  })
  return rows.join('\n')
}

/** By id, or by a name that only one plan has. */
async function findPlan(planning: Planning, agent: Agent, input: string): Promise<OpenedPlan> {
  const plans = await plansOf(planning, agent)
  const wanted = input.replace(/^["'“](.*)["'”]$/, '$1').toLowerCase()
  const byId = plans.filter(({ location }) => location.id.toLowerCase() === wanted)
  const found = byId.length > 0 ? byId : plans.filter(({ name }) => name.toLowerCase() === wanted)
  const plan =
    found.find(({ location }) => location.id === input) ?? (found.length === 1 ? found[0] : undefined)
  if (plan) return plan
  if (found.length > 1)
    throw failure(
      `Several plans have that name. Give an id: ${found.map(({ location }) => location.id).join(', ')}.`,
      `有多个同名计划。请给出 id：${found.map(({ location }) => location.id).join(', ')}。`,
    )
  throw failure(
    `This project has no plan ${JSON.stringify(input)}. /pwf-list shows those it has.`,
    `此项目没有计划 ${JSON.stringify(input)}。/pwf-list 会列出现有的计划。`,
  )
}

export async function use(planning: Planning, { agent, input, language, t }: Invocation): Promise<string> {
  if (!input)
    throw failure(
      'Usage: /pwf-use <id|none>. /pwf-list shows the ids.',
      '用法：/pwf-use <id|none>。/pwf-list 会列出 id。',
    )
  requireProject(planning.plans, agent.cwd)
  const plan = input.toLowerCase() === 'none' ? undefined : await findPlan(planning, agent, input)
  if (plan?.closed) await reopenPlan(planning.plans, plan.location)
  await bindSession(planning.plans, agent, plan ?? null)
  const numbers = plan && progressLine(plan.assessment, language)
  const reply = plan
    ? t(
        `This session is on ${nameAndId(plan)}${plan.closed ? ', which is open again' : ''}: ${numbers}.`,
        `本会话现在使用 ${nameAndId(plan)}${plan.closed ? '（已重新打开）' : ''}：${numbers}。`,
      )
    : t('This session now works without a plan.', '本会话现在不使用计划。')
  const pinned = pinWarning(planning, plan?.location.id)
  return pinned ? `${reply}\n${t(pinned.message, pinned.zh)}` : reply
}

export async function close(planning: Planning, { agent, input, t }: Invocation): Promise<string> {
  const plan = input ? await findPlan(planning, agent, input) : requirePlan(planning, agent)
  if (!input && !plan.closed && !plan.finished && !standingOf(planning.plans, agent).own)
    return (
      t(
        `${nameAndId(plan)} is another session's plan. To close it all the same: `,
        `${nameAndId(plan)} 是另一个会话的计划。仍要关闭请用：`,
      ) + `/pwf-close ${plan.location.id}`
    )
  await closePlan(planning.plans, plan.location)
  const run = isRunning(planning.host, agent)
    ? t(' The run under way goes on until /workplan cancel.', '正在进行的运行会继续，直到 /workplan cancel。')
    : ''
  return t(
    `Closed ${nameAndId(plan)}. Its files stay, and /pwf-use ${plan.location.id} opens it again.${run}`,
    `已关闭 ${nameAndId(plan)}。文件会保留，可用 /pwf-use ${plan.location.id} 重新打开。${run}`,
  )
}
